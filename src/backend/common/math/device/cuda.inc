// What the shared source needs of CUDA.

RILL_FUNCTION u32 real_to_bits_f32(f32 a) { return __float_as_uint(a); }
RILL_FUNCTION u64 real_to_bits_f64(f64 a) { return (u64)__double_as_longlong(a); }
RILL_FUNCTION f32 real_from_bits_f32(u32 bits) { return __uint_as_float(bits); }
RILL_FUNCTION f64 real_from_bits_f64(u64 bits) { return __longlong_as_double((i64)bits); }

RILL_FUNCTION u64 int_multiply_high(u64 a, u64 b) { return __umul64hi(a, b); }
