#!/usr/bin/env bash
# run_example.sh BUILD LANGUAGE: builds and runs that example, or exits 77 if its tool is missing.
set -euo pipefail
lib=$1/lib
example=$(cd "$(dirname "$0")/../../examples/languages" && pwd)/switch_backend
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

need() {
  "$1" --version >/dev/null 2>&1 && return
  echo "skipped: $1 is not installed"
  exit 77
}

program=(./program)
case $2 in
  rust)
    need rustc
    rustc --edition 2021 -D warnings "$example.rs" -L "$lib" -l rill -o program
    ;;
  fortran)
    need gfortran
    gfortran -std=f2018 -Wall -Werror "$example.f90" -L "$lib" -l rill -o program
    ;;
  ctypes)
    need python3
    program=(python3 "$example.py")
    ;;
esac
LD_LIBRARY_PATH=$lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} "${program[@]}" | tee output

# Some backend must have run, and so must each one that was asked for.
grep -q ': 14 77$' output
required=${RILL_TEST_BACKENDS:-}
for backend in ${required//,/ }; do grep -qx "$backend: 14 77" output; done
