#!/bin/sh
# Puts Vazirmatn and its licence in build/font, from its maker's npm package.
# With --if-missing it does nothing where the system has the font.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/../.."
font=Vazirmatn-Bold.ttf

system_has_it() {
    find /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$HOME/Library/Fonts" "$HOME/.local/share/fonts" \
        -maxdepth 3 -name $font 2>/dev/null | grep -q .
}

if [ "${1:-}" = --if-missing ] && system_has_it; then exit; fi
sh packaging/from-npm.sh font "vazirmatn/fonts/ttf/$font" vazirmatn/OFL.txt
