#!/bin/sh
# carry-qt.sh ROOT PLUGINS: puts Qt, its plugins, what they need and their licences beside the game in ROOT.
# Qt's own deploy tool came to Linux only after 6.4.
set -eu
root=$1 plugins=$2

# Every desktop has these, and its drivers and its font settings work only with its own.
desktops='ld-linux.*|libc|libm|libdl|librt|libpthread|libresolv|libgcc_s|libstdc\+\+|libEGL|libGL|libGLX|libGLdispatch'
desktops="$desktops|libX11|libX11-xcb|libxcb|libfontconfig|libfreetype|libharfbuzz|libexpat|libz"

carry_licence() {
    package=$({ dpkg-query --search "$(realpath "$1")" || dpkg-query --search "$(realpath "$1" | sed 's|^/usr||')"; } \
        2>/dev/null | cut -d: -f1)
    cp "/usr/share/doc/$package/copyright" "$root/licences/$package.txt"
    dpkg-query --show --showformat='${Package}: source package ${source:Package} ${source:Version}\n' "$package" \
        >>"$root/licences/SOURCES.txt"
}

# carry FILE COPY PATH-FROM-COPY-TO-LIB. A subshell keeps its variables through the recursion.
carry() (
    mkdir -p "$(dirname "$2")"
    cp --dereference "$1" "$2"
    carry_licence "$1"
    link "$1" "$2" "$3"
)

link() (
    for needed in $(patchelf --print-needed "$1" | grep -Ev "^($desktops)\.so"); do
        if [ ! -e "$root/lib/$needed" ]; then
            carry "$(ldd "$1" | awk -v name="$needed" '$1 == name { print $3 }')" "$root/lib/$needed" .
        fi
    done
    patchelf --set-rpath "\$ORIGIN/$3" "$2"
)

for program in "$root"/bin/gavestan*; do
    link "$program" "$program" ../lib
done
for plugin in platforms/libqxcb platforms/libqoffscreen platforminputcontexts/libcomposeplatforminputcontextplugin \
    platforminputcontexts/libibusplatforminputcontextplugin multimedia/libgstreamermediaplugin; do
    carry "$plugins/$plugin.so" "$root/plugins/$plugin.so" ../../lib
done
printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$root/bin/qt.conf"

cp -R --dereference /usr/share/common-licenses "$root/licences"
sort -u -o "$root/licences/SOURCES.txt" "$root/licences/SOURCES.txt"
