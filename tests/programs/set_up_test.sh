#!/bin/sh
# Runs packaging/dependencies.sh on made-up systems, whose programs only note how they were called.
set -eu
script=$(dirname -- "$0")/../../packaging/dependencies.sh
shell=$(command -v sh)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MINGW_PACKAGE_PREFIX

# program NAME [COMMAND]
program() {
    printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\n%s\n' "$1" "$scratch" "${2:-}" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

new_system() {
    echo "$1"
    rm -rf "${scratch:?}"/*
    mkdir "$scratch/bin"
    for real in cat grep head sort; do
        ln -s "$(command -v $real)" "$scratch/bin"
    done
    program uname "echo $2"
    program id 'echo 1000'
    program sudo
}

linux_with_apt() {
    new_system "$1" Linux
    program apt-get
    program dpkg-query
    program getconf "echo glibc $2"
}

mac() {
    new_system "macOS $1" Darwin
    program sw_vers "echo $1"
    # shellcheck disable=SC2016
    program brew '[ "$1" != list ]'
}

set_up() {
    PATH=$scratch/bin "$shell" "$script" >"$scratch/said" 2>&1
}

fail() {
    echo "FAIL: $1"
    cat "$scratch/said" "$scratch/calls"
    exit 1
}

installs() {
    set_up || fail 'it stopped'
    grep -q -- "$1" "$scratch/calls" || fail "no call like: $1"
}

is_refused_at_once() {
    if set_up; then fail 'it went on'; fi
    grep -q 'too old.*Debian 12, Ubuntu 24.04' "$scratch/said" || fail 'it did not say why'
    if grep -Eq '^(sudo|brew install)' "$scratch/calls"; then fail 'it began to install'; fi
}

linux_with_apt 'Ubuntu 22.04' 2.35
is_refused_at_once
linux_with_apt 'Debian 12' 2.36
installs '^sudo .*apt-get install .*qt6-base-dev'
linux_with_apt 'Ubuntu 24.04' 2.39
installs '^sudo .*apt-get install .*qt6-base-dev'

linux_with_apt 'Debian 12, with everything' 2.36
program dpkg-query 'echo installed'
set_up || fail 'it stopped'
if grep -q '^sudo' "$scratch/calls"; then fail 'it asked for sudo'; fi

mac 13.2.1
is_refused_at_once
mac 13.3
installs '^brew install cmake ninja boost qrencode libsodium qtbase '
mac 26.0.1
installs '^brew install cmake ninja boost qrencode libsodium qtbase '
if grep -qw qt "$scratch/calls"; then fail 'it asked for all of Qt'; fi

new_system MSYS2 MINGW64_NT-10.0
# shellcheck disable=SC2016
program pacman '[ "$1" != --deptest ]'
export MINGW_PACKAGE_PREFIX=mingw-w64-ucrt-x86_64
installs '^pacman --sync --refresh --sysupgrade .* mingw-w64-ucrt-x86_64-qt6-base'
