// The gamma function, its logarithmic derivative, and the beta function.

// The coefficients of Stirling's series (5.11.1). Eight are enough from 10 on.
RILL_FUNCTION T stirling_term(int i) {
  const T terms[8] = {1.0 / 12,   -1.0 / 360,      1.0 / 1260, -1.0 / 1680,
                      1.0 / 1188, -691.0 / 360360, 1.0 / 156,  -3617.0 / 122400};
  return terms[i];
}

// log(gamma(x)) less Stirling's formula.
RILL_FUNCTION T stirling_rest(T x) {
  const T u = 1 / x;
  T sum = 0;
  RILL_UNROLL
  for (int i = 7; i >= 0; --i) sum = sum * (u * u) + stirling_term(i);
  return sum * u;
}

// log(gamma(x + d) / (gamma(x) x^d)) for x and x + d from 10 on. Its error shrinks with d, since
// the two series are subtracted as a divided difference.
RILL_FUNCTION T special_log_gamma_ratio(T x, T d) {
  const T u = 1 / x;
  const T w = 1 / (x + d);
  T sum = 0;
  T slope = 0;
  RILL_UNROLL
  for (int i = 7; i >= 0; --i) {
    slope = slope * (w * w) + sum;
    sum = sum * (u * u) + stirling_term(i);
  }
  const T rests = -(d * u) * w * (sum + w * (u + w) * slope);
  return x * special_log1p_less(d * u) + (d - 0.5) * log1p(d * u) + rests;
}

RILL_FUNCTION T special_gamma(T x) {
  if (is_gamma_pole(x)) return x == 0 ? 1 / x : kNan;
  if (!(x < 172)) return x * kLargest;
  const T size = fabs(x);
  if (size <= 24) {
    const int whole = (int)rint(x);
    const T t = x - whole;
    T product = 1;
    for (int i = 1; i < whole; ++i) product *= t + i;
    for (int i = whole; i < 1; ++i) product *= t + i;
    const T inverse = 1 + t * fit_gamma(t);
    return whole >= 1 ? product / inverse : 1 / (product * inverse);
  }
  if (size > 200) return 0 * special_sin_pi(x);
  // The power comes in two halves, since it overflows before the result does.
  const T root = pow(size, size / 2 - 0.25);
  const T rest = sqrt(2 * kPi) * exp(stirling_rest(size)) * (root * exp(-size));
  return x > 0 ? rest * root : kPi / (special_sin_pi(x) * size * rest) / root;
}

// log(gamma(1 + x)) for x from 0 to 1, to its last digits near 0.
RILL_FUNCTION T log_gamma_above_one(T x) {
  const T t = x < 0.5 ? x : x - 1;
  return (x < 0.5 ? 0.0 : log(x)) - log1p(t * fit_gamma(t));
}

RILL_FUNCTION T special_digamma(T x) {
  if (is_gamma_pole(x)) return x == 0 ? -1 / x : kNan;
  if (fabs(x + 0.5) < 0.125) return fit_past_negative_digamma_root(x) * fit_negative_digamma(x);
  T sum = 0;
  if (x < 0) {  // 5.5.4
    sum = -kPi * cos_pi(x) / special_sin_pi(x);
    x = 1 - x;
  }
  if (x < 1) return (fit_past_digamma_root(x + 1) * fit_digamma(x + 1) - 1 / x) + sum;
  if (x < 10) {
    T steps = 0;
    while (x > 2) {
      x -= 1;
      steps += 1 / x;
    }
    return (fit_past_digamma_root(x) * fit_digamma(x) + steps) + sum;
  }
  const T u = 1 / x;
  T series = 0;
  RILL_UNROLL
  for (int i = 7; i >= 0; --i) series = (series + (2 * i + 1) * stirling_term(i)) * (u * u);
  return (log(x) - (u / 2 + series)) + sum;
}

// sin(pi z) and cos(pi z), each divided by exp(pi |Im z|) / 2.
RILL_FUNCTION C damped_sin_pi(C z) {
  const T less = expm1(-2 * kPi * fabs(z.im));
  return complex_make(special_sin_pi(z.re) * (2 + less), cos_pi(z.re) * copysign(less, z.im));
}

RILL_FUNCTION C damped_cos_pi(C z) {
  const T less = expm1(-2 * kPi * fabs(z.im));
  return complex_make(cos_pi(z.re) * (2 + less), -special_sin_pi(z.re) * copysign(less, z.im));
}

// For Re z from 0 on, gamma(z) is the exponential of the result, divided by *divisor.
RILL_FUNCTION C special_stirling(C z, C* divisor) {
  *divisor = complex_make(1, 0);
  for (; z.re * z.re + z.im * z.im < 100; z.re += 1) *divisor = complex_multiply(*divisor, z);
  const C u = complex_reciprocal(z);
  C sum = complex_make(0, 0);
  for (int i = 7; i >= 0; --i) {
    sum = complex_shift(complex_multiply(sum, complex_multiply(u, u)), stirling_term(i));
  }
  const C lead = complex_multiply(complex_shift(z, -0.5), complex_shift(complex_log(z), -1.0));
  return complex_add(lead, complex_shift(complex_multiply(sum, u), (log(2 * kPi) - 1) / 2));
}

RILL_FUNCTION C special_complex_gamma(C z) {
  if (!complex_is_finite(z) || (z.im == 0 && is_gamma_pole(z.re))) return complex_make(kNan, kNan);
  if (z.im == 0) return complex_make(special_gamma(z.re), z.im);
  C divisor;
  const C exponent = special_stirling(z.re < 0 ? complex_make(1 - z.re, -z.im) : z, &divisor);
  if (z.re >= 0) return special_times_exp(complex_reciprocal(divisor), exponent, 0);
  const C factor = complex_divide(complex_scale(divisor, 2 * kPi), damped_sin_pi(z));  // 5.5.3
  return special_times_exp(factor, complex_shift(complex_negative(exponent), -kPi * fabs(z.im)), 0);
}

RILL_FUNCTION C special_complex_digamma(C z) {
  if (z.im == 0 && is_gamma_pole(z.re)) return complex_make(kNan, kNan);
  if (z.im == 0) return complex_make(special_digamma(z.re), z.im);
  C sum = complex_make(0, 0);
  if (z.re < 0) {
    sum = complex_scale(complex_divide(damped_cos_pi(z), damped_sin_pi(z)), kPi);
    z = complex_make(1 - z.re, -z.im);
  }
  for (; z.re * z.re + z.im * z.im < 100; z.re += 1) sum = complex_add(sum, complex_reciprocal(z));
  const C u = complex_reciprocal(z);
  C series = complex_make(0, 0);
  for (int i = 7; i >= 0; --i) {
    series = complex_shift(series, (2 * i + 1) * stirling_term(i));
    series = complex_multiply(series, complex_multiply(u, u));
  }
  series = complex_add(series, complex_scale(u, 0.5));
  return complex_subtract(complex_subtract(complex_log(z), series), sum);
}

// For positive arguments whose sum is below 170. The last factor undoes the rounding of that sum.
RILL_FUNCTION T beta_by_gammas(T least, T most) {
  const T sum = least + most;
  const T ratio = special_gamma(most) / special_gamma(sum);
  return ratio * special_gamma(least) * (1 - real_sum_error(least, most) * log(sum));
}

RILL_FUNCTION T special_positive_betaln(T a, T b) {
  const T least = real_smaller(a, b);
  const T most = real_larger(a, b);
  if (most == kInfinity) return least == kInfinity ? kNan : -kInfinity;
  const T ratio = least / most;
  if (least < 1e-20) return log1p(ratio) - log(least);
  if (most < 10) return log(beta_by_gammas(least, most));
  if (least < 10) {
    return log(special_gamma(least)) - special_log_gamma_ratio(most, least) - least * log(most);
  }
  const T rests = stirling_rest(least) + stirling_rest(most) - stirling_rest(least + most);
  return (log(2 * kPi / most) / 2 + rests) + (least - 0.5) * log(ratio / (1 + ratio)) -
         most * log1p(ratio);
}

RILL_FUNCTION T special_positive_beta(T a, T b) {
  if (a + b < 170 && real_smaller(a, b) > 1e-20) {
    return beta_by_gammas(real_smaller(a, b), real_larger(a, b));
  }
  return real_smaller(a, b) <= 1e-20 ? 1 / a + 1 / b : exp(special_positive_betaln(a, b));
}

// B(a, b), or the logarithm of its size. Reflection (5.5.3) makes the arguments positive.
RILL_FUNCTION T special_any_beta(T a, T b, bool takes_log) {
  if (is_gamma_pole(a) ? false : is_gamma_pole(b) || b < a) {
    const T first = b;
    b = a;
    a = first;
  }
  if (fabs(a) < 10 && fabs(a) > 1e-20 && !is_gamma_pole(a) && b >= 20 && b < kInfinity) {
    // The other ways would round terms of the size of log(b), which may then cancel.
    const T lead = special_gamma(a) * exp(-special_log_gamma_ratio(b, a));
    if (takes_log) return log(fabs(lead)) - a * log(b);
    const T root = pow(b, -a / 2);
    return lead * root * root;
  }
  T factor = 1;
  bool inverts = false;
  if (is_gamma_pole(a)) {
    // A pole of gamma(a + b) may cancel that of gamma(a).
    if (!(is_whole(b) && a + b < 1 && a > -kInfinity)) return kInfinity;
    factor = parity_sign(b);
    if (b <= 0) return takes_log ? kInfinity : factor * kInfinity;
    a = 1 - (a + b);
  } else if (real_unordered(a, b)) {
    return kNan;
  } else if (a < 0 && b == kInfinity) {
    return takes_log ? kInfinity : copysign(kInfinity, special_sin_pi(a));
  } else if (a < 0) {
    const T sum = a + b;
    const T sine = special_sin_pi(a);
    inverts = b < 0 || sum > 0;
    if (sum > 0) {
      factor = kPi / (sine * b);
      b = sum;
    } else {
      // As in SciPy, a sum that rounds to a pole is one, unless it has lost an argument altogether.
      const bool vanishes = is_whole(sum) && sum != a;
      factor = (vanishes ? 0.0 : sin_pi_of_sum(a, b)) / sine;
      if (factor == 0) return takes_log ? -kInfinity : factor;
      if (b < 0) factor *= kPi / (special_sin_pi(b) * (1 - sum));
      if (b < 0) b = 1 - b;
    }
    a = 1 - (inverts ? a : sum);
  }
  if (!takes_log) {
    const T value = special_positive_beta(a, b);
    if (value >= kSmallestNormal) return inverts ? factor / value : factor * value;
  }
  const T value = special_positive_betaln(a, b);
  const T logarithm = log(fabs(factor)) + (inverts ? -value : value);
  return takes_log ? logarithm : copysign(exp(logarithm), factor);
}

RILL_FUNCTION T special_beta(T a, T b) { return special_any_beta(a, b, false); }
RILL_FUNCTION T special_betaln(T a, T b) { return special_any_beta(a, b, true); }

RILL_FUNCTION T special_binom(T n, T k) {
  if (real_unordered(n, k) || (n < 0 && is_whole(n)) || k == kInfinity) return kNan;
  if (is_whole(k)) {
    if (is_whole(n) && k > n / 2) k = n - k;
    if (k < 0) return 0;
    if (k <= 32) {
      // Each partial product is a binomial coefficient, so whole ones stay exact.
      T product = 1;
      for (int i = 1; i <= (int)k; ++i) {
        const T factor = n - (i - 1);
        product = fabs(product * factor) < kLargest ? product * factor / i : product / i * factor;
      }
      return product;
    }
  }
  if (n == kInfinity) return is_whole(k) ? n : k < -1 ? 0.0 : kNan;
  if (fabs(k) < 10 && n >= 20) {
    const T root = pow(n - k + 1, k / 2);
    return exp(special_log_gamma_ratio(n - k + 1, k)) / special_gamma(k + 1) * root * root;
  }
  if (k < 0 && !is_gamma_pole(n - k + 1)) {
    return -special_beta(n + 1, -k) * special_sin_pi(k) / kPi;
  }
  if (k > n && k > 0) return special_beta(n + 1, k - n) * sin_pi_of_sum(k, -n) / kPi;
  const T beta = special_beta(n - k + 1, k + 1);
  if (n > 0 && fabs(beta) < kSmallestNormal)
    return exp(-special_betaln(n - k + 1, k + 1) - log1p(n));
  return 1 / (n + 1) / beta;
}
