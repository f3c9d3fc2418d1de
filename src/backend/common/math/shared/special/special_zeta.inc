// The zeta functions of Riemann and Hurwitz, by the formula of Euler and Maclaurin (25.11.43).

// B(2i + 2) / (2i + 2)!, for Bernoulli's numbers B.
RILL_FUNCTION T bernoulli_term(int i) {
  const T terms[10] = {1.0 / 12,
                       -1.0 / 720,
                       1.0 / 30240,
                       -1.0 / 1209600,
                       1.0 / 47900160,
                       -691.0 / 1307674368000.0,
                       1.0 / 74724249600.0,
                       -3617.0 / 10670622842880000.0,
                       43867.0 / 5109094217170944000.0,
                       -174611.0 / 802857662698291200000.0};
  return terms[i];
}

// For a positive q. Where s is large, the terms soon stop counting.
RILL_FUNCTION T special_zeta_sum(T s, T q) {
  T sum = 0;
  T base = q;
  for (int n = 1; base < 8 + s; ++n) {
    const T term = pow(base, -s);
    sum += term;
    if (!(term > kEpsilon / 16 * sum)) return sum;
    base = q + n;
  }
  T series = 0;
  RILL_UNROLL
  for (int i = 9; i >= 0; --i) {
    series = bernoulli_term(i) + series * ((s + (2 * i + 1)) / base) * ((s + (2 * i + 2)) / base);
  }
  // The power of 1 - s may be in range where that of -s is not.
  const T power = s > 1 ? pow(base, 1 - s) : pow(base, -s) * base;
  return sum + power * (1 / (s - 1) + (0.5 + series * (s / base)) / base);
}

RILL_FUNCTION T special_hurwitz_zeta(T s, T q) {
  if (s < 1) return kNan;
  if (s == 1 || is_gamma_pole(q)) return kInfinity;
  if (real_unordered(s, q) || (q < 0 && !is_whole(s))) return kNan;
  if (s == kInfinity) return q == kInfinity ? 0.0 : q > 1 ? kNan : pow(fabs(q - ceil(q) + 1), -s);
  if (q > 0) return special_zeta_sum(s, q);
  // The terms with negative bases are the difference of two more such sums.
  const T negatives = special_zeta_sum(s, ceil(q) - q) - special_zeta_sum(s, 1 - q);
  return special_zeta_sum(s, q - floor(q)) + parity_sign(s) * negatives;
}

RILL_FUNCTION T special_zeta(T s) {
  if (s == 1) return kInfinity;
  if (!real_isfinite(s)) return s > 0 ? 1.0 : kNan;
  if (s > -0.125) return s == 0 ? -0.5 : special_zeta_sum(s, 1.0);
  const T sine = special_sin_pi(s / 2);  // 25.4.2
  if (sine == 0) return 0;
  const T x = -s;
  const T factor = sine * x / kPi * special_zeta_sum(1 + x, 1.0);
  if (x < 170) return factor * (special_gamma(x) * pow(2 * kPi, s));
  const T root = pow(x / (2 * kPi * exp(1.0)), x / 2);
  return factor * sqrt(2 * kPi / x) * exp(stirling_rest(x)) * root * root;
}

RILL_FUNCTION C special_inverse_power(T base, C s) {
  return complex_scale(special_turn(-s.im * log(base)), pow(base, -s.re));
}

// It sums as many terms as the imaginary part is large, so that has a limit.
RILL_FUNCTION C special_complex_zeta(C z) {
  if (z.im == 0) return complex_make(special_zeta(z.re), 0);
  if (z.re >= 64 && real_isfinite(z.im)) return complex_shift(special_inverse_power(2.0, z), 1.0);
  if (!(fabs(z.im) <= 1e6 && real_isfinite(z.re))) return complex_make(kNan, kNan);
  const bool reflects = z.re < -0.125;
  const C s = reflects ? complex_make(1 - z.re, -z.im) : z;
  const int count = (int)(9 + real_smaller(s.re, 64.0) + fabs(s.im));
  const T base = (T)count;
  C sum = complex_make(0, 0);
  if (s.re < 64) {
    for (int i = 9; i >= 0; --i) {
      const C rise = complex_multiply(complex_shift(s, 2.0 * i + 1), complex_shift(s, 2.0 * i + 2));
      sum = complex_scale(complex_multiply(sum, rise), 1 / (base * base));
      sum = complex_shift(sum, bernoulli_term(i));
    }
    sum = complex_shift(complex_scale(complex_multiply(sum, s), 1 / base), 0.5);
    sum = complex_add(sum, complex_divide(complex_make(base, 0), complex_shift(s, -1.0)));
    sum = complex_multiply(sum, special_inverse_power(base, s));
  }
  for (int n = count - 1; n > 0; --n) sum = complex_add(sum, special_inverse_power((T)n, s));
  if (!reflects) return sum;
  C divisor;
  const C exponent =
      complex_subtract(special_stirling(s, &divisor), complex_scale(s, log(2 * kPi)));
  const C factor = complex_multiply(sum, damped_sin_pi(complex_scale(z, 0.5)));
  return special_times_exp(complex_divide(factor, divisor),
                           complex_shift(exponent, kPi / 2 * fabs(z.im)), 0);
}
