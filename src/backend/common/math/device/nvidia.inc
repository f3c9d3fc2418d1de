// Forms that suit the instructions of NVIDIA's GPUs, for CUDA and OpenCL alike.

// ptxas 13.0 and the 580 driver merge the AND and the OR of two predicates into one instruction, and
// can then give the OR the AND's value. They do not see through this, so a bool stays an integer.
RILL_FUNCTION u8 bool_from_test(bool test) {
  u32 result;
  asm("prmt.b32 %0, %1, 0, 0x4440;" : "=r"(result) : "r"((u32)test));
  return (u8)result;
}

RILL_FUNCTION f32 real_from_float16(u16 bits) {
  f32 result;
  asm("cvt.f32.f16 %0, %1;" : "=f"(result) : "h"(bits));
  return result;
}

RILL_FUNCTION u16 real_to_float16(f32 a) {
  u16 bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(a));
  return bits;
}

// These saturate. NaN gives 0 only when both types are of 32 bits.
RILL_FUNCTION i32 real_to_i32_f32(f32 a) {
  i32 result;
  asm("cvt.rzi.s32.f32 %0, %1;" : "=r"(result) : "f"(a));
  return result;
}

RILL_FUNCTION u32 real_to_u32_f32(f32 a) {
  u32 result;
  asm("cvt.rzi.u32.f32 %0, %1;" : "=r"(result) : "f"(a));
  return result;
}

RILL_FUNCTION i64 real_to_i64_f32(f32 a) {
  i64 result;
  asm("cvt.rzi.s64.f32 %0, %1;" : "=l"(result) : "f"(a));
  return real_isnan(a) ? 0 : result;
}

RILL_FUNCTION u64 real_to_u64_f32(f32 a) {
  u64 result;
  asm("cvt.rzi.u64.f32 %0, %1;" : "=l"(result) : "f"(a));
  return real_isnan(a) ? 0 : result;
}

RILL_FUNCTION i32 real_to_i32_f64(f64 a) {
  i32 result;
  asm("cvt.rzi.s32.f64 %0, %1;" : "=r"(result) : "d"(a));
  return real_isnan(a) ? 0 : result;
}

RILL_FUNCTION u32 real_to_u32_f64(f64 a) {
  u32 result;
  asm("cvt.rzi.u32.f64 %0, %1;" : "=r"(result) : "d"(a));
  return real_isnan(a) ? 0 : result;
}

RILL_FUNCTION i64 real_to_i64_f64(f64 a) {
  i64 result;
  asm("cvt.rzi.s64.f64 %0, %1;" : "=l"(result) : "d"(a));
  return real_isnan(a) ? 0 : result;
}

RILL_FUNCTION u64 real_to_u64_f64(f64 a) {
  u64 result;
  asm("cvt.rzi.u64.f64 %0, %1;" : "=l"(result) : "d"(a));
  return real_isnan(a) ? 0 : result;
}

// Within 2 ULP, as the library's is. Computing both sides of 1 takes fewer instructions than picking
// each coefficient. They are minimax fits: of erf(a) / a - 1 in a * a, and of log2(erfc(a)) / a.
RILL_FUNCTION f32 erf_f32(f32 a) {
  const f32 square = a * a;
  f32 inside = fma(7.85381053e-5f, square, -8.01017974e-4f);
  inside = fma(inside, square, 5.18832635e-3f);
  inside = fma(inside, square, -2.6853811e-2f);
  inside = fma(inside, square, 0.112835854f);
  inside = fma(inside, square, -0.37612626f);
  inside = fma(inside, square, 0.128379166f);

  const f32 size = fabs(a);
  f32 outside = fma(-2.01427119e-5f, size, 5.05788834e-4f);
  outside = fma(outside, size, -5.42085757e-3f);
  outside = fma(outside, size, 3.46391276e-2f);
  outside = fma(outside, size, -0.153691456f);
  outside = fma(outside, size, -0.916067481f);
  outside = fma(outside, size, -1.6283617f);
  f32 complement;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(complement) : "f"(outside * size));

  const f32 below_one = fma(inside, a, a);
  const f32 from_one = copysign(1.0f - complement, a);
  return size < 1.0f ? below_one : from_one;
}
