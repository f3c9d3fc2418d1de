// The exponential, trigonometric and complete elliptic integrals.

RILL_FUNCTION T special_exp1(T x) {
  return x < 1 ? fit_exp1(x) - log(x) : fit_far_exp1(1 / x) / x * exp(-x);
}

RILL_FUNCTION T special_expi(T x) {
  if (x < 0) return -special_exp1(-x);
  if (!(x < 6)) return x == kInfinity ? x : times_exp(fit_far_expi(1 / x) / x, x);
  const T root = -fit_past_expi_root(0.0);
  const T past = fit_past_expi_root(x);
  return (x < root / 2 ? log(x) - log(root) : log1p(past / root)) + past * fit_expi(x);
}

// Si, or else Ci of |x|.
RILL_FUNCTION T special_sici(T x, int is_cosine) {
  const T size = fabs(x);
  if (size < 4) return is_cosine != 0 ? log(size) + fit_ci(x * x) : x * fit_si(x * x);
  if (size == kInfinity) return is_cosine == 0 ? copysign(kPi / 2, x) : x > 0 ? 0.0 : kNan;
  const T u = 1 / size;
  const T f = fit_sici_f(u * u);
  const T g = fit_sici_g(u * u) * u;
  const C wave = special_turn(size);  // 6.2.19 and 6.2.20
  if (is_cosine != 0) return (f * wave.im - g * wave.re) / size;
  return copysign(kPi / 2 - (f * wave.re + g * wave.im) / size, x);
}

RILL_FUNCTION T euler_constant() { return 0.5772156649015329; }

RILL_FUNCTION C special_complex_exp1(C z) {
  if (z.im == 0) {
    return z.re < 0 ? complex_make(-special_expi(-z.re), -copysign(kPi, z.im))
                    : complex_make(special_exp1(z.re), 0);
  }
  const T size = hypot(z.re, z.im);
  if (!real_isfinite(size)) return complex_make(kNan, kNan);
  // It is 0 on the cut, where the series does not cancel and the fraction does not converge.
  const T clearance = size + z.re;
  C sum = complex_make(0, 0);
  if (size >= 45) {  // 6.12.1
    const C u = complex_reciprocal(z);
    for (int n = 40; n > 0; --n)
      sum = complex_multiply(complex_shift(sum, 1.0), complex_scale(u, -n));
    return special_times_exp(complex_multiply(complex_shift(sum, 1.0), u), complex_negative(z), 0);
  }
  if (clearance < 2) {  // 6.6.2
    for (int n = 20 + (int)(2.5 * size); n > 0; --n) {
      sum = complex_multiply(complex_shift(sum, 1.0 / n), complex_scale(z, -1.0 / n));
    }
    return complex_negative(complex_add(complex_shift(complex_log(z), euler_constant()), sum));
  }
  for (int n = 12 + (int)(200 / clearance); n >= 0; --n) {  // the even part of 6.9.1
    const C carried = complex_scale(sum, (n + 1.0) * (n + 1.0));
    sum = complex_plain_inverse(complex_subtract(complex_shift(z, 2.0 * n + 1), carried));
  }
  return special_times_exp(sum, complex_negative(z), 0);
}

RILL_FUNCTION C special_complex_expi(C z) {
  if (z.im == 0 && z.re <= 0) return complex_make(special_expi(z.re), 0);
  const C mirrored = special_complex_exp1(complex_negative(z));
  return complex_make(-mirrored.re, copysign(kPi, z.im) - mirrored.im);
}

RILL_FUNCTION C special_complex_sici(C z, int is_cosine) {
  const T cut = z.re < 0 && is_cosine != 0 ? copysign(kPi, z.im) : 0.0;
  if (z.im == 0) {
    if (z.re == 0 && is_cosine != 0) return complex_make(-kInfinity, kNan);
    return complex_make(special_sici(is_cosine != 0 ? fabs(z.re) : z.re, is_cosine), cut);
  }
  if (complex_rough_size(z) < 2) {  // 6.6.5 and 6.6.6
    C sum = complex_make(0, 0);
    for (int n = 25 - is_cosine; n > 1; n -= 2) {
      sum = complex_shift(sum, 1.0 / n);
      sum = complex_multiply(sum, complex_scale(square_of(z), -1.0 / (n * (n - 1))));
    }
    if (is_cosine == 0) return complex_multiply(z, complex_shift(sum, 1.0));
    return complex_add(complex_shift(complex_log(z), euler_constant()), sum);
  }
  const T side = z.re < 0 ? -1.0 : 1.0;
  const C turned = complex_make(-side * z.im, fabs(z.re));
  const C one = complex_scale(special_complex_exp1(turned), 0.5);  // 6.5.5 and 6.5.6
  const C other = complex_scale(special_complex_exp1(complex_negative(turned)), 0.5);
  if (is_cosine != 0) return complex_make(-one.re - other.re, cut - (one.im + other.im));
  return complex_scale(complex_shift(complex_over_i(complex_subtract(one, other)), kPi / 2), side);
}

// The arithmetic-geometric mean of 1 and sqrt(rest), where rest = 1 - m. *shortfall gets the sum of
// 19.8.6, which is 1 - E(m) / K(m).
RILL_FUNCTION T special_elliptic_mean(T m, T rest, T* shortfall) {
  T arithmetic = 1;
  T geometric = sqrt(rest);
  T gap_squared = m;
  T weight = 0.5;
  *shortfall = m / 2;
  for (int i = 0; i < 16 && fabs(arithmetic - geometric) > 1e-17 * arithmetic; ++i) {
    const bool is_last = fabs(arithmetic - geometric) < 1e-8 * arithmetic;
    const T mean = (arithmetic + geometric) / 2;
    const T gap = gap_squared / (4 * mean);
    gap_squared = gap * gap;
    weight *= 2;
    *shortfall += weight * gap_squared;
    if (is_last) return mean;
    geometric = sqrt(arithmetic * geometric);
    arithmetic = mean;
  }
  return arithmetic;
}

RILL_FUNCTION T special_ellipk(T m) {
  if (!(m < 1 && m > -kInfinity)) return m == 1 ? kInfinity : m < 0 ? 0.0 : kNan;
  T unused = 0;
  return kPi / 2 / special_elliptic_mean(0.0, 1 - m, &unused);
}

RILL_FUNCTION T special_ellipe(T m) {
  if (!(m < 1 && m > -kInfinity)) return m == 1 ? m : m < 0 ? kInfinity : kNan;
  // 19.7.2 makes the parameter positive.
  const T factor = m < 0 ? sqrt(1 - m) : 1.0;
  const T rest = m < 0 ? 1 / (1 - m) : 1 - m;
  if (m < 0) m = -m / (1 - m);
  T shortfall = 0;
  const T first_kind = kPi / 2 / special_elliptic_mean(m, rest, &shortfall);
  if (m <= 0.5) return factor * first_kind * (1 - shortfall);
  // Legendre's relation (19.7.1) has no terms that cancel near 1.
  const T mean = special_elliptic_mean(rest, m, &shortfall);
  return factor * (mean + first_kind * shortfall);
}
