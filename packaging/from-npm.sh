#!/bin/sh
# from-npm.sh NAME FILE...: puts these files of the npm package that packaging/NAME locks in build/NAME.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
name=$1
shift
if cmp -s "packaging/$name/package-lock.json" "build/$name/package-lock.json"; then exit; fi

command -v npm >/dev/null 2>&1 || sh packaging/dependencies.sh --npm
echo "Fetching $name with npm."
download=$(mktemp -d)
trap 'rm -rf "$download"' EXIT
cp "packaging/$name"/package*.json "$download"
(cd "$download" && npm ci --ignore-scripts --no-audit --no-fund --loglevel error)
mkdir -p "build/$name"
for file; do
    cp "$download/node_modules/$file" "build/$name"
done
cp "packaging/$name/package-lock.json" "build/$name"
