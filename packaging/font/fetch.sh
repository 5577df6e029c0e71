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

if cmp -s packaging/font/package-lock.json build/font/package-lock.json; then exit; fi
if [ "${1:-}" = --if-missing ] && system_has_it; then exit; fi

command -v npm >/dev/null 2>&1 || sh packaging/dependencies.sh --npm
echo 'Fetching the font Vazirmatn with npm.'
download=$(mktemp -d)
trap 'rm -rf "$download"' EXIT
cp packaging/font/package*.json "$download"
(cd "$download" && npm ci --ignore-scripts --no-audit --no-fund --loglevel error)
mkdir -p build/font
cp "$download/node_modules/vazirmatn/fonts/ttf/$font" "$download/node_modules/vazirmatn/OFL.txt" build/font
cp packaging/font/package-lock.json build/font
