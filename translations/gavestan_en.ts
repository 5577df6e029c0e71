<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Bandida</name>
    <message numerus="yes">
        <source>%1 lets it go, so %2 gets %Ln point(s).</source>
        <translation>
            <numerusform>%1 lets it go, so %2 gets %Ln point.</numerusform>
            <numerusform>%1 lets it go, so %2 gets %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes it back from %2, and gets %Ln point(s)!</source>
        <translation>
            <numerusform>%1 takes it back from %2, and gets %Ln point!</numerusform>
            <numerusform>%1 takes it back from %2, and gets %Ln points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no lasso left, so %2 gets %Ln point(s).</source>
        <translation>
            <numerusform>%1 has no lasso left, so %2 gets %Ln point.</numerusform>
            <numerusform>%1 has no lasso left, so %2 gets %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s)</source>
        <translation>
            <numerusform>%Ln cow</numerusform>
            <numerusform>%Ln cows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnexplodedCow</name>
    <message numerus="yes">
        <source>%1 draws %Ln card(s).</source>
        <translation>
            <numerusform>%1 draws %Ln card.</numerusform>
            <numerusform>%1 draws %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s)</source>
        <translation>
            <numerusform>%Ln cow</numerusform>
            <numerusform>%Ln cows</numerusform>
        </translation>
    </message>
</context>
</TS>
