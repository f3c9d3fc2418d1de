// Complex trigonometric and hyperbolic functions, and their inverses.

// a * cosh(x), for an x so large that cosh(x), |sinh(x)| and exp(|x|) / 2 are all the same.
RILL_FUNCTION C complex_scale_by_large_cosh(C a, T x) {
  return complex_scale_by_exp(complex_scale(a, kLargestExp / 2), fabs(x) - kLargestExponent);
}

RILL_FUNCTION C complex_sinh(C a) {
  if (a.im == 0) return complex_make(sinh(a.re), a.im);
  if (!real_isfinite(a.im) && (a.re == 0 || real_isinf(a.re))) return complex_make(a.re, kNan);
  const T cosine = cos(a.im);
  const T sine = sin(a.im);
  if (fabs(a.re) > kLargestExponent) {
    return complex_scale_by_large_cosh(complex_make(a.re < 0 ? -cosine : cosine, sine), a.re);
  }
  return complex_make(sinh(a.re) * cosine, cosh(a.re) * sine);
}

RILL_FUNCTION C complex_cosh(C a) {
  if (a.im == 0) return complex_make(cosh(a.re), copysign((T)0, a.re) * a.im);
  if (!real_isfinite(a.im) && a.re == 0) return complex_make(kNan, 0);
  if (!real_isfinite(a.im) && real_isinf(a.re)) return complex_make(kInfinity, kNan);
  const T cosine = cos(a.im);
  const T sine = sin(a.im);
  if (fabs(a.re) > kLargestExponent) {
    return complex_scale_by_large_cosh(complex_make(cosine, a.re < 0 ? -sine : sine), a.re);
  }
  return complex_make(cosh(a.re) * cosine, sinh(a.re) * sine);
}

RILL_FUNCTION C complex_tanh(C a) {
  if (a.im == 0) return complex_make(tanh(a.re), a.im);
  if (real_isinf(a.re)) return complex_make(real_sign(a.re), copysign((T)0, a.im));
  if (!real_isfinite(a.im)) return complex_make(a.re == 0 ? a.re : kNan, kNan);
  const T cosine = cos(a.im);
  const T sine = sin(a.im);
  if (fabs(a.re) > kLargestExponent / 4) {
    const T small = exp(-fabs(a.re));
    return complex_make(real_sign(a.re), 4 * sine * cosine * small * small);
  }
  // A sum of squares, where cosh(2x) + cos(2y) would cancel near the poles.
  const T hyperbolic_sine = sinh(a.re);
  const T bottom = hyperbolic_sine * hyperbolic_sine + cosine * cosine;
  return complex_make(hyperbolic_sine * cosh(a.re) / bottom, sine * cosine / bottom);
}

RILL_FUNCTION C complex_sin(C a) { return complex_over_i(complex_sinh(complex_times_i(a))); }
RILL_FUNCTION C complex_cos(C a) { return complex_cosh(complex_times_i(a)); }
RILL_FUNCTION C complex_tan(C a) { return complex_over_i(complex_tanh(complex_times_i(a))); }

// Whether 1 is lost beside a.
RILL_FUNCTION bool complex_is_large(C a) {
  return fabs(a.re) > 1 / kEpsilon || fabs(a.im) > 1 / kEpsilon;
}

// What asin and acos share: the real part of sqrt(1 - a^2), and the imaginary part of asin(a). From
// Kahan's "Branch cuts for complex elementary functions": products of the roots of 1 - a and 1 + a
// never cancel.
RILL_FUNCTION C complex_asin_parts(C a) {
  if (complex_is_large(a)) {
    return complex_make(fabs(a.im), copysign(complex_log_abs(a) + kLn2, a.im));
  }
  if (a.re == 0) return complex_make(1, asinh(a.im));
  const C below = complex_sqrt(complex_make(1 - a.re, -a.im));
  const C above = complex_sqrt(complex_make(1 + a.re, a.im));
  return complex_make(below.re * above.re - below.im * above.im,
                      asinh(below.re * above.im - below.im * above.re));
}

RILL_FUNCTION C complex_asin(C a) {
  const C parts = complex_asin_parts(a);
  return complex_make(atan2(a.re, parts.re), parts.im);
}

RILL_FUNCTION C complex_acos(C a) {
  const C parts = complex_asin_parts(a);
  return complex_make(atan2(parts.re, a.re), -parts.im);
}

RILL_FUNCTION C complex_asinh(C a) { return complex_over_i(complex_asin(complex_times_i(a))); }

RILL_FUNCTION C complex_acosh(C a) {
  const C angle = complex_acos(a);
  return complex_make(fabs(angle.im), real_isnan(a.im) ? angle.re : copysign(angle.re, a.im));
}

// For an a.re that is not negative.
RILL_FUNCTION C complex_atanh_right(C a) {
  const T quarter_turn = real_isnan(a.im) ? a.im : copysign(kPi / 2, a.im);
  if (real_isinf(a.re) || real_isinf(a.im)) return complex_make(0, quarter_turn);
  if (a.re == 0) return complex_make(0, atan(a.im));
  if (complex_is_large(a) && !real_isnan(a.re)) {
    return complex_make(complex_reciprocal(a).re, quarter_turn);
  }
  const T gap = 1 - a.re;
  const T angle = atan2(2 * a.im, gap * (1 + a.re) - a.im * a.im) / 2;
  if (gap == 0 && fabs(a.im) < kEpsilon) return complex_make((kLn2 - log(fabs(a.im))) / 2, angle);
  return complex_make(log1p(4 * a.re / (gap * gap + a.im * a.im)) / 4, angle);
}

RILL_FUNCTION C complex_atanh(C a) {
  const C right = complex_atanh_right(complex_make(fabs(a.re), a.im));
  return complex_make(copysign(right.re, a.re), right.im);
}

RILL_FUNCTION C complex_atan(C a) { return complex_over_i(complex_atanh(complex_times_i(a))); }
