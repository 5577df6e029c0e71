#!/bin/sh
# Puts TweetNaCl.js, which the phones' page seals with, and its licence in build/tweetnacl.
set -eu
sh "$(dirname -- "$0")/../from-npm.sh" tweetnacl tweetnacl/nacl-fast.min.js tweetnacl/LICENSE
