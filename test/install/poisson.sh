# The Poisson example: its figures, its picture and its messages.
# shellcheck shell=bash source=test/install/common.sh
source "$(dirname "$0")/common.sh"
cd "$scratch"
export RILL_BACKEND=cpu
program=$build/bin/poisson

# Two halves, each with a faint pattern of a chessboard.
{
  echo 'P2 20 10 255'
  for ((i = 0; i < 200; ++i)); do echo $((50 + (i % 20 < 10 ? 0 : 100) + (i + i / 20) % 2 * 4)); done
} >halves.pgm

# Only the border between the halves is kept, so the pattern goes. The figure is that of SciPy's spsolve.
output=$("$program" halves.pgm flat.png 0.025)
expect "$output" "200 unknowns, 940 entries"
expect "$output" "mean change 1.94"
expect "$(od -An -tx1 -w26 -N26 flat.png)" "50 4e 47 0d 0a 1a 0a 00 00 00 0d 49 48 44 52 00 00 00 28 00 00 00 0a 08 02"
# Keeping every difference gives the image back.
"$program" halves.pgm same.png 1 | awk '{ exit !($NF < 0.01) }' || fail "the image did not come back"
expect "$("$program" halves.pgm bad.png 2 2>&1 || true)" "usage: poisson"
expect "$("$program" missing.pgm bad.png 2>&1 || true)" "missing.pgm"
[[ ! -e bad.png ]] || fail "a failed run left a picture"
