// Single instructions of NVIDIA's GPUs, for CUDA and OpenCL alike.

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
