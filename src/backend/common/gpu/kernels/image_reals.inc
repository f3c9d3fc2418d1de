// Real is the device's widest float, and a Wide is a float64 among a kernel's parameters.
#if HAS_FLOAT64
typedef double Real;
typedef double Wide;
#define real_of(x) (x)
#else
typedef f32 Real;
typedef u64 Wide;
RILL_FUNCTION Real real_of(Wide bits) {
  const i32 exponent = (i32)(bits >> 52 & 0x7ff);
  const u64 fraction = bits & 0xfffffffffffffUL;
  const Real size = exponent == 0x7ff && fraction != 0
                        ? NAN
                        : ldexp((Real)(fraction | 1UL << 52), exponent - 1075);
  return bits >> 63 ? -size : size;
}
#endif
#if IS_OPENCL
#define REAL_NAN ((Real)NAN)
#define REAL_INFINITY ((Real)INFINITY)
#else
#define REAL_NAN __longlong_as_double(0x7ff8000000000000LL)
#define REAL_INFINITY __longlong_as_double(0x7ff0000000000000LL)
#endif
#define multiply_add(a, b, c) fma((Real)(a), (Real)(b), (Real)(c))
