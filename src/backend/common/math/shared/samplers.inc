// float64 only: the distributions that are drawn by rejection. The bits of `seed` start a sequence
// of the element's own, so it takes as many rounds as it needs. Each loop ends for any parameters.

// Above 0 and below 1, by SplitMix64 (Steele, Lea and Flood, 2014).
RILL_FUNCTION T sample_unit(u64* state) {
  *state += 0x9E3779B97F4A7C15U;
  u64 bits = (*state ^ *state >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return ((T)((bits ^ bits >> 31) >> 12) + (T)0.5) * kEpsilon;
}

// log1p(t) less the first three terms of its series.
RILL_FUNCTION T sample_log_tail(T t) {
  if (fabs(t) > (T)0.01) return log1p(t) - t * (1 - t * ((T)0.5 - t / 3));
  return t * t * t * t * (t * ((T)0.2 - t * ((T)1 / 6 - t / 7)) - (T)0.25);
}

// Marsaglia and Tsang (2000), with the terms that cancel in their test taken out.
RILL_FUNCTION T real_sample_gamma(T seed, T shape) {
  if (!(shape > 0 && shape < kInfinity)) return shape;
  u64 state = real_to_bits(seed);
  const T centre = (shape < 1 ? shape + 1 : shape) - (T)1 / 3;
  const T shrink = shape < 1 ? exp(log(sample_unit(&state)) / shape) : (T)1;
  for (;;) {
    const T x = 2 * sample_unit(&state) - 1;
    const T y = 2 * sample_unit(&state) - 1;
    const T radius = x * x + y * y;
    if (radius >= 1) continue;
    const T z = x * sqrt(-2 * log(radius) / radius);
    const T t = z / (3 * sqrt(centre));
    if (t <= -1) continue;
    const T u = sample_unit(&state);
    if (u < 1 - (T)0.0331 * z * z * z * z || log(u) < 3 * sample_log_tail(t) * centre) {
      return centre * ((1 + t) * (1 + t) * (1 + t)) * shrink;
    }
  }
}

// The log of the Poisson probability of `count`, which is `excess` above the mean, in Loader's form
// (2000). Plain logs of factorials would lose every digit for a large mean.
RILL_FUNCTION T sample_log_poisson(T count, T mean, T excess) {
  if (count < 16) {
    T factorial = 1;
    for (int i = 2; i <= (int)count; ++i) factorial *= (T)i;
    return count * log(mean) - mean - log(factorial);
  }
  const T v = excess / (count + mean);
  T series = 0;
  for (int odd = 15; odd > 1; odd -= 2) series = (series + 1 / (T)odd) * v * v;
  const T deviance =
      fabs(v) < (T)0.1 ? (excess + 2 * series * count) * v : count * log(count / mean) - excess;
  const T w = 1 / (count * count);
  const T stirling = ((T)1 / 12 - w * ((T)1 / 360 - w * ((T)1 / 1260 - w / 1680))) / count;
  return -deviance - stirling - log(2 * kPi * count) / 2;
}

// Inverts a distribution in which k + 1 is (rate - k * decay) / (k + 1) times as likely as k.
RILL_FUNCTION T sample_small_count(u64* state, T chance_of_zero, T rate, T decay, T most) {
  for (;;) {
    T rest = sample_unit(state);
    T chance = chance_of_zero;
    for (int k = 0; (T)k <= most && chance > 0; ++k) {
      if (rest <= chance) return (T)k;
      rest -= chance;
      chance *= (rate - (T)k * decay) / (T)(k + 1);
    }
  }
}

// Hoermann's transformed rejection, PTRS (1993).
RILL_FUNCTION T real_sample_poisson(T seed, T mean) {
  if (!(mean > 0 && mean < kInfinity)) return mean;
  u64 state = real_to_bits(seed);
  if (mean < 10) return sample_small_count(&state, exp(-mean), mean, (T)0, kInfinity);
  const T slope = (T)0.931 + (T)2.53 * sqrt(mean);
  const T bend = (T)0.02483 * slope - (T)0.059;
  for (;;) {
    const T u = sample_unit(&state) - (T)0.5;
    const T v = sample_unit(&state);
    const T edge = (T)0.5 - fabs(u);
    const T count = floor((2 * bend / edge + slope) * u + (T)0.43 + mean);
    if (edge >= (T)0.07 && v <= (T)0.9277 - (T)3.6224 / (slope - 2)) return count;
    const T hat = ((T)1.1239 + (T)1.1328 / (slope - (T)3.4)) / (bend / (edge * edge) + slope);
    if (count >= 0 && log(v * hat) <= sample_log_poisson(count, mean, count - mean)) return count;
  }
}

// Up to a constant, the log of the chance that `count` of `total` fall in a class with that mean.
RILL_FUNCTION T sample_log_binomial(T count, T total, T mean) {
  return sample_log_poisson(count, mean, count - mean) +
         sample_log_poisson(total - count, total - mean, mean - count);
}

// Hoermann's BTRS (1993), for a p of at most a half.
RILL_FUNCTION T real_sample_binomial(T seed, T trials, T p) {
  if (!(trials > 0 && trials < kInfinity && p > 0 && p <= (T)0.5)) return 0;
  u64 state = real_to_bits(seed);
  const T mean = trials * p;
  if (mean < 10) {
    return sample_small_count(&state, exp(trials * log1p(-p)), mean / (1 - p), p / (1 - p), trials);
  }
  const T deviation = sqrt(mean * (1 - p));
  const T slope = (T)1.15 + (T)2.53 * deviation;
  const T bend = (T)0.0248 * slope + (T)0.01 * p - (T)0.0873;
  for (;;) {
    const T u = sample_unit(&state) - (T)0.5;
    const T v = sample_unit(&state);
    const T edge = (T)0.5 - fabs(u);
    const T count = floor((2 * bend / edge + slope) * u + (T)0.5 + mean);
    if (count < 0 || count > trials) continue;
    if (edge >= (T)0.07 && v <= (T)0.92 - (T)4.2 / slope) return count;
    const T hat = ((T)2.83 + (T)5.1 / slope) * deviation / (bend / (edge * edge) + slope);
    const T peak = sample_log_binomial(floor(mean + p), trials, mean);
    if (log(v * hat) <= sample_log_binomial(count, trials, mean) - peak) return count;
  }
}

// Stadlober's ratio of uniforms (1990), for `marked` and `taken` of at most half the total.
RILL_FUNCTION T sample_marked(u64* state, T marked, T taken, T total) {
  const T share = marked / total;
  const T mean = taken * share;
  const T variance = mean * (1 - share) * (total - taken) / (total - 1);
  const T width = (T)1.7155277699214135 * sqrt(variance + (T)0.5) + (T)0.8989161620588988;
  // The first round weighs the mode, so that a kernel holds one copy of this code.
  T count = floor((taken + 1) * (marked + 1) / (total + 2));
  T peak = kNan;
  for (T u = 1;;) {
    const T weight = sample_log_binomial(count, marked, mean) +
                     sample_log_binomial(taken - count, total - marked, taken - mean);
    if (2 * log(u) <= weight - peak) return count;
    if (real_isnan(peak)) peak = weight;
    do {
      u = sample_unit(state);
      count = floor(width * (sample_unit(state) - (T)0.5) / u + (T)0.5 + mean);
    } while (count < 0 || count > marked || count > taken);
  }
}

RILL_FUNCTION T real_sample_hypergeometric(T seed, T good, T bad, T taken) {
  const T total = good + bad;
  if (!(good >= 0 && bad >= 0 && taken >= 0 && taken <= total && total <= 2 / kEpsilon)) return 0;
  u64 state = real_to_bits(seed);
  const T rarer = real_smaller(good, bad);
  const T fewer = real_smaller(taken, total - taken);
  const T found = rarer >= 1 && fewer >= 1 ? sample_marked(&state, rarer, fewer, total) : (T)0;
  const T good_found = good <= bad ? found : fewer - found;
  return fewer == taken ? good_found : good - good_found;
}

// Devroye's method (1986), from a Pareto distribution that is cut off at 2^63.
RILL_FUNCTION T real_sample_zipf(T seed, T exponent) {
  if (!(exponent > 1)) return 1;
  u64 state = real_to_bits(seed);
  const T decay = 1 - exponent;
  const T reach = expm1(decay * 63 * kLn2);
  const T first = expm1(decay * kLn2);
  for (;;) {
    const T count = floor(exp(log1p(sample_unit(&state) * reach) / decay));
    if (sample_unit(&state) * count * expm1(decay * log1p(1 / count)) >= first) return count;
  }
}

// The tangent of half a von Mises angle, by Best and Fisher (1979). In that form their wrapped
// Cauchy distribution is a plain one, and no concentration loses digits.
RILL_FUNCTION T real_sample_von_mises(T seed, T concentration) {
  if (!(concentration >= 0)) return kNan;
  if (concentration > kLargest / 4) return 0;
  u64 state = real_to_bits(seed);
  const T least = (T)0.5 + (T)0.25 / (hypot((T)0.5, concentration) + concentration);
  const T spread = sqrt(least / (least + 2 * concentration));
  for (;;) {
    const T x = sample_unit(&state);
    const T y = 2 * sample_unit(&state) - 1;
    if (x * x + y * y >= 1) continue;
    const T tangent = spread * y / x;
    const T level = least + 2 * concentration * (tangent * tangent / (1 + tangent * tangent));
    if (sample_unit(&state) <= level * exp(1 - level)) return tangent;
  }
}
