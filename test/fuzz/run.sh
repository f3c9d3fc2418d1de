#!/usr/bin/env bash
# Fuzzes a file reader with libFuzzer, ASan and UBSan. It needs clang, and no build of Rill.
# Usage: test/fuzz/run.sh npy|pgm [LIBFUZZER_OPTION...]; the default is ten minutes.
# The corpus, and any input that fails, go to build/fuzz/READER.
# shellcheck shell=bash source=test/install/common.sh
reader=${1:?usage: test/fuzz/run.sh npy|pgm [LIBFUZZER_OPTION...]}
source "$(dirname "$0")/../install/common.sh"
shift
work=$root/build/fuzz/$reader
flags=(-g1 -O1 '-fsanitize=fuzzer,address,undefined' -fno-sanitize-recover=all -o "$work/fuzzer")
cd "$root" || exit

prepare_npy() {
  write_npy "$work/corpus/plain" '<i2' '2, 2' '\1\0\2\0\3\0\4\0'
  write_npy "$work/corpus/swapped" '>c8' '' '\1\2\3\4\5\6\7\0'
  write_npy "$work/corpus/huge" 'float64' '0x7fffffffffffffff, 0, 1_0L' ''
  printf '\x93NUMPY\3\0\x50\0\0\0%-80s\1' \
    "{u'descr':'\\x7c' \"b1\",'shape':((1),),r'fortran_order':True} # c" >"$work/corpus/odd"
  # One translation unit parses the standard headers once.
  printf '#include "%s"\n' test/fuzz/npy_fuzzer.cpp src/core/base/{dtype,error}.cpp \
    src/io/bytes.cpp src/io/npy/{descr,header,literal,reader}.cpp |
    clang++ -std=c++20 -I. -Iinclude -Isrc "${flags[@]}" -x c++ -
}

prepare_pgm() {
  printf 'P2\n# a comment\n2 2\n9\n1 2\n3 4\n' >"$work/corpus/ascii"
  printf 'P5 2 1 255\r\n\1\2' >"$work/corpus/binary"
  printf '\xef\xbb\xbfP5 1 2 65535\n\1\2\3\4P5' >"$work/corpus/deep"
  printf 'P5 2147483647 2147483647 65535\n' >"$work/corpus/huge"
  clang -std=c99 -Iexamples/find_regions "${flags[@]}" test/fuzz/pgm_fuzzer.c \
    examples/find_regions/pgm.c
}

[[ $reader == npy || $reader == pgm ]] || fail "there is no reader '$reader'; there are npy and pgm"
mkdir -p "$work/corpus"
"prepare_$reader"
# No input is long enough to justify a large allocation, whatever its header promises.
"$work/fuzzer" -max_total_time=600 -max_len=2048 -malloc_limit_mb=32 -print_final_stats=1 \
  -artifact_prefix="$work/" "$@" "$work/corpus"
