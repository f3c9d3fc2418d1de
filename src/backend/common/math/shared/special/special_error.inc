// The error function's relatives and inverses.

// exp(scale x^2), as if the square were not rounded. The scale is a power of two or its negative.
RILL_FUNCTION T exp_of_square(T x, T scale) {
  const T square = x * x;
  return exp(scale * square) * (square < 2000 ? 1 + scale * fma(x, x, -square) : 1.0);
}

RILL_FUNCTION T special_erfcx(T x) {
  const T size = fabs(x);
  if (size < 1e-9) return 1 - 2 / sqrt(kPi) * x;
  const T right = size == kInfinity ? 0.0 : fit_erfcx(size / (size + 4)) / (size + 0.5);
  return x < 0 ? 2 * exp_of_square(x, 1.0) - right : right;
}

RILL_FUNCTION T special_ndtr(T x) {
  const T tail = special_erfcx(fabs(x) * sqrt(0.5)) / 2 * exp_of_square(x, -0.5);
  return x < 0 ? tail : 1 - tail;
}

RILL_FUNCTION T special_log_ndtr(T x) {
  return x < 0 ? log(special_erfcx(-x * sqrt(0.5)) / 2) - x / 2 * x : log1p(-special_ndtr(-x));
}

// The x with erf(x) = y, given also tail = 1 - |y|.
RILL_FUNCTION T special_invert_erf(T y, T tail) {
  if (tail > 0.3) return y * fit_erfinv(y * y);
  if (tail == 0) return y * kInfinity;
  const T root = sqrt(-log(tail));
  return copysign(root * fit_erfcinv(sqrt(root)), y);
}

RILL_FUNCTION T special_erfinv(T y) { return special_invert_erf(y, 1 - fabs(y)); }
RILL_FUNCTION T special_erfcinv(T q) { return special_invert_erf(1 - q, real_smaller(q, 2 - q)); }

RILL_FUNCTION C square_of(C z) {
  return complex_make((z.re - z.im) * (z.re + z.im), 2 * z.re * z.im);
}

// For Re z from 0 on. The trapezoidal rule with steps of 1/2 sums 7.7.2 to the last digit, once the
// residue at the integrand's pole is added. Of two grids it takes the one farther from that pole.
RILL_FUNCTION C special_right_erfcx(C z) {
  if (complex_rough_size(z) == kInfinity) return complex_make(0, 0);
  if (complex_rough_size(z) > 1e9) return complex_divide(complex_make(1 / sqrt(kPi), 0), z);
  const bool is_shifted = fabs(2 * z.im - rint(2 * z.im)) < 0.25;
  C sum = complex_make(0, 0);
  for (int n = 13; n >= 0; --n) {
    const T t = 0.5 * n + (is_shifted ? 0.25 : 0.0);
    const C bottom = complex_make(z.re * z.re + (t - z.im) * (t + z.im), 2 * z.re * z.im);
    sum =
        complex_add(sum, complex_scale(complex_plain_inverse(bottom), t == 0 ? 0.5 : exp(-t * t)));
  }
  sum = complex_multiply(sum, complex_scale(z, 1 / kPi));
  if (z.re > 2 * kPi) return sum;
  const C wave = complex_scale(turn_by_pi(4 * z.im), (is_shifted ? 1 : -1) * exp(4 * kPi * z.re));
  const C residue = complex_scale(complex_plain_inverse(complex_shift(wave, 1.0)), 2.0);
  return complex_add(sum, special_times_exp(residue, square_of(z), 0));
}

RILL_FUNCTION C special_complex_erfcx(C z) {
  if (z.im == 0) return complex_make(special_erfcx(z.re), -z.im);
  if (z.re >= 0) return special_right_erfcx(z);
  return complex_subtract(special_times_exp(complex_make(2, 0), square_of(z), 0),
                          special_right_erfcx(complex_negative(z)));
}

RILL_FUNCTION C special_complex_erfc(C z) {
  if (z.im == 0) return complex_make(erfc(z.re), -z.im);
  if (z.re == 0 && fabs(z.im) > 27) return complex_make(1, -z.im * kInfinity);
  const C scaled = special_right_erfcx(z.re < 0 ? complex_negative(z) : z);
  const C right = special_times_exp(scaled, complex_negative(square_of(z)), 0);
  if (z.re == 0) return complex_make(1, right.im);
  return z.re < 0 ? complex_make(2 - right.re, -right.im) : right;
}

RILL_FUNCTION C special_complex_erf(C z) {
  if (z.im == 0) return complex_make(erf(z.re), z.im);
  if (complex_rough_size(z) < 1) {  // 7.6.1
    C series = complex_make(0, 0);
    for (int n = 19; n > 0; --n) {
      series = complex_shift(series, 1.0 / (2 * n + 1));
      series = complex_multiply(series, complex_scale(square_of(z), -1.0 / n));
    }
    return complex_scale(complex_multiply(z, complex_shift(series, 1.0)), 2 / sqrt(kPi));
  }
  const C rest = special_complex_erfc(complex_make(fabs(z.re), z.im));
  return complex_make(copysign(1.0, z.re) * (1 - rest.re), -rest.im);
}
