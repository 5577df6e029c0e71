#!/bin/sh
# extras.sh DIR: on Debian, gathers the fonts and the licence texts that Windows and macOS have no package for.
# A build there takes them with -DGAVESTAN_EXTRAS=DIR.
set -eu
sh "$(dirname -- "$0")/dependencies.sh"
mkdir -p "$1/fonts" "$1/licences"

cp /usr/share/fonts/truetype/noto/NotoSans-Bold.ttf /usr/share/fonts/truetype/noto/NotoSansArabic-Bold.ttf "$1/fonts"
cp /usr/share/doc/fonts-noto-core/copyright "$1/licences/Noto.txt"
for module in base svg multimedia; do
    cp "/usr/share/doc/qt6-$module-dev/copyright" "$1/licences/Qt-$module.txt"
done
for licence in GPL-3 LGPL-2.1 LGPL-3; do
    cp "/usr/share/common-licenses/$licence" "$1/licences/$licence.txt"
done
