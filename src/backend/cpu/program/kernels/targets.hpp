// Include this ahead of Highway. Each kernel is compiled for the baseline, AVX2 and AVX-512 on x86,
// and for the baseline and NEON on Arm.
#pragma once

#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

// No iteration of the next loop reads what another writes.
#ifdef __clang__
#define RILL_VECTOR_LOOP _Pragma("clang loop vectorize(assume_safety)")
#else
#define RILL_VECTOR_LOOP _Pragma("GCC ivdep") _Pragma("GCC unroll 4")
#endif

// Keeps the compiler from spending time and code on vectorising the enclosing loop.
#define RILL_KEEP_SCALAR() __asm__ volatile("")
