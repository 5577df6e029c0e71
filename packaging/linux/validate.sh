#!/bin/sh
# validate.sh BUILD: checks the desktop entry, the AppStream data and the file type with their own validators.
set -eu
here=$(dirname -- "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

desktop-file-validate "$here/gavestan.desktop"
appstreamcli validate --no-net "$1"/packaging/*.metainfo.xml

mkdir -p "$scratch/mime/packages"
cp "$here/gavestan.xml" "$scratch/mime/packages"
XDG_DATA_HOME=$scratch update-mime-database "$scratch/mime"
grep -q 'application/x-gavestan:\*\.gavestan' "$scratch/mime/globs2"
