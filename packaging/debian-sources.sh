#!/bin/sh
# debian-sources.sh DIR [--tar-only] PACKAGE[=VERSION]...: downloads these source packages into DIR. It keeps its own
# package lists, as few systems list sources.
set -eu
mkdir -p "$1"
CDPATH='' cd -- "$1"
shift
apt=$(mktemp -d)
trap 'rm -rf "$apt"' EXIT
mkdir -p "$apt/lists/partial"

# shellcheck disable=SC2016 # these are apt's own variables
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
    "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$apt/sources.list"

apt_get() {
    apt-get -qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=- -o Dir::Cache="$apt" \
        -o Dir::State::Lists="$apt/lists" -o APT::Sandbox::User="$(id -un)" "$@" >/dev/null
}

apt_get update
apt_get source --download-only --only-source "$@"
