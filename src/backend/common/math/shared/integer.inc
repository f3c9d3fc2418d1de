// Integer arithmetic that wraps, and is defined for every input.

// Not `a < 0`, which compilers warn of when T is unsigned.
RILL_FUNCTION bool int_is_negative(T a) { return (T)-1 < 1 && (U)a >> (kBits - 1) != 0; }

RILL_FUNCTION T int_add(T a, T b) { return (T)((W)a + (W)b); }
RILL_FUNCTION T int_subtract(T a, T b) { return (T)((W)a - (W)b); }
RILL_FUNCTION T int_multiply(T a, T b) { return (T)((W)a * (W)b); }
RILL_FUNCTION T int_abs(T a) { return int_is_negative(a) ? int_subtract(0, a) : a; }
RILL_FUNCTION T int_sign(T a) { return (T)((T)(a > 0) - (T)int_is_negative(a)); }

RILL_FUNCTION bool int_is_minus_one(T a) { return int_is_negative(a) && a == (T)-1; }

// 1 in place of the two divisors that can trap.
RILL_FUNCTION T int_safe_divisor(T b) { return b == 0 || int_is_minus_one(b) ? (T)1 : b; }

// Whether truncating division, which left `rest`, gave one more than the floor.
RILL_FUNCTION bool int_rounded_up(T rest, T b) {
  return rest != 0 && int_is_negative((T)(rest ^ b));
}

RILL_FUNCTION T int_floor_divide(T a, T b) {
  const T divisor = int_safe_divisor(b);
  const T quotient = (T)(a / divisor - (T)int_rounded_up((T)(a % divisor), b));
  if (int_is_minus_one(b)) return int_subtract(0, a);
  return b == 0 ? (T)0 : quotient;
}

RILL_FUNCTION T int_remainder(T a, T b) {
  const T rest = (T)(a % int_safe_divisor(b));
  return int_rounded_up(rest, b) ? int_add(rest, b) : rest;
}

RILL_FUNCTION T int_pow(T a, T b) {
  if (int_is_negative(b) && a != 1 && !int_is_minus_one(a)) return 0;
  W result = 1;
  W square = (U)a;
  for (U rest = int_is_negative(b) ? (U)(b & 1) : (U)b; rest != 0; rest >>= 1) {
    if ((rest & 1) != 0) result *= square;
    square *= square;
  }
  return (T)result;
}

RILL_FUNCTION T int_left_shift(T a, T b) {
  const T shifted = (T)((W)a << ((W)b & (kBits - 1)));
  return (U)b < (U)kBits ? shifted : (T)0;
}

RILL_FUNCTION T int_right_shift(T a, T b) {
  const T shifted = (T)(a >> ((W)b & (kBits - 1)));
  const T sign_fill = int_is_negative(a) ? (T)-1 : (T)0;
  return (U)b < (U)kBits ? shifted : sign_fill;
}

// a in 11 to 24 bits, the last of which is set if any was dropped. That rounds to bfloat16 as a
// itself would, where the nearest float32 might not.
RILL_FUNCTION f32 int_round_to_odd(T a) {
  const u64 size = (U)int_abs(a);
  const int dropped =
      14 * ((int)(size >> 24 != 0) + (int)(size >> 38 != 0) + (int)(size >> 52 != 0));
  const W mask = ((W)1 << dropped) - 1;
  const f32 kept = (f32)(((W)size | (((W)size & mask) + mask)) & ~mask);
  return int_is_negative(a) ? -kept : kept;
}

// Philox4x32-10, from Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3".
RILL_FUNCTION u64 int_philox(u64 counter_low, u64 counter_high, u64 key) {
  u32 word0 = (u32)counter_low;
  u32 word1 = (u32)(counter_low >> 32);
  u32 word2 = (u32)counter_high;
  u32 word3 = (u32)(counter_high >> 32);
  RILL_UNROLL
  for (u32 step = 0; step < 10; ++step) {
    const u64 product0 = (u64)word0 * 0xD2511F53U;
    const u64 product2 = (u64)word2 * 0xCD9E8D57U;
    word0 = (u32)(product2 >> 32) ^ word1 ^ ((u32)key + step * 0x9E3779B9U);
    word1 = (u32)product2;
    word2 = (u32)(product0 >> 32) ^ word3 ^ ((u32)(key >> 32) + step * 0xBB67AE85U);
    word3 = (u32)product0;
  }
  return (u64)word1 << 32 | word0;
}
