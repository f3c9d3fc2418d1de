#!/usr/bin/env bash
# oclgrind.sh PYTHON: runs test_small_kernels.py on Oclgrind's simulated GPU.
set -euo pipefail
command -v oclgrind >/dev/null || exit 77
python=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# With no pool a buffer is no larger than its array.
export RILL_POOL=0 RILL_CACHE_DIR=$scratch RILL_TEST_BACKENDS=opencl RILL_TEST_THOROUGH=1
[[ $(oclgrind "$python" -m rill) == *"opencl:0  Oclgrind"* ]]

# simulate TESTS [OCLGRIND OPTION...]
simulate() {
  # The simulator lacks some of the instructions that its optimiser and its inliner make.
  oclgrind --build-options "-cl-opt-disable -Dalways_inline=noinline" --log "$scratch/log" "${@:2}" \
    "$python" -m pytest -q --backend=opencl -k "$1" "$(dirname "$0")/backends/test_small_kernels.py"
  # What it finds goes to the log, and never to the exit status.
  if [[ -s $scratch/log ]]; then
    head -n 100 "$scratch/log"
    exit 1
  fi
}

simulate "not test_label and not test_malformed" --data-races
# Labelling reads links that others are swapping, and any item may report a bad index, on purpose.
simulate "test_label or test_malformed"
