// Bessel functions of orders 0 and 1.

// Re(exp(i (x - pi / 4)) (p + iq)) sqrt(2 / (pi x)), as in 10.17.3, without rounding the phase.
RILL_FUNCTION T special_bessel_wave(T x, T p, T q) {
  return ((p + q) * cos(x) + (p - q) * sin(x)) / (sqrt(kPi) * sqrt(x));
}

RILL_FUNCTION T special_j0(T x) {
  const T size = fabs(x);
  if (size < 1e-4) return 1 - x * x / 4;
  if (size < 5) return fit_j0(x * x);
  const T u = 1 / size;
  return special_bessel_wave(size, fit_p0(u * u), u * fit_q0(u * u));
}

RILL_FUNCTION T special_j1(T x) {
  const T size = fabs(x);
  if (size < 1e-4) return x * (0.5 - x * x / 16);
  if (size < 5) return x * fit_j1(x * x);
  const T u = 1 / size;
  return copysign(1.0, x) * special_bessel_wave(size, u * fit_q1(u * u), -fit_p1(u * u));
}

RILL_FUNCTION T special_y0(T x) {
  if (x < 5) return fit_y0(x * x) + 2 / kPi * log(x) * fit_j0(x * x);
  const T u = 1 / x;
  return special_bessel_wave(x, u * fit_q0(u * u), -fit_p0(u * u));
}

RILL_FUNCTION T special_y1(T x) {
  if (x == 0) return -kInfinity;
  if (x < 5) return x * (fit_y1(x * x) + 2 / kPi * log(x) * fit_j1(x * x)) - 2 / kPi / x;
  const T u = 1 / x;
  return -special_bessel_wave(x, fit_p1(u * u), u * fit_q1(u * u));
}

RILL_FUNCTION T special_i0e(T x) {
  const T size = fabs(x);
  return size < 8 ? fit_i0(x * x) * exp(-size) : fit_far_i0(1 / size) / sqrt(size);
}

RILL_FUNCTION T special_i1e(T x) {
  const T size = fabs(x);
  return size < 8 ? x * fit_i1(x * x) * exp(-size) : copysign(fit_far_i1(1 / size) / sqrt(size), x);
}

// SciPy gives NaN at the infinities.
RILL_FUNCTION T special_i0(T x) {
  if (fabs(x) < 8) return fit_i0(x * x);
  return real_isinf(x) ? kNan : times_exp(special_i0e(x), fabs(x));
}

RILL_FUNCTION T special_i1(T x) {
  if (fabs(x) < 8) return x * fit_i1(x * x);
  return real_isinf(x) ? kNan : times_exp(special_i1e(x), fabs(x));
}

RILL_FUNCTION T special_k0(T x) {
  return x < 1 ? fit_k0(x * x) - log(x) * fit_i0(x * x) : fit_far_k0(1 / x) / sqrt(x) * exp(-x);
}

RILL_FUNCTION T special_k1(T x) {
  if (x == 0) return kInfinity;
  if (x < 1) return 1 / x + x * (fit_k1(x * x) + log(x) * fit_i1(x * x));
  return fit_far_k1(1 / x) / sqrt(x) * exp(-x);
}
