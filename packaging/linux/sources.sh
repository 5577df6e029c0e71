#!/bin/sh
# sources.sh DIR: writes, beside the Linux archive in DIR, the source of every library that it carries.
set -eu
packages=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tar --extract --to-stdout --wildcards --file "$packages"/gavestan*.tar.xz '*/licences/SOURCES.txt' >"$scratch/list"
awk '{ print $4 "=" $5 }' "$scratch/list" | sort -u |
    xargs sh "$(dirname -- "$0")/../debian-sources.sh" "$scratch/library-sources-linux"
tar --create --file "$packages/library-sources-linux.tar" --directory "$scratch" library-sources-linux
