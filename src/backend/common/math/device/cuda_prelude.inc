#define RILL_FUNCTION static __device__ __forceinline__
typedef signed char i8;
typedef long long i64;
typedef unsigned long long u64;
