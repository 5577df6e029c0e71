#!/bin/sh
# Installs the packages that the build needs and that are missing, saying which.
# With arguments, installs those Debian packages instead: CI and the benchmark get their tools this way.
# With --npm, installs npm.
set -eu

apt_packages='g++ cmake ninja-build libboost-dev libgl-dev libpulse-dev libqrencode-dev libsodium-dev qt6-base-dev
    qt6-svg-dev qt6-multimedia-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins'
dnf_packages='gcc-c++ cmake ninja-build boost-devel pulseaudio-libs-devel qrencode-devel libsodium-devel
    qt6-qtbase-devel qt6-qtsvg-devel qt6-qtmultimedia-devel qt6-qttools-devel qt6-linguist'
pacman_packages='gcc cmake ninja boost libpulse qrencode libsodium qt6-base qt6-svg qt6-multimedia qt6-tools'
brew_packages='cmake ninja boost qrencode libsodium qtbase qtsvg qtmultimedia qttools'
msys2_packages='gcc cmake ninja boost qrencode libsodium qt6-base qt6-svg qt6-multimedia qt6-tools'

has() {
    command -v "$1" >/dev/null 2>&1
}

is_installed() {
    case $manager in
    apt) dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed ;;
    dnf) rpm --quiet --query --whatprovides "$1" ;;
    pacman | msys2) pacman --deptest "$1" >/dev/null ;;
    brew) brew list --versions "$1" >/dev/null ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        echo "That needs root, and there is no sudo. Install those packages as root, then try again." >&2
        exit 1
    fi
}

install_packages() {
    case $manager in
    apt)
        as_root apt-get update || echo "Going on with the package lists as they are." >&2
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install --assumeyes "$@" ;;
    pacman) as_root pacman --sync --needed --noconfirm "$@" ;;
    msys2) pacman --sync --refresh --sysupgrade --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

is_older() {
    [ "$(printf '%s\n' "$1" "$2" | sort -t . -k 1,1n -k 2,2n | head -n 1)" != "$2" ]
}

# The C library's version gives the age of a distribution and of all its relatives.
is_too_old() {
    case $manager-$(uname) in
    apt-* | dnf-*) glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null) && is_older "${glibc#glibc }" 2.36 ;;
    brew-Darwin) is_older "$(sw_vers -productVersion)" 13.3 ;;
    *) false ;;
    esac
}

list_needs() {
    cat >&2 <<'END'
  a C++20 compiler, CMake 3.25 or later, and Ninja
  Qt 6.4 or later: Widgets, Concurrent, Network, Test, Svg, Multimedia, and the Linguist tools
  Boost's headers, 1.74 or later, libqrencode and libsodium
  npm, to fetch TweetNaCl.js with
  on Linux, PulseAudio's headers
  if you can, the font Vazirmatn Bold; otherwise npm fetches that too
END
}

if [ -n "${MINGW_PACKAGE_PREFIX:-}" ] && has pacman; then
    manager=msys2 wanted=
    for package in $msys2_packages; do
        wanted="$wanted $MINGW_PACKAGE_PREFIX-$package"
    done
elif has apt-get && has dpkg-query; then
    manager=apt wanted=$apt_packages
elif has dnf; then
    manager=dnf wanted=$dnf_packages
elif has pacman; then
    manager=pacman wanted=$pacman_packages
elif has brew; then
    manager=brew wanted=$brew_packages
else
    echo "Gavestan does not know this system's package manager. It needs:" >&2
    list_needs
    has cmake && has ninja # with these two, the build can say for itself what else is missing
    exit
fi

if [ "${1:-}" = --npm ]; then
    case $manager in
    msys2) wanted=$MINGW_PACKAGE_PREFIX-nodejs ;;
    brew) wanted=node ;;
    *) wanted=npm ;;
    esac
elif [ $# -gt 0 ]; then
    if [ $manager != apt ]; then
        echo "Install these yourself, under your system's names for them: $*" >&2
        exit 0
    fi
    wanted=$*
fi

set --
for package in $wanted; do
    is_installed "$package" || set -- "$@" "$package"
done
if [ $# -gt 0 ]; then
    if is_too_old; then
        echo "This system is too old. The oldest that work are Debian 12, Ubuntu 24.04, Fedora 38 and macOS 13.3." >&2
        echo "To build here all the same, install these yourself and use plain CMake, as README.md shows:" >&2
        list_needs
        exit 1
    fi
    echo "Installing with $manager: $*"
    install_packages "$@"
fi
