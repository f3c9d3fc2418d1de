// What the special functions share. All of this folder is for float64 alone, and the numbers of
// formulas are those of NIST's Digital Library of Mathematical Functions (DLMF).
//
// A GPU kernel calls a function whose name starts with special_, and inlines the others. None may
// call itself, and each loop ends for any arguments.

RILL_FUNCTION bool is_whole(T x) { return x == floor(x); }
RILL_FUNCTION bool is_gamma_pole(T x) { return x <= 0 && is_whole(x); }
// (-1)^n for a whole n.
RILL_FUNCTION T parity_sign(T n) { return is_whole(n / 2) ? 1.0 : -1.0; }

RILL_FUNCTION T special_sin_pi(T x) {
  const T whole = rint(x);
  return parity_sign(whole) * sin(kPi * (x - whole));
}

RILL_FUNCTION T cos_pi(T x) {
  const T whole = rint(x);
  return parity_sign(whole) * special_sin_pi(0.5 - fabs(x - whole));
}

// sin(pi (a + b)), as if the sum were not rounded.
RILL_FUNCTION T sin_pi_of_sum(T a, T b) {
  const T whole = rint(a + b);
  return parity_sign(whole) * special_sin_pi(((a + b) - whole) + real_sum_error(a, b));
}

// exp(i pi x) and exp(i x).
RILL_FUNCTION C turn_by_pi(T x) { return complex_make(cos_pi(x), special_sin_pi(x)); }
RILL_FUNCTION C special_turn(T x) { return complex_make(cos(x), sin(x)); }

RILL_FUNCTION C complex_shift(C a, T x) { return complex_make(a.re + x, a.im); }
RILL_FUNCTION C complex_conjugate(C a) { return complex_make(a.re, -a.im); }
RILL_FUNCTION C complex_negative(C a) { return complex_make(-a.re, -a.im); }
RILL_FUNCTION T complex_rough_size(C a) { return fabs(a.re) + fabs(a.im); }
RILL_FUNCTION bool complex_is_finite(C a) { return real_isfinite(a.re) && real_isfinite(a.im); }

// 1 / a, where the square of its size is in range.
RILL_FUNCTION C complex_plain_inverse(C a) {
  return complex_scale(complex_conjugate(a), 1 / (a.re * a.re + a.im * a.im));
}

// factor exp(z) 2^doublings, which leaves the range only if the result does.
RILL_FUNCTION C special_times_exp(C factor, C z, int doublings) {
  if (real_isnan(z.re)) return complex_make(kNan, kNan);
  const T x = real_smaller(real_larger(z.re, -1e9), 1e9);
  const T count = rint(x / kLn2);
  const T rest = fma(-count, kLn2, x) - count * 2.3190468138462996e-17;  // what kLn2 lacks
  const int power = (int)real_smaller(real_larger(count + doublings, -4000.0), 4000.0);
  if (count + doublings < -4000) return complex_make(0, 0);
  const C turned = complex_scale(complex_multiply(factor, special_turn(z.im)), exp(rest));
  return complex_make(ldexp(turned.re, power), ldexp(turned.im, power));
}

// factor exp(x), for a modest factor.
RILL_FUNCTION T times_exp(T factor, T x) {
  if (x < 700) return factor * exp(x);
  const T root = exp(real_smaller(x, 1400.0) / 2);
  return factor * root * root;
}

// log(1 + t) - t, by the series of atanh.
RILL_FUNCTION T special_log1p_less(T t) {
  if (!(t > -0.45 && t < 0.8)) return log1p(t) - t;
  const T u = t / (2 + t);
  T series = 0;
  RILL_UNROLL
  for (int odd = 31; odd > 1; odd -= 2) series = (series + 1 / (T)odd) * (u * u);
  return u * (2 * series - t);
}
