#!/bin/sh
# release_test.sh TESTS: the parts of a release that can be tried without one. TESTS is a program of Qt's tests.
set -eu
tests=$1
CDPATH='' cd -- "$(dirname -- "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "Failed: $1" >&2
    exit 1
}

# fake NAME SCRIPT
fake() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1"
    chmod +x "$scratch/$1"
}

fake sleep :
fake busy "echo >>'$scratch/tries'; [ \$(wc -l <'$scratch/tries') -ge 3 ]"
PATH=$scratch:$PATH sh packaging/retry.sh busy 2>/dev/null || fail 'a busy tool is tried again'
[ "$(wc -l <"$scratch/tries")" -eq 3 ] || fail 'and no more often than it needs'
if PATH=$scratch:$PATH sh packaging/retry.sh false 2>/dev/null; then fail 'a broken tool still fails'; fi

warn() {
    env "$@" GAVESTAN_TEST_WARNS=1 "$tests" warnings >/dev/null 2>&1
}
if warn -u GAVESTAN_ALLOW_WARNINGS; then fail 'a warning fails a test'; fi
warn GAVESTAN_ALLOW_WARNINGS=1 || fail 'unless warnings are allowed'

# The job `extras` packs the sources for Windows and macOS, and the job `linux` its own.
workflow=.github/workflows/build.yml
grep -q 'upload .*library-sources.*gavestan' $workflow || fail 'sources are attached with the packages'
grep -q 'if: .*!cancelled()' $workflow || fail 'a failed system holds no other back'
grep -q 'library-sources' packaging/NOTICE.txt.in || fail 'the notice says where the sources are'
