#!/bin/sh
# extras.sh DIR [QT-SOURCE]: on Debian, gathers what Qt's own builds for Windows and macOS have no package for:
# Boost's headers, the sources of libqrencode and libsodium, and licences.
# A build for those takes them with -DGAVESTAN_EXTRAS=DIR. QT-SOURCE holds the folders qtbase, qtsvg and qtmultimedia
# of the Qt that will be shipped; without it, the licences are those of Debian's Qt, and fit only that version.
set -eu
extras=$1 qt_source=${2:-}
dependencies=$(dirname -- "$0")/dependencies.sh
docs=/usr/share/doc
common=/usr/share/common-licenses

sh "$dependencies" gcc-mingw-w64-base mingw-w64-common
mkdir -p "$extras/licences/MinGW"
cp $docs/gcc-mingw-w64-base/copyright "$extras/licences/MinGW/GCC.txt"
cp $docs/mingw-w64-common/copyright "$extras/licences/MinGW/MinGW-w64.txt"
cp $common/GPL-3 "$extras/licences/MinGW/GPL-3.txt"

sh "$dependencies" dpkg-dev libboost-dev
mkdir -p "$extras/include" "$extras/licences/Boost" "$extras/licences/libqrencode" "$extras/licences/libsodium"
cp -R --update /usr/include/boost "$extras/include"
cp "$(realpath $docs/libboost[0-9]*-dev | tail -n 1)/copyright" "$extras/licences/Boost/Boost.txt"

# unpack_source PACKAGE DIR unpacks its maker's own source.
unpack_source() (
    download=$(mktemp -d)
    trap 'rm -rf "$download"' EXIT
    sh "$(dirname -- "$0")/debian-sources.sh" "$download" --tar-only "$1"
    mkdir -p "$2"
    tar --extract --file "$download/$1"_*.orig.tar.* --strip-components 1 --directory "$2"
)

[ -f "$extras/qrencode/qrencode.c" ] || unpack_source qrencode "$extras/qrencode"
cp "$extras/qrencode/COPYING" "$extras/licences/libqrencode/LGPL-2.1.txt"

[ -f "$extras/libsodium/LICENSE" ] || unpack_source libsodium "$extras/libsodium"
cp "$extras/libsodium/builds/msvc/version.h" "$extras/libsodium/src/libsodium/include/sodium"
cp "$extras/libsodium/LICENSE" "$extras/licences/libsodium/ISC.txt"

# Qt keeps its own licences in LICENSES, and those of the code that it bundles beside that code.
licences_in() (
    cd "$1"
    find LICENSES src -type f ! -path '*/ffmpeg/*' \
        \( -ipath '*licen[cs]e*' -o -name 'COPY*' -o -name qt_attribution.json \) -print0 | sort -z | xargs -0 tail -n +1
)

if [ -n "$qt_source" ]; then
    version=$(sed -n 's/^set(QT_REPO_MODULE_VERSION "\(.*\)")/\1/p' "$qt_source/qtbase/.cmake.conf")
else
    sh "$dependencies"
    version=$(dpkg-query --show --showformat='${source:Upstream-Version}' qt6-base-dev | cut -d+ -f1)
fi
qt=$extras/licences/Qt-${version:?is not in that source}
mkdir -p "$qt"
for module in base svg multimedia; do
    if [ -n "$qt_source" ]; then
        licences_in "$qt_source/qt$module"
    else
        cat "$docs/qt6-$module-dev/copyright"
    fi >"$qt/qt$module.txt"
done
for licence in GPL-3 LGPL-2.1 LGPL-3; do
    cp $common/$licence "$qt/$licence.txt"
done
