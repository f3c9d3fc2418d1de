# The image example: its figures, each way to store an image, and its messages for wrong files.
# shellcheck shell=bash source=test/install/common.sh
source "$(dirname "$0")/common.sh"
cd "$scratch"
export RILL_BACKEND=cpu
program=$build/bin/find_regions

# scene FORMAT DARK BRIGHT: 24 rows of 40, with two blocks that meet at a corner and a small one.
scene() {
  local y x
  for ((y = 0; y < 24; ++y)); do
    for ((x = 0; x < 40; ++x)); do
      # shellcheck disable=SC2059
      if ((y < 10 && x < 12 || y >= 10 && y < 22 && x >= 12 && x < 26 || y >= 3 && y < 8 && x >= 31 && x < 36)); then
        printf "$1" "$3"
      else
        printf "$1" "$2"
      fi
    done
  done
}

expect_refusal() {
  local message status=0
  printf '%b' "$1" >bad.pgm
  message=$("$program" bad.pgm bad.png 2>&1) || status=$?
  [[ $status == 1 && ! -e bad.png ]] || fail "'$1' gave exit status $status: $message"
  expect "$message" "bad.pgm"
  expect "$message" "$2"
}

{ printf 'P5 40 24 255\n' && scene %b '\x0a' '\xc8'; } >binary.pgm
{ printf 'P5\r\n40 24\r\n255\r\n' && scene %b '\x0a' '\xc8'; } >windows.pgm
{ printf 'P5\n# deep\n40 24\n65535# too\n' && scene %b '\x00\x0a' '\x00\xc8'; } >deep.pgm
{ printf '\xef\xbb\xbfP2 # grey\r40#wide\n\n24\t255\n' && scene '%s #\r\n' 010 200; } >ascii.pgm
write_npy array.npy '<u2' '24, 40' "$(scene %s '\x0a\x00' '\xc8\x00')"

# The figures are SciPy's.
wanted=$("$program" binary.pgm wanted.png --sigma 1.5 --threshold 120)
expect "$wanted" "24 rows, 40 columns; threshold 120; regions: 3
   label     area       row    column  box [rows, columns]
       3      158     15.44     18.42  [10:22, 12:26]
       1      119      4.46      5.45  [0:10, 0:12]
       2        9      5.00     33.00  [4:7, 32:35]"
expect "$(od -An -tx1 -w26 -N26 wanted.png)" "50 4e 47 0d 0a 1a 0a 00 00 00 0d 49 48 44 52 00 00 00 28 00 00 00 18 08 02"
{ printf 'P2 #%01000000d\n40 24 255\n' 0 && scene '%3000s' 10 200; } >long.pgm
for image in long.pgm windows.pgm deep.pgm ascii.pgm array.npy; do
  expect "$("$program" $image same.png --sigma 1.5 --threshold 120)" "$wanted"
  cmp same.png wanted.png
done
ln -s /dev/fd/3 pipe.png
"$program" <(cat long.pgm) pipe.png --sigma 1.5 --threshold 120 3>&1 >/dev/null | cmp - wanted.png
IFS=, read -ra required <<<"${RILL_TEST_BACKENDS:-cpu}"
for backend in "${required[@]}"; do
  expect "$(RILL_BACKEND=$backend "$program" binary.pgm same.png --sigma 1.5 --threshold 120)" "$wanted"
  cmp same.png wanted.png
done
expect "$("$program" binary.pgm out.png --sigma 0)" "  3      168     15.50     18.50  [10:22, 12:26]"
expect "$("$program" binary.pgm out.png --sigma 0 --diagonal)" "regions: 2"
expect "$("$program" binary.pgm out.png --sigma 0 --dark)" "regions: 1"
{ printf 'P2 40 24 9\n' && scene '%s ' 7 7; } >flat.pgm
expect "$("$program" flat.pgm out.png --background 20)" "regions: 0"

# A picture is replaced whole or not at all.
mkdir pictures
echo old >pictures/old.png
chmod 640 pictures/old.png
if ((EUID == 0)); then chown 1234:5678 pictures/old.png; fi
permissions=$(stat -c '%a %u:%g' pictures/old.png)
ln -s old.png pictures/link.png
expect "$(trap '' XFSZ && ulimit -f 0 && "$program" binary.pgm pictures/link.png 2>&1)" "too large"
expect "$(cat pictures/old.png)" old
"$program" binary.pgm pictures/link.png --sigma 1.5 --threshold 120 >/dev/null
cmp pictures/old.png wanted.png
expect "$(stat -c '%a %u:%g' pictures/old.png) $(echo pictures/*)." "$permissions pictures/link.png pictures/old.png."
rm pictures/old.png
expect "$(trap '' XFSZ && ulimit -f 0 && "$program" binary.pgm pictures/link.png 2>&1)" "too large"
[[ -L pictures/link.png && ! -e pictures/old.png ]] || fail "a failed write left part of a picture"
"$program" binary.pgm pictures/link.png --sigma 1.5 --threshold 120 >/dev/null
cmp pictures/old.png wanted.png
longest=$(printf '%0251d.png' 0)
echo old >"$longest"
"$program" binary.pgm "$longest" --sigma 1.5 --threshold 120 >/dev/null
cmp "$longest" wanted.png

# A file that is too short is refused unread, even if it is larger than the memory.
printf 'P5 99999 99999 255\n' >short.pgm
truncate --size +8000000000 short.pgm
expect "$(ulimit -v 4000000 && "$program" short.pgm bad.png 2>&1)" "only 8000000000 bytes follow"
expect "$("$program" <(head -c 3000019 short.pgm) bad.png 2>&1)" "only 3000000 bytes follow"
expect "$(trap '' XFSZ && ulimit -f 1 && "$program" <(cat long.pgm) bad.png 2>&1)" "temporary copy: File too large"
expect "$("$program" <(cat array.npy) bad.png 2>&1)" "cannot come from a pipe"
expect "$("$program" pictures bad.png 2>&1)" "Is a directory"

expect_refusal '' "P2 or P5"
expect_refusal 'P6 1 1 255\nabc' "P2 or P5"
expect_refusal 'P5 2 # no end' "ends before the height"
expect_refusal "P5 1 1 #$(printf '%01100000d' 0)\n255\na" "above the limit of 1 MB"
expect_refusal 'P5 0 2 255\n' "the width is '0'"
expect_refusal 'P5\n2 -2 255\n' "line 2: the height is '-2'"
expect_refusal 'P5 18446744073709551617 1 255\na' "the width is '18446744073709551617'"
expect_refusal 'P5 2147483647 2147483647 65535\nab' "only 2 bytes follow"
expect_refusal 'P5 1 1 65536\nab' "the maximum is '65536'"
expect_refusal 'P5 1 1 1000\n\x03\xe9' "pixel 0 is 1001"
expect_refusal 'P2 2 1 9\n1\n2.5' "line 3: a pixel is '2.5'"
expect_refusal 'P2 2 1 9\n1     ' "ends before a pixel"
expect_refusal 'P2 2 1 9\n1 2 3' "more follows"
