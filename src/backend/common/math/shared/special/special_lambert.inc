// Lambert's W, by Halley's iteration.

// 4.13.6, in the root p of 2 (e z + 1).
RILL_FUNCTION C lambert_branch_series(C p) {
  const T terms[7] = {-1, 1, -1.0 / 3, 11.0 / 72, -43.0 / 540, 769.0 / 17280, -221.0 / 8505};
  C sum = complex_make(0, 0);
  RILL_UNROLL
  for (int i = 6; i >= 0; --i) sum = complex_shift(complex_multiply(sum, p), terms[i]);
  return sum;
}

// For z in the upper half of the plane.
RILL_FUNCTION C special_upper_lambertw(C z, T branch) {
  const T e = exp(1.0);
  // z + 1 / e, with what a double lacks of that.
  const C past = complex_shift(complex_shift(z, 0.36787944117144233), -1.2428753672788363e-17);
  const C root = complex_scale(complex_sqrt(past), sqrt(e));
  C w;
  if ((branch == 0 || branch == -1) && complex_rough_size(past) < 0.3) {
    w = lambert_branch_series(complex_scale(root, branch == 0 ? sqrt(2.0) : -sqrt(2.0)));
    if (complex_rough_size(root) < 0.005) return w;
  } else if (branch != 0) {  // 4.13.10
    w = complex_add(complex_log(z), complex_make(0, 2 * kPi * branch));
    w = complex_subtract(w, complex_log(w));
    if (fabs(branch) > 1e9) return w;
  } else if (complex_rough_size(z) < 0.1) {
    w = z;
  } else {
    // The form is Iacono and Boyd's (2017). It is exact at 0, and has the slope at the branch
    // point.
    const C top = complex_shift(complex_scale(root, 1.15), 1.0);
    const C bottom =
        complex_shift(complex_scale(complex_log(complex_shift(root, 1.0)), 0.455), 1.0);
    w = complex_shift(complex_scale(complex_log(complex_divide(top, bottom)), 2.036), -1.0);
  }
  for (int i = 0; i < 30; ++i) {
    const C miss = complex_subtract(w, special_times_exp(z, complex_negative(w), 0));
    const C slope = complex_shift(w, 1.0);
    const C bend = complex_divide(complex_shift(w, 2.0), complex_scale(slope, 2.0));
    const C change = complex_divide(miss, complex_subtract(slope, complex_multiply(bend, miss)));
    w = complex_subtract(w, change);
    const T scale = real_smaller(complex_rough_size(w), complex_rough_size(slope));
    if (complex_rough_size(change) <= 1e-7 * real_smaller(scale, 1.0)) break;
  }
  return w;
}

RILL_FUNCTION C special_complex_lambertw(C z, C k) {
  if (real_unordered(z.re, z.im)) return z;
  if (z.re == 0 && z.im == 0) return k.re == 0 ? z : complex_make(-kInfinity, 0);
  if (real_isinf(z.re)) {
    return complex_make(kInfinity,
                        (2 * k.re + (z.re < 0 ? 1 : 0)) * kPi + (z.re < 0 ? -z.im : z.im));
  }
  // As in SciPy, branch -1 is real from -1 / e to 0 for either sign of a zero imaginary part.
  const bool is_between = z.im == 0 && z.re < 0 && z.re > -0.36787944117144233;
  const bool is_below = real_signbit(z.im) && !(is_between && k.re == -1);
  const T branch = is_below ? -k.re : k.re;
  C w = special_upper_lambertw(complex_make(z.re, fabs(z.im)), branch);
  if (is_between && (branch == 0 || branch == -1)) w.im = 0;
  return is_below ? complex_conjugate(w) : w;
}
