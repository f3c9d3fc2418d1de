// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/random.h>

#include "ops/common.hpp"
#include "ops/random/draw.hpp"

namespace rill::ops {

// `low + (high - low) * u`, for a uniform u from 0 up to but not including 1.
Array random_uniform(Draw& generator, const Array& low, const Array& high, rill_dtype dtype,
    const Dims& shape);

// `mean + deviation * z`, for a standard normal z. In a complex type, each part of z has
// variance 1/2.
Array random_normal(Draw& generator, const Array& mean, const Array& deviation, rill_dtype dtype,
    const Dims& shape);

// Integers from a range. Each value's probability is within 2^-128 of an equal share.
Array random_integers(Draw& generator, const Array& low, const Array& high, bool endpoint,
    rill_dtype dtype, const Dims& shape);

// 0 to `count - 1` in a random order, as int64.
Array random_permutation(Draw& generator, int64_t count);

// A copy of `x` with its slices along an axis in the order that `random_permutation` would give.
Array random_shuffled(Draw& generator, const Array& x, int32_t axis = 0);

// A copy of `x` in which each line along an axis is in a random order of its own.
Array random_permuted(Draw& generator, const Array& x, int32_t axis = -1);

// Positions from 0 to `count - 1`, as int64, in the order in which they are drawn.
Array random_choice(Draw& generator, int64_t count, const Array& p, bool replace,
    const Dims& shape);

// Beta values, whose density from 0 to 1 goes as `x ** (a - 1) * (1 - x) ** (b - 1)`.
Array random_beta(Draw& generator, const Array& a, const Array& b, const Dims& shape);

// Standard Cauchy values, whose density goes as `1 / (1 + x ** 2)`.
Array random_cauchy(Draw& generator, const Dims& shape);

// Chi-square values, each like a sum of `df` squares of standard normal values.
Array random_chisquare(Draw& generator, const Array& df, const Dims& shape);

// Exponential values, whose density goes as `exp(-x / scale)`.
Array random_exponential(Draw& generator, const Array& scale, rill_dtype dtype, const Dims& shape);

// F values, each the ratio of two chi-square values that are divided by their degrees of
// freedom.
Array random_f(Draw& generator, const Array& dfnum, const Array& dfden, const Dims& shape);

// Gamma values, whose density goes as `x ** (alpha - 1) * exp(-x / scale)`.
Array random_gamma(Draw& generator, const Array& alpha, const Array& scale, rill_dtype dtype,
    const Dims& shape);

// Gumbel values, which are `loc - scale * log(e)` for a standard exponential e.
Array random_gumbel(Draw& generator, const Array& loc, const Array& scale, const Dims& shape);

// Laplace values, whose density goes as `exp(-abs(x - loc) / scale)`.
Array random_laplace(Draw& generator, const Array& loc, const Array& scale, const Dims& shape);

// Logistic values, which are below x with probability `sigmoid((x - loc) / scale)`.
Array random_logistic(Draw& generator, const Array& loc, const Array& scale, const Dims& shape);

// Values whose logarithm is normal.
Array random_lognormal(Draw& generator, const Array& mean, const Array& sigma, const Dims& shape);

// Chi-square values of normal values whose means, squared, add up to `nonc`.
Array random_noncentral_chisquare(Draw& generator, const Array& df, const Array& nonc,
    const Dims& shape);

// F values whose numerator is a noncentral chi-square value.
Array random_noncentral_f(Draw& generator, const Array& dfnum, const Array& dfden,
    const Array& nonc, const Dims& shape);

// Pareto values of the second kind, which are above x with probability `(1 + x) ** -a`.
Array random_pareto(Draw& generator, const Array& a, const Dims& shape);

// Values from 0 to 1, which are below x with probability `x ** a`.
Array random_power(Draw& generator, const Array& a, const Dims& shape);

// Rayleigh values, each the length of a vector of two normal values with deviation `scale`.
Array random_rayleigh(Draw& generator, const Array& scale, const Dims& shape);

// Values of Student's t.
Array random_student_t(Draw& generator, const Array& df, const Dims& shape);

// Values whose density rises in a line from `left` to `mode`, and falls in one to `right`.
Array random_triangular(Draw& generator, const Array& left, const Array& mode, const Array& right,
    const Dims& shape);

// Angles from -pi to pi, whose density goes as `exp(kappa * cos(x - mu))`.
Array random_vonmises(Draw& generator, const Array& mu, const Array& kappa, const Dims& shape);

// Wald, or inverse Gaussian, values, whose variance is `mean ** 3 / scale`.
Array random_wald(Draw& generator, const Array& mean, const Array& scale, const Dims& shape);

// Weibull values, which are above x with probability `exp(-x ** a)`.
Array random_weibull(Draw& generator, const Array& a, const Dims& shape);

// The number of successes in `n` trials.
Array random_binomial(Draw& generator, const Array& n, const Array& p, const Dims& shape);

// The number of trials up to and including the first success.
Array random_geometric(Draw& generator, const Array& p, const Dims& shape);

// The number of good items in a sample that is drawn without replacement.
Array random_hypergeometric(Draw& generator, const Array& ngood, const Array& nbad,
    const Array& nsample, const Dims& shape);

// Counts from 1 up, in which the probability of k goes as `p ** k / k`.
Array random_logseries(Draw& generator, const Array& p, const Dims& shape);

// The number of failures before there are `n` successes.
Array random_negative_binomial(Draw& generator, const Array& n, const Array& p, const Dims& shape);

// Poisson counts, which are those of independent events in an interval.
Array random_poisson(Draw& generator, const Array& lam, const Dims& shape);

// Counts from 1 to the largest int64, in which the probability of k goes as `k ** -a`.
Array random_zipf(Draw& generator, const Array& a, const Dims& shape);

// Dirichlet vectors, whose elements are at least 0 and add up to 1.
Array random_dirichlet(Draw& generator, const Array& alpha, const Dims& shape);

// Vectors that count how many of `n` trials fall in each class.
Array random_multinomial(Draw& generator, const Array& n, const Array& pvals, const Dims& shape);

// Vectors that count the items of each color in a sample that is drawn without replacement.
Array random_multivariate_hypergeometric(Draw& generator, const Array& colors, const Array& nsample,
    const Dims& shape);

// Normal vectors with a given mean and covariance. The call waits for the eigenvalues of the
// covariance.
Array random_multivariate_normal(Draw& generator, const Array& mean, const Array& cov,
    double tolerance, const Dims& shape);

}  // namespace rill::ops
