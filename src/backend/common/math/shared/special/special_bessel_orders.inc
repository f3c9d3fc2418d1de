// Bessel functions of any real order. J is I at an imaginary argument, so one set of methods serves
// both. Their work grows with the order, and for large orders integrals take over on the real axis.
//
// In the methods, z is in the first quadrant, and `phase` multiplies the result before it can
// overflow.

// I by 10.25.2.
RILL_FUNCTION C special_bessel_series(T v, C z, C phase) {
  const C quarter = complex_scale(square_of(z), 0.25);
  C term = complex_make(1, 0);
  C sum = term;
  for (int n = 1; n < 200; ++n) {
    term = complex_scale(complex_multiply(term, quarter), 1 / (n * (v + n)));
    sum = complex_add(sum, term);
    // A term grows again where v + n is close to 0.
    if (complex_rough_size(term) < (v + n > 0 ? 1e-17 : 1e-34) * complex_rough_size(sum)) break;
  }
  const C turned = complex_multiply(phase, turn_by_pi(v * (atan2(z.im, z.re) / kPi)));
  const T factorial = v < 1 ? special_gamma(v + 1) : v * special_gamma(v);
  const T power = pow(hypot(z.re, z.im) / 2, v);
  return complex_scale(complex_multiply(sum, turned), power / factorial);
}

// I exp(-Re z) by 10.40.5, for |z| of at least 25 and v^2.
RILL_FUNCTION C special_bessel_hankel(T v, C z) {
  const C eighth = complex_divide(complex_make(0.125, 0), z);
  C term = complex_make(1, 0);
  C rising = term;
  C falling = term;
  for (int n = 1; n < 50 && complex_rough_size(term) > 1e-17; ++n) {
    const T odd = 2.0 * n - 1;
    const C ratio = complex_scale(complex_scale(eighth, 2 * v - odd), (2 * v + odd) / n);
    term = complex_multiply(term, ratio);
    falling = complex_add(falling, term);
    rising = n % 2 == 0 ? complex_add(rising, term) : complex_subtract(rising, term);
  }
  const C wave = special_turn(z.im);
  const C echo = complex_multiply(complex_times_i(turn_by_pi(v)), complex_conjugate(wave));
  const C sum = complex_add(complex_multiply(rising, wave),
                            complex_scale(complex_multiply(falling, echo), exp(-2 * z.re)));
  return complex_divide(sum, complex_scale(complex_sqrt(z), sqrt(2 * kPi)));
}

// I exp(-Re z) by recurrence from the least orders, where that is stable.
RILL_FUNCTION C special_bessel_upward(T v, C z) {
  const int steps = (int)v;
  const T start = v - steps;
  const C twice = complex_divide(complex_make(2, 0), z);
  C lower = special_bessel_hankel(start, z);
  C upper = special_bessel_hankel(start + 1, z);
  for (int n = 1; n <= steps; ++n) {
    const C next =
        complex_subtract(lower, complex_multiply(complex_scale(twice, start + n), upper));
    lower = upper;
    upper = next;
  }
  return lower;
}

// K exp(z) / 2^*doublings for |z| from 2 on, with the same of order v + 1 in *above. The least
// orders come from Miller's recurrence for Kummer's U, as Temme (1975) arranged it.
RILL_FUNCTION C special_bessel_k(T v, C z, C* above, int* doublings) {
  const int steps = (int)rint(v);
  const T start = v - steps;
  C ratio = complex_make(0, 0);
  C sum = ratio;
  for (int n = 12 + (int)(400 / (hypot(z.re, z.im) + z.re)); n > 0; --n) {
    const C carried = complex_scale(ratio, (n + 0.5) * (n + 0.5) - start * start);
    ratio =
        complex_plain_inverse(complex_subtract(complex_scale(complex_shift(z, n), 2.0), carried));
    const T weight = ((n - 0.5) - start) * ((n - 0.5) + start) / n;
    sum = complex_multiply(complex_scale(ratio, weight), complex_shift(sum, 1.0));
  }
  const C twice = complex_divide(complex_make(2, 0), z);
  C lower = complex_divide(complex_sqrt(complex_scale(twice, kPi / 4)), complex_shift(sum, 1.0));
  const C gain = complex_shift(complex_scale(ratio, start * start - 0.25), start + 0.5);
  C upper = complex_multiply(lower, complex_shift(complex_divide(gain, z), 1.0));
  *doublings = 0;
  for (int n = 1; n <= steps; ++n) {
    const C next = complex_add(lower, complex_multiply(complex_scale(twice, start + n), upper));
    const bool is_large = complex_rough_size(next) > 0x1p300;
    lower = complex_scale(upper, is_large ? 0x1p-300 : 1.0);
    upper = complex_scale(next, is_large ? 0x1p-300 : 1.0);
    if (is_large) *doublings += 300;
  }
  *above = upper;
  return lower;
}

// I of orders v and, in *above, v + 1, up to a common factor. A trial upward says how far above
// the recurrence must start.
RILL_FUNCTION C special_bessel_downward(T v, C z, C* above) {
  const C twice = complex_divide(complex_make(2, 0), z);
  C before = complex_make(0, 0);
  C current = complex_make(1, 0);
  int n = 1;
  for (; complex_rough_size(current) < 1e10; ++n) {
    const C next = complex_subtract(before, complex_multiply(complex_scale(twice, v + n), current));
    before = current;
    current = next;
  }
  before = complex_make(0, 0);
  current = complex_make(1, 0);
  for (; n > 0; --n) {
    const C next = complex_add(before, complex_multiply(complex_scale(twice, v + n), current));
    before = current;
    current = next;
  }
  *above = before;
  return current;
}

// I, for an order that is no negative integer.
RILL_FUNCTION C special_bessel_i(T v, C z, C phase) {
  const T size = hypot(z.re, z.im);
  const T order = fabs(v);
  const bool keeps_digits = size * size <= 4 * (v + 1) || (size < 25 && size - z.re < 2 && v >= 0);
  if (size <= 2 || (order < 160 && (size <= 3 || keeps_digits))) {
    return special_bessel_series(v, z, phase);
  }
  const C growth = complex_make(z.re, 0);
  if (size >= 25 && size >= v * v) {
    return special_times_exp(complex_multiply(special_bessel_hankel(v, z), phase), growth, 0);
  }
  if (order > 1e5) return complex_make(kNan, kNan);
  const bool rises = size >= 25 && order <= 0.9 * size && v * v * z.re <= size * size;
  C k = complex_make(0, 0);
  C k_above = k;
  int doublings = 0;
  if (v < 0 || !rises) k = special_bessel_k(order, z, &k_above, &doublings);
  C value;
  if (rises) {
    value = special_times_exp(complex_multiply(special_bessel_upward(order, z), phase), growth, 0);
  } else {  // the Wronskian, 10.28.2
    C above;
    const C own = special_bessel_downward(order, z, &above);
    const C cross = complex_add(complex_multiply(own, k_above), complex_multiply(above, k));
    value = complex_divide(complex_multiply(own, phase), complex_multiply(z, cross));
    value = special_times_exp(value, z, -doublings);
  }
  if (v >= 0) return value;
  const C share = complex_scale(complex_multiply(k, phase), 2 / kPi * special_sin_pi(order));
  return complex_add(value, special_times_exp(share, complex_negative(z), doublings));  // 10.27.2
}

// The integral of exp(r (cosh w - 1) + v (sinh w - w)) from 0 along the ray at the angle pi `turn`.
// That is the integrand of 10.9.18 or 10.32.12 about a saddle point, for v from 500 on.
RILL_FUNCTION C special_saddle_ray(C r, T v, T turn) {
  const T square_fall = -complex_multiply(r, turn_by_pi(2 * turn)).re / 2;
  const T cube_fall = -v * cos_pi(3 * turn) / 6;
  T reach = square_fall > 0 ? sqrt(46 / square_fall) : kInfinity;
  if (cube_fall > 0) reach = real_smaller(reach, cbrt(46 / cube_fall));
  const int panels = turn == 0.2 ? 4 : 2;  // that ray crosses the most waves
  const C panel = complex_scale(turn_by_pi(turn), reach / panels);
  C sum = complex_make(0, 0);
  for (int i = 32 * panels - 1; i >= 0; --i) {
    const int whole = i / 32;
    const C w = complex_scale(panel, whole + fit_gauss_node(i % 32));
    C exponent = complex_make(0, 0);
    for (int n = 20; n > 1; --n) {
      exponent = complex_add(exponent, n % 2 == 0 ? r : complex_make(v, 0));
      exponent = complex_multiply(exponent, complex_scale(w, 1.0 / n));
    }
    exponent = complex_multiply(exponent, w);
    const T weight = fit_gauss_weight(i % 32) * exp(exponent.re);
    sum = complex_add(sum, complex_scale(special_turn(exponent.im), weight));
  }
  return complex_multiply(sum, panel);
}

// The same along a path that comes in on one ray and leaves on another.
RILL_FUNCTION C saddle_path(C r, T v, T entry, T departure) {
  return complex_subtract(special_saddle_ray(r, v, departure), special_saddle_ray(r, v, entry));
}

// The order may be negative (10.2.3), but is then no integer.
RILL_FUNCTION T special_large_order_j(T order, T x) {
  const T v = fabs(order);
  const C mixture = order < 0 ? turn_by_pi(v) : complex_make(1, 0);
  const T root = sqrt(fabs(v - x)) * sqrt(v / 2 + x / 2) * sqrt(2.0);
  if (x <= v) {
    const T exponent = root - v * log1p((v - x + root) / x);
    const T j = special_saddle_ray(complex_make(root, 0), v, 5.0 / 12).im / kPi * exp(exponent);
    if (order > 0) return j;
    const T y = -saddle_path(complex_make(-root, 0), v, 1.0, 0.2).re / kPi;
    return mixture.re * j - times_exp(mixture.im * y, -exponent);
  }
  // Far out, the large terms of the phase are left unrounded.
  C wave = special_turn(x < 2 * v ? root - v * atan(root / v) : v * (asin(v / x) - v / (x + root)));
  if (x >= 2 * v)
    wave = complex_multiply(complex_multiply(wave, special_turn(x)), turn_by_pi(-v / 2));
  const C hankel = complex_multiply(wave, saddle_path(complex_make(0, root), v, 1.1, 0.25));
  return complex_multiply(hankel, mixture).im / kPi;
}

RILL_FUNCTION T special_large_order_i(T order, T x) {
  const T v = fabs(order);
  const T root = hypot(v, x);
  const T exponent = root - v * asinh(v / x);
  const T i = times_exp(special_saddle_ray(complex_make(root, 0), v, 0.5).im / kPi, exponent);
  if (order > 0) return i;
  const T twice_k = saddle_path(complex_make(-root, 0), v, 1.0, 0.0).re;
  return i + times_exp(special_sin_pi(v) / kPi * twice_k, -exponent);
}

// I if it is modified, and otherwise J.
RILL_FUNCTION T special_real_bessel(T v, T x, bool is_modified) {
  if (real_isnan(v) || !real_isfinite(x) || (x < 0 && !is_whole(v))) return kNan;
  if (real_isinf(v)) return x < 0 && !is_modified ? kNan : 0.0;
  T factor = x < 0 ? parity_sign(v) : 1.0;
  if (v < 0 && is_whole(v)) {
    v = -v;
    if (!is_modified) factor *= parity_sign(v);
  }
  x = fabs(x);
  if (x == 0 && v >= 0) return v == 0 ? 1.0 : factor * 0;
  if (x == 0) return is_modified ? kInfinity : -special_sin_pi(v) * kInfinity;
  if (fabs(v) >= 500 && x < v * v) {
    return factor * (is_modified ? special_large_order_i(v, x) : special_large_order_j(v, x));
  }
  const C z = is_modified ? complex_make(x, 0) : complex_make(0, x);
  return factor * special_bessel_i(v, z, turn_by_pi(is_modified ? 0.0 : -v / 2)).re;
}

RILL_FUNCTION T special_jv(T v, T x) { return special_real_bessel(v, x, false); }
RILL_FUNCTION T special_iv(T v, T x) { return special_real_bessel(v, x, true); }

// Symmetries (10.11.1, 10.27.6 and 10.34.1) bring z to the first quadrant. As in SciPy, the
// negative axis belongs to the upper half.
RILL_FUNCTION C special_complex_bessel(T v, C z, bool is_modified) {
  if (z.re == 0 && z.im == 0 && v < 0 && !is_whole(v)) return complex_make(kNan, kNan);
  if (z.im == 0 && (z.re >= 0 || is_whole(v))) {
    return complex_make(special_real_bessel(v, z.re, is_modified), 0);
  }
  if (!real_isfinite(v) || !complex_is_finite(z)) return complex_make(kNan, kNan);
  C phase = turn_by_pi(z.re < 0 ? -v : 0.0);
  if (v < 0 && is_whole(v)) {
    v = -v;
    if (!is_modified) phase = complex_scale(phase, parity_sign(v));
  }
  C folded = complex_make(fabs(z.re), fabs(z.im));
  if (!is_modified) {
    folded = complex_make(folded.im, folded.re);
    phase = complex_multiply(complex_conjugate(phase), turn_by_pi(-v / 2));
  }
  const C value = special_bessel_i(v, folded, phase);
  return ((z.re < 0) != (z.im < 0)) == is_modified ? complex_conjugate(value) : value;
}

RILL_FUNCTION C special_complex_jv(C v, C z) { return special_complex_bessel(v.re, z, false); }
RILL_FUNCTION C special_complex_iv(C v, C z) { return special_complex_bessel(v.re, z, true); }
