// Single instructions from compute capability 8.0 on.

// Like the shared forms, these put +0 above -0.
RILL_FUNCTION f32 real_maximum_f32(f32 a, f32 b) {
  f32 result;
  asm("max.NaN.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b));
  return result;
}

RILL_FUNCTION f32 real_minimum_f32(f32 a, f32 b) {
  f32 result;
  asm("min.NaN.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b));
  return result;
}

RILL_FUNCTION u16 real_to_bfloat16(f32 a) {
  u16 bits;
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(a));
  return bits;
}
