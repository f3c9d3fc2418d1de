// Real functions that C's library lacks, or defines otherwise than the Array API standard.

RILL_FUNCTION bool real_isnan(T a) { return a != a; }  // NOLINT(misc-redundant-expression)
RILL_FUNCTION bool real_isinf(T a) { return fabs(a) == kInfinity; }
RILL_FUNCTION bool real_isfinite(T a) { return fabs(a) < kInfinity; }
RILL_FUNCTION bool real_signbit(T a) { return real_to_bits(a) >> (kBits - 1) != 0; }

RILL_FUNCTION T real_sign(T a) {
  const T unit = a == 0 ? (T)0 : copysign((T)1, a);
  return real_isnan(a) ? a : unit;
}

// Both give b if the two are equal or either is NaN.
RILL_FUNCTION T real_larger(T a, T b) { return a > b ? a : b; }
RILL_FUNCTION T real_smaller(T a, T b) { return a < b ? a : b; }

RILL_FUNCTION bool real_unordered(T a, T b) {
  return ((int)real_isnan(a) | (int)real_isnan(b)) != 0;
}

// IEEE 754's maximum and minimum: NaN wins, and +0 is above -0. The two orders of the arguments
// differ only for a pair of zeros, whose sign bits then decide.
RILL_FUNCTION T real_maximum(T a, T b) {
  const U bits = real_to_bits(real_larger(a, b)) & real_to_bits(real_larger(b, a));
  return real_unordered(a, b) ? kNan : real_from_bits(bits);
}

RILL_FUNCTION T real_minimum(T a, T b) {
  const U bits = real_to_bits(real_smaller(a, b)) | real_to_bits(real_smaller(b, a));
  return real_unordered(a, b) ? kNan : real_from_bits(bits);
}

RILL_FUNCTION T real_remainder(T a, T b) {
  const T rest = fmod(a, b);
  if (rest == 0) return copysign((T)0, b);
  return (rest < 0) != (b < 0) ? rest + b : rest;
}

// The floor of the exact quotient: 1 // 0.1 is 9, although 1 / 0.1 rounds to 10.
RILL_FUNCTION T real_floor_divide(T a, T b) {
  const T quotient = a / b;
  if (!real_isfinite(quotient) || real_isinf(b)) return quotient;
  const T whole = floor(quotient);
  if (whole != quotient) return whole;
  const T excess = quotient == 0 ? a : fma(-quotient, b, a);
  return excess != 0 && (excess < 0) != (b < 0) ? whole - 1 : whole;
}

RILL_FUNCTION T real_logaddexp(T a, T b) {
  // Equal infinities have no difference.
  const T gap = a == b ? (T)0 : fabs(a - b);
  return real_larger(a, b) + log1p(exp(-gap));
}

// Some libraries overflow early, in a * log(a). That far out, Stirling's first term is enough.
RILL_FUNCTION T real_lgamma(T a) { return a > kLargest / 1024 ? a * (log(a) - 1) : lgamma(a); }

RILL_FUNCTION T real_sigmoid(T a) {
  const T small = exp(-fabs(a));
  return (a < 0 ? small : (T)1) / (1 + small);
}

// float64 only: a in 13 bits, the last of which is set if any was dropped. That rounds to either
// half type as a itself would, and float32 holds it exactly wherever the halves are not 0.
RILL_FUNCTION f32 real_round_to_odd(T a) {
  const U bits = real_to_bits(a);
  const U mask = ((U)1 << (kBits - 24)) - 1;
  return (f32)real_from_bits((bits | ((bits & mask) + mask)) & ~mask);
}

// float32 only.
RILL_FUNCTION T real_from_bfloat16(u16 bits) { return real_from_bits((U)bits << 16); }

RILL_FUNCTION u16 real_to_bfloat16(T a) {
  const U bits = real_to_bits(a);
  const U rounded = bits + 0x7FFF + (bits >> 16 & 1);
  return (u16)((real_isnan(a) ? bits | 0x400000 : rounded) >> 16);
}
