# shellcheck shell=bash disable=SC2034
# Each test takes the build directory first, and has a scratch directory of its own.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset RILL_BACKEND RILL_PLUGIN_PATH
export LC_ALL=C

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect TEXT PART
expect() { [[ $1 == *"$2"* ]] || fail "expected '$2' in:"$'\n'"$1"; }

# write_npy FILE TYPE SHAPE BYTES, with the bytes as printf's escapes.
write_npy() {
  printf '\x93NUMPY\x01\x00\x76\x00%-117s\n%b' \
    "{'descr': '$2', 'fortran_order': False, 'shape': ($3), }" "$4" >"$1"
}
