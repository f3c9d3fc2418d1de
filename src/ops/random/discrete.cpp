// Distributions of counts. They are drawn as floats, whose cast to int64 saturates.
#include <cmath>

#include "ops/random.hpp"
#include "ops/random/variates.hpp"

namespace rill::ops {
namespace {

// Ten deviations below the largest int64.
constexpr double kLargestMean = 9.223372006484771e18;
constexpr Domain kChanceOfSuccess{kAboveZero, 1, false, "above 0 and at most 1"};

}  // namespace

Array random_binomial(Draw& generator, const Array& n, const Array& p, const Dims& shape) {
  Variates random(generator, shape);
  const Array trials = random.count(n, "n");
  const Array success = random.parameter(p, "p", kProbability);
  return binomial_count(random.seed(), trials, success, 1 - success);
}

Array random_geometric(Draw& generator, const Array& p, const Dims& shape) {
  Variates random(generator, shape);
  const Array success = random.parameter(p, "p", kChanceOfSuccess);
  return cast_step(1 + log(random.uniform()) / log1p(-success), RILL_INT64);
}

Array random_hypergeometric(Draw& generator, const Array& ngood, const Array& nbad,
                            const Array& nsample, const Dims& shape) {
  Variates random(generator, shape);
  const Array good = random.count(ngood, "ngood");
  const Array bad = random.count(nbad, "nbad");
  const Array taken = random.count(nsample, "nsample");
  random.refuse_if([](const auto& a, const auto& b,
                      const auto& n) { return (n - a > b) | (b >= (int64_t{1} << 53) - a); },
                   "ngood + nbad must be at least nsample, and below 2^53", good, bad, taken);
  return cast_step(sample_hypergeometric(random.seed(), good, bad, taken), RILL_INT64);
}

// Kemp (1981): a geometric count whose own parameter is random.
Array random_logseries(Draw& generator, const Array& p, const Dims& shape) {
  Variates random(generator, shape);
  const Array ratio = random.parameter(p, "p", {0, 1 - 0x1p-53, false, "at least 0 and below 1"});
  const Array success = exp(random.uniform() * log1p(-ratio));
  return cast_step(1 + log(random.uniform()) / log1p(-success), RILL_INT64);
}

Array random_negative_binomial(Draw& generator, const Array& n, const Array& p, const Dims& shape) {
  Variates random(generator, shape);
  const Array successes = random.parameter(n, "n", {kAboveZero, kUnbounded, false, "above 0"});
  const Array success = random.parameter(p, "p", kChanceOfSuccess);
  const auto overflows = [](const auto& count, const auto& chance) {
    using ops::sqrt, std::sqrt;
    return (count + 10 * sqrt(count)) * (1 - chance) / chance > kLargestMean;
  };
  random.refuse_if(overflows, "n is too large, or p too small, for int64", successes, success);
  const Array mean = random.gamma(successes) * ((1 - success) / success);
  return cast_step(random.poisson(mean), RILL_INT64);
}

Array random_poisson(Draw& generator, const Array& lam, const Dims& shape) {
  Variates random(generator, shape);
  const Array mean = random.parameter(lam, "lam", {0, kLargestMean, false, "from 0 to 9.2e18"});
  return cast_step(random.poisson(mean), RILL_INT64);
}

Array random_zipf(Draw& generator, const Array& a, const Dims& shape) {
  Variates random(generator, shape);
  const Array exponent = random.parameter(a, "a", {1 + 0x1p-52, kUnbounded, false, "above 1"});
  return cast_step(sample_zipf(random.seed(), exponent), RILL_INT64);
}

}  // namespace rill::ops
