<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gavestan">
    <comment>Gavestan game</comment>
    <comment xml:lang="fa">بازی گاوستان</comment>
    <sub-class-of type="application/json"/>
    <icon name="gavestan"/>
    <glob pattern="*.gavestan"/>
  </mime-type>
</mime-info>
