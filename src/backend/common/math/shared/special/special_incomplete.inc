// The regularised incomplete gamma and beta functions. The first is the limit of the second as b
// grows, so they share a continued fraction for the tails and a quadrature for the middle.

// a log(x / a) - (x - a), given the excess x - a.
RILL_FUNCTION T log_of_bell(T a, T x, T excess) {
  return excess > -0.45 * a ? a * special_log1p_less(excess / a) : a * log(x / a) - excess;
}

// The continued fractions need about the root of a steps at the mean, and few from three standard
// deviations on.
RILL_FUNCTION bool is_in_bell(T a, T b, T excess) {
  return real_smaller(a, b) >= 100 && fabs(excess) < 3 * sqrt(a / (1 + a / b));
}

// The probability that (a + b) x - a lies beyond `excess`, on the side away from 0, for an x of the
// beta distribution. b may be infinite.
RILL_FUNCTION T special_bell_tail(T a, T b, T excess) {
  const T deviation = sqrt(a / (1 + a / b));
  const T end = excess < 0 ? -real_smaller(12.5 * deviation, 0.75 * a)
                           : real_smaller(12.5 * deviation, 0.75 * b);
  T sum = 0;
  for (int i = 31; i >= 0; --i) {
    const T point = excess + (end - excess) * fit_gauss_node(i);
    T exponent = a * special_log1p_less(point / a);
    if (b < kInfinity) exponent += b * special_log1p_less(-point / b);
    sum += fit_gauss_weight(i) * exp(exponent) / ((1 + point / a) * (1 - point / b));
  }
  const T rests = stirling_rest(a + b) - stirling_rest(a) - stirling_rest(b);
  return sum * fabs(end - excess) * exp(rests) / (sqrt(2 * kPi) * deviation);
}

// I_x(a, b) divided by x^a y^b / B(a, b), with y = 1 - x and shortfall = a - (a + b) x. It is the
// even part of 8.17.22, whose terms do not cancel below the mean, summed by Steed's method.
RILL_FUNCTION T special_beta_fraction(T a, T bx, T x, T y, T shortfall) {
  T inverse = (a + 1) / (shortfall + 1);
  T term = inverse;
  T sum = term;
  for (int i = 1; i < 2000 && fabs(term) > kEpsilon / 8 * sum; ++i) {
    const T m = (T)i;
    const T width = a + (2 * m - 1);
    const T fall = m * ((bx - m * x) / width);
    // The first denominator has been divided by a, which may be tiny.
    const T rise = (i == 1 ? 1.0 : a + (m - 1)) * (((a + (m - 1)) * x + bx) / width);
    const T bottom = m + fall + (a + m) / (width + 2) * (shortfall + 1 + m * (1 + y));
    const T link = rise * inverse * fall;
    inverse = 1 / (bottom + link);
    term *= -link * inverse;
    sum += term;
  }
  return sum;
}

// Q(a, x) divided by x^a exp(-x) / gamma(a), by the even part of 8.9.2.
RILL_FUNCTION T special_gamma_fraction(T a, T x) {
  T inverse = 1 / ((x - a) + 1);
  T term = inverse;
  T sum = term;
  for (int i = 1; i < 2000 && fabs(term) > kEpsilon / 16 * sum; ++i) {
    const T link = i * ((a - i) * inverse);
    inverse = 1 / ((x - a) + (2 * i + 1) + link);
    term *= -link * inverse;
    sum += term;
  }
  return sum;
}

// x^a exp(-x) / gamma(a + 1).
RILL_FUNCTION T special_poisson_weight(T a, T x) {
  if (a >= 10) return exp(log_of_bell(a, x, x - a) - stirling_rest(a)) / (sqrt(2 * kPi) * sqrt(a));
  const T factorial = a < 1 ? special_gamma(a + 1) : a * special_gamma(a);
  return (x < 700 ? pow(x, a) * exp(-x) : exp(a * log(x) - x)) / factorial;
}

// P(a, x), or else Q(a, x).
RILL_FUNCTION T special_gammainc(T a, T x, int is_upper) {
  if (!(a >= 0 && x >= 0) || (a == x && (a == 0 || a == kInfinity))) return kNan;
  bool found_upper = x >= a;
  T tail = 0;
  if (a == 0 || x == 0 || a == kInfinity || x == kInfinity) {
    tail = 0;
  } else if (a < 1 && x < 1) {  // 8.7.1, whose first term may be close to 1
    T series = 0;
    for (int n = 19; n > 0; --n) series = (series + 1 / (a + n)) * (-x / n);
    const T exponent = a * log(x) - log_gamma_above_one(a);
    const T lead = pow(x, a) / special_gamma(a + 1);
    return is_upper != 0 ? -expm1(exponent) - lead * a * series : lead * (1 + a * series);
  } else if (is_in_bell(a, kInfinity, x - a)) {
    tail = special_bell_tail(a, kInfinity, x - a);
  } else {
    tail =
        special_poisson_weight(a, x) * (found_upper ? a * special_gamma_fraction(a, x)
                                                    : special_beta_fraction(a, x, 0.0, 1.0, a - x));
  }
  return found_upper == (is_upper != 0) ? tail : 1 - tail;
}

// x^a y^b / (a B(a, b)). The smaller of x and y is exact.
RILL_FUNCTION T special_binomial_weight(T a, T b, T x, T y, T excess) {
  if (a >= 10 && b >= 10) {
    const T rests = stirling_rest(a + b) - stirling_rest(a) - stirling_rest(b);
    const T exponent = log_of_bell(a, (a + b) * x, excess) + log_of_bell(b, (a + b) * y, -excess);
    return exp(exponent + rests) / (sqrt(2 * kPi) * sqrt(a) * sqrt(1 + a / b));
  }
  const T log_x = x < y ? log(x) : log1p(-y);
  const T log_y = y < x ? log(y) : log1p(-x);
  if (a < 10 && b < 10) return exp(a * log_x + b * log_y) / (a * special_positive_beta(a, b));
  const T least = real_smaller(a, b);
  const T most = real_larger(a, b);
  const T exponent = a < b ? a * log(b * x) + b * log_y : b * log(a * y) + a * log_x;
  return exp(exponent + special_log_gamma_ratio(most, least)) / special_gamma(least + 1) * least /
         a;
}

// 1 - I_y(b, a) for b below 1 and a small (a + b) y, by 8.17.7. It shrinks with b.
RILL_FUNCTION T special_beta_complement(T a, T b, T y) {
  T exponent = -log_gamma_above_one(b);
  T raised = a;
  while (raised < 10) {
    exponent -= log1p(b / raised);
    raised += 1;
  }
  exponent += special_log_gamma_ratio(raised, b) + b * log(raised * y);
  T power = 1;
  T series = 0;
  for (int n = 1; n < 60 && fabs(power) > kEpsilon / 16 * fabs(series); ++n) {
    power *= (n - a) * y / n;
    series += power / (b + n);
  }
  return -expm1(exponent) - exp(exponent) * b * series;
}

RILL_FUNCTION T special_betainc(T a, T b, T x) {
  if (!(a >= 0 && b >= 0 && x >= 0 && x <= 1) || (a == b && (a == 0 || a == kInfinity)))
    return kNan;
  if (x == 0 || x == 1) return x;
  if (a == 0 || b == kInfinity) return 1;
  if (b == 0 || a == kInfinity) return 0;
  const T y = 1 - x;
  const T sum = a + b;
  const T excess = fma(x, sum, -a) + x * real_sum_error(a, b);
  if (is_in_bell(a, b, excess)) {
    const T tail = special_bell_tail(a, b, excess);
    return excess < 0 ? tail : 1 - tail;
  }
  if (b < 1 && y < 0.5 && sum * y < 1) return special_beta_complement(a, b, y);
  if (excess < 0.5) {
    return special_binomial_weight(a, b, x, y, excess) *
           special_beta_fraction(a, b * x, x, y, -excess);
  }
  return 1 - special_binomial_weight(b, a, y, x, -excess) *
                 special_beta_fraction(b, a * y, y, x, excess);
}
