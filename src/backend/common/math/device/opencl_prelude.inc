// PoCL gives all groups one copy of a local array that reaches a function that is not inlined.
#pragma OPENCL FP_CONTRACT OFF
#define RILL_FUNCTION static inline __attribute__((always_inline))
typedef char i8;
typedef long i64;
typedef unsigned long u64;
