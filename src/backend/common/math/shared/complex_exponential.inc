// Complex roots, exponentials, logarithms and powers.

RILL_FUNCTION C complex_sign(C a) {
  if (real_unordered(a.re, a.im)) return complex_make(kNan, kNan);
  if (a.re == 0 && a.im == 0) return complex_make(0, 0);
  if (real_isinf(a.re) && real_isfinite(a.im)) return complex_make(real_sign(a.re), 0);
  if (real_isinf(a.im) && real_isfinite(a.re)) return complex_make(0, real_sign(a.im));
  const C scaled = complex_scale(a, complex_safe_factor(a));
  const T size = hypot(scaled.re, scaled.im);
  return complex_make(scaled.re / size, scaled.im / size);
}

RILL_FUNCTION C complex_sqrt(C a) {
  if (real_isinf(a.im)) return complex_make(kInfinity, a.im);
  if (a.re == 0 && a.im == 0) return complex_make(0, a.im);
  const T factor = complex_safe_factor(a);
  const C scaled = complex_scale(a, factor);
  const T major = sqrt((fabs(scaled.re) + hypot(scaled.re, scaled.im)) / 2) / sqrt(factor);
  const T minor = fabs(a.im) / (2 * major);
  if (a.re < 0) return complex_make(minor, copysign(major, a.im));
  return complex_make(major, copysign(minor, a.im));
}

// a * exp(x), which can be finite where exp(x) is not.
RILL_FUNCTION C complex_scale_by_exp(C a, T x) {
  for (int step = 0; step < 2 && x > kLargestExponent; ++step) {
    a = complex_scale(a, kLargestExp);
    x -= kLargestExponent;
  }
  return complex_scale(a, exp(x));
}

RILL_FUNCTION C complex_exp(C a) {
  if (a.im == 0) return complex_make(exp(a.re), a.im);
  if (real_isinf(a.re) && !real_isfinite(a.im)) {
    return a.re < 0 ? complex_make(0, copysign((T)0, a.im)) : complex_make(a.re, kNan);
  }
  return complex_scale_by_exp(complex_make(cos(a.im), sin(a.im)), a.re);
}

RILL_FUNCTION C complex_expm1(C a) {
  const C power = complex_exp(a);
  if (!(fabs(a.re) < 1)) return complex_make(power.re - 1, power.im);
  const T half_sine = sin(a.im / 2);
  const T versine = 2 * half_sine * half_sine;
  // Adding 0 turns -0 into the +0 that the standard asks for.
  return complex_make((expm1(a.re) * (1 - versine) - versine) + 0, power.im);
}

// Exactly what rounding takes from a + b (Knuth's two-sum).
RILL_FUNCTION T real_sum_error(T a, T b) {
  const T sum = a + b;
  const T b_kept = sum - a;
  return (a - (sum - b_kept)) + (b - b_kept);
}

// start + x^2 + y^2, keeping the rounding errors for when the sum cancels.
RILL_FUNCTION T real_add_squares(T start, T x, T y) {
  const T x_squared = x * x;
  const T y_squared = y * y;
  const T x_error = fma(x, x, -x_squared);
  const T y_error = fma(y, y, -y_squared);
  const T rough = ((start + x_squared) + y_squared) + real_sum_error(start, x_squared);
  return (rough + (x_error + y_error)) + real_sum_error(x_error, y_error);
}

RILL_FUNCTION T complex_log_abs(C a) {
  const T major = real_larger(fabs(a.re), fabs(a.im));
  const T minor = real_smaller(fabs(a.im), fabs(a.re));
  if (major > (T)0.5 && major < 2) return log1p(real_add_squares(-1, major, minor)) / 2;
  const T factor = complex_safe_factor(a);
  const T scaled = log(hypot(a.re * factor, a.im * factor));
  return factor == 1 ? scaled : scaled - log(factor);
}

RILL_FUNCTION C complex_log(C a) { return complex_make(complex_log_abs(a), atan2(a.im, a.re)); }

RILL_FUNCTION C complex_log1p(C a) {
  const T shifted = 1 + a.re;
  if (a.re > (T)-0.5 && a.re < 1 && fabs(a.im) < 1) {
    return complex_make(log1p(real_add_squares(2 * a.re, a.re, a.im)) / 2, atan2(a.im, shifted));
  }
  return complex_log(complex_make(shifted, a.im));
}

// On the real axis these agree with the real functions, so log2(8) is 3.
RILL_FUNCTION C complex_log2(C a) {
  const C natural = complex_log(a);
  return complex_make(a.im == 0 ? log2(fabs(a.re)) : natural.re / kLn2, natural.im / kLn2);
}

RILL_FUNCTION C complex_log10(C a) {
  const C natural = complex_log(a);
  return complex_make(a.im == 0 ? log10(fabs(a.re)) : natural.re / kLn10, natural.im / kLn10);
}

// For an exponent of at least 1.
RILL_FUNCTION C complex_whole_power(C a, int exponent) {
  for (; (exponent & 1) == 0; exponent >>= 1) a = complex_multiply(a, a);
  C result = a;
  for (exponent >>= 1; exponent != 0; exponent >>= 1) {
    a = complex_multiply(a, a);
    if ((exponent & 1) != 0) result = complex_multiply(result, a);
  }
  return result;
}

// Small whole exponents multiply, as in NumPy, so that 1j ** 2 is exactly -1.
RILL_FUNCTION C complex_pow(C a, C b) {
  if (b.re == 0 && b.im == 0) return complex_make(1, 0);
  if (a.re == 0 && a.im == 0) return b.re > 0 ? complex_make(0, 0) : complex_make(kNan, kNan);
  if (b.im == 0 && fabs(b.re) < 100 && b.re == floor(b.re)) {
    const C power = complex_whole_power(a, (int)fabs(b.re));
    const T size = fabs(power.re) + fabs(power.im);
    if (size >= kSmallestNormal && size < kInfinity) {
      return b.re < 0 ? complex_reciprocal(power) : power;
    }
  }
  return complex_exp(complex_multiply(b, complex_log(a)));
}
