#!/bin/sh
# build.sh PRESET [TARGET...]: installs what the build needs, then configures and builds that CMake preset.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
preset=$1
shift

sh packaging/dependencies.sh
sh packaging/font/fetch.sh --if-missing || echo "Going on without the font." >&2
sh packaging/tweetnacl/fetch.sh

if [ "$(uname)" = Darwin ] && command -v brew >/dev/null 2>&1; then
    CMAKE_PREFIX_PATH="$(brew --prefix)${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}"
    export CMAKE_PREFIX_PATH
fi
if [ ! -f "build/$preset/build.ninja" ]; then
    echo "Building Gavestan. The first time takes a few minutes."
    cmake --preset "$preset" --log-level=WARNING
fi
cmake --build --preset "$preset" ${1:+--target} "$@"
