// Complex arithmetic, without branches.

RILL_FUNCTION C complex_make(T re, T im) {
  const C result = {re, im};
  return result;
}

RILL_FUNCTION C complex_add(C a, C b) { return complex_make(a.re + b.re, a.im + b.im); }
RILL_FUNCTION C complex_subtract(C a, C b) { return complex_make(a.re - b.re, a.im - b.im); }
RILL_FUNCTION C complex_scale(C a, T factor) { return complex_make(a.re * factor, a.im * factor); }
RILL_FUNCTION C complex_times_i(C a) { return complex_make(-a.im, a.re); }
RILL_FUNCTION C complex_over_i(C a) { return complex_make(a.im, -a.re); }

RILL_FUNCTION C complex_multiply(C a, C b) {
  return complex_make(RILL_ROUNDED(a.re * b.re) - RILL_ROUNDED(a.im * b.im),
                      RILL_ROUNDED(a.re * b.im) + RILL_ROUNDED(a.im * b.re));
}

// A power of four that moves a away from both overflow and the subnormal numbers.
RILL_FUNCTION T complex_safe_factor(C a) {
  const T size = real_larger(fabs(a.re), fabs(a.im));
  const T raise = size < kSmallestNormal / kEpsilon ? 1 / (kEpsilon * kEpsilon) : (T)1;
  return size > kLargest / 4 ? (T)0.25 : raise;
}

// Smith's method, which never squares the divisor. A divisor of zero divides each part, as in
// NumPy.
RILL_FUNCTION C complex_divide_unscaled(C a, C b) {
  const bool turn = fabs(b.re) < fabs(b.im);
  const T top_re = turn ? a.im : a.re;
  const T top_im = turn ? -a.re : a.im;
  const T major = turn ? b.im : b.re;
  const T minor = turn ? -b.re : b.im;
  const T ratio = minor / (major == 0 ? (T)1 : major);
  const T bottom = (major + minor * ratio) + 0;  // never -0
  return complex_make((top_re + RILL_ROUNDED(top_im * ratio)) / bottom,
                      (top_im - RILL_ROUNDED(top_re * ratio)) / bottom);
}

RILL_FUNCTION C complex_divide(C a, C b) {
  const T a_factor = complex_safe_factor(a);
  const T b_factor = complex_safe_factor(b);
  const C scaled = complex_divide_unscaled(complex_scale(a, a_factor), complex_scale(b, b_factor));
  return complex_scale(scaled, b_factor / a_factor);
}

RILL_FUNCTION C complex_reciprocal(C a) { return complex_divide(complex_make(1, 0), a); }
