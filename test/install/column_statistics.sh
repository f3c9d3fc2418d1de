# The program behind scripts/run: its figures on every backend, and its messages for wrong files.
# shellcheck shell=bash source=test/install/common.sh
source "$(dirname "$0")/common.sh"
cd "$scratch"
program=$build/bin/column_statistics

# expect_of_each OUTPUT PART: every backend that ran printed it.
expect_of_each() {
  expect "$1" "$2"
  [[ $(grep -cF -- "$2" <<<"$1") == $(grep -c '^  standardise' <<<"$1") ]] ||
    fail "a backend did not print '$2':"$'\n'"$1"
}

expect_refusal() {
  local message status=0
  message=$("$program" "$1" 2>&1) || status=$?
  ((status == 1)) || fail "$1 gave exit status $status: $message"
  expect "$message" "$1"
  expect "$message" "$2"
}

output=$("$program") || fail "$output"
expect_of_each "$output" "constant columns: 1;"
expect_of_each "$output" "trace 31.000000"
expect_of_each "$output" "at frequency 400 "
IFS=, read -ra required <<<"${RILL_TEST_BACKENDS:-cpu}"
for backend in "${required[@]}"; do
  grep -qE "^$backend: .*, in float" <<<"$output" || fail "$backend did not run:"$'\n'"$output"
done

# The figures are NumPy's.
write_npy small.npy '|u1' '5, 4' '\x01\x07\x09\x03\x02\x07\x08\x00\x04\x07\x05\x06\x08\x07\x04\x01\x10\x07\x00\x02'
output=$("$program" small.npy) || fail "$output"
expect_of_each "$output" "constant columns: 1; values from -1.631385 to 1.796427"
expect_of_each "$output" "trace 3.000000; strongest -0.968453, between columns 0 and 2"
expect_of_each "$output" "peak power 0.967000 at frequency 2 "
expect_of_each "$output" "1%: -1.542875, 25%: -0.472435, 50%: 0.000000, 75%: 0.301028, 99%: 1.787286"

expect_refusal absent.npy "No such file"
echo "1, 2, 3, 4, 5, 6" >text.csv
expect_refusal text.csv ".npy"
write_npy vector.npy '|u1' '3,' abc
expect_refusal vector.npy "1-D array"
write_npy row.npy '|u1' '1, 3' abc
expect_refusal row.npy "shape (1, 3)"
write_npy complex.npy '<c8' '2, 1' '0123456789abcdef'
expect_refusal complex.npy "complex numbers"
write_npy nan.npy '<f2' '2, 2' '0000\x00\x7e00'
expect_refusal nan.npy "row 1, column 0"
