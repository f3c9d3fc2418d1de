// What the shared source and the casts need of OpenCL.

RILL_FUNCTION u32 real_to_bits_f32(f32 a) { return as_uint(a); }
RILL_FUNCTION u64 real_to_bits_f64(f64 a) { return as_ulong(a); }
RILL_FUNCTION f32 real_from_bits_f32(u32 bits) { return as_float(bits); }
RILL_FUNCTION f64 real_from_bits_f64(u64 bits) { return as_double(bits); }

RILL_FUNCTION u64 int_multiply_high(u64 a, u64 b) { return mul_hi(a, b); }

// The specification only recommends that NaN gives 0.
RILL_FUNCTION i32 real_to_i32(T a) { return real_isnan(a) ? 0 : convert_int_sat(a); }
RILL_FUNCTION u32 real_to_u32(T a) { return real_isnan(a) ? 0 : convert_uint_sat(a); }
RILL_FUNCTION i64 real_to_i64(T a) { return real_isnan(a) ? 0 : convert_long_sat(a); }
RILL_FUNCTION u64 real_to_u64(T a) { return real_isnan(a) ? 0 : convert_ulong_sat(a); }

// Pointers to half need no extension.
RILL_FUNCTION f32 real_from_float16(u16 bits) { return vload_half(0, (const half*)&bits); }

RILL_FUNCTION u16 real_to_float16(f32 a) {
  u16 bits;
  vstore_half_rte(a, 0, (half*)&bits);
  return bits;
}
