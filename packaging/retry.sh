#!/bin/sh
# retry.sh COMMAND...: tries it up to five times. On macOS, hdiutil fails while the system is scanning a disk image.
set -u
for pause in 5 10 20 40; do
    "$@" && exit
    echo "Trying again in $pause s: $*" >&2
    sleep $pause
done
exec "$@"
