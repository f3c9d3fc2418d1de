# A program that only uses the CPU loads nothing of CUDA or OpenCL, even to sort, multiply and
# transform. The dynamic loader's log names each library that is so much as looked for.
# shellcheck shell=bash source=test/install/common.sh
source "$(dirname "$0")/common.sh"

device_library='lib(rill-cuda|rill-opencl|cuda|nvrtc|nvidia|cublas|cufft|cusolver|OpenCL|pocl|clblast)'

loaded_by() {
  LD_DEBUG=files "$@" 2>"$scratch/log" >/dev/null || fail "$* failed: $(tail -n 3 "$scratch/log")"
  grep -oP 'file=\K\S+' "$scratch/log" | sort -u
}

check_cpu_only() {
  local loaded
  loaded=$(loaded_by "$@")
  expect "$loaded" librill-cpu.so
  if grep -E "$device_library" <<<"$loaded"; then fail "$* loaded the libraries above"; fi
}

check_cpu_only "$build/bin/sum_of_squares" cpu
RILL_BACKEND=cpu check_cpu_only "$build/bin/column_statistics"

# The same log does show them for a program that asks for every backend.
if [[ -e $build/lib/librill-opencl.so ]]; then
  expect "$(loaded_by "$build/bin/rill-info" | grep -E "$device_library")" libOpenCL
fi
