/* Generated from spec/ by tools/generate. Do not edit. */
/* Counter-based random numbers (Philox4x32-10). One seed gives the same bits, and the same
 * uniform values, integers and permutations, on every backend. Results go where new arrays go,
 * and fuse into what uses them. A distribution's parameters broadcast to the shape, and it gives
 * float64 or int64. Except in `random_uniform` and `random_normal`, the call waits to check a
 * parameter that is an array. */
#ifndef RILL_RANDOM_H
#define RILL_RANDOM_H

#include <rill/types.h>

/* A seed, and a counter that each successful draw raises by one. It belongs to no device, and
 * threads may share it. */
typedef rill_handle rill_generator;

/* A new generator, whose counter is 0.
 *
 * generator: Receives the generator.
 * seed: The seed, which with the counter decides every value. */
RILL_API rill_status rill_generator_create(rill_generator* generator, uint64_t seed);

/* The seed and the counter of a generator.
 *
 * seed: Receives the seed. It may be NULL.
 * counter: Receives the counter. It may be NULL.
 * generator: The generator. */
RILL_API rill_status rill_generator_get_state(uint64_t* seed, uint64_t* counter,
    rill_generator generator);

/* Sets the seed and the counter of a generator, which then repeats the draws from there.
 *
 * generator: The generator.
 * seed: The new seed.
 * counter: The new counter. */
RILL_API rill_status rill_generator_set_state(rill_generator generator, uint64_t seed,
    uint64_t counter);

/* `low + (high - low) * u`, for a uniform u from 0 up to but not including 1.
 *
 * generator: The generator to draw from.
 * low: The lower bound, which broadcasts to the shape. The default is 0. Pass 0 to leave it out.
 * high: The upper bound, which broadcasts to the shape. The default is 1. Pass 0 to leave it
 *     out.
 * dtype: A real float type, which is float64 by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_uniform(rill_array* result, rill_generator generator,
    rill_array low, rill_array high, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* `mean + deviation * z`, for a standard normal z. In a complex type, each part of z has
 * variance 1/2.
 *
 * generator: The generator to draw from.
 * mean: The mean, which broadcasts to the shape. The default is 0. Pass 0 to leave it out.
 * deviation: The standard deviation, which broadcasts to the shape. The default is 1. Pass 0 to
 *     leave it out.
 * dtype: A float or complex type, which is float64 by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_normal(rill_array* result, rill_generator generator,
    rill_array mean, rill_array deviation, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Integers from a range. Each value's probability is within 2^-128 of an equal share.
 *
 * generator: The generator to draw from.
 * low: The least value, which broadcasts to the shape.
 * high: The other end of the range, which broadcasts to the shape.
 * endpoint: Whether the range includes `high`.
 * dtype: bool or an integer type, which is int64 by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_integers(rill_array* result, rill_generator generator,
    rill_array low, rill_array high, bool endpoint, rill_dtype dtype, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* 0 to `count - 1` in a random order, as int64.
 *
 * generator: The generator to draw from.
 * count: The number of values.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_permutation(rill_array* result, rill_generator generator,
    int64_t count, const rill_options* options);

/* A copy of `x` with its slices along an axis in the order that `random_permutation` would give.
 *
 * generator: The generator to draw from.
 * x: The array.
 * axis: The axis to shuffle.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_shuffled(rill_array* result, rill_generator generator,
    rill_array x, int32_t axis, const rill_options* options);

/* A copy of `x` in which each line along an axis is in a random order of its own.
 *
 * generator: The generator to draw from.
 * x: The array.
 * axis: The axis to shuffle along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_permuted(rill_array* result, rill_generator generator,
    rill_array x, int32_t axis, const rill_options* options);

/* Positions from 0 to `count - 1`, as int64, in the order in which they are drawn.
 *
 * generator: The generator to draw from.
 * count: The number of positions to choose from.
 * p: The probability of each position. They add up to 1, and by default are equal. Pass 0 to
 *     leave it out.
 * replace: Whether a position may be drawn again.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_choice(rill_array* result, rill_generator generator, int64_t count,
    rill_array p, bool replace, int32_t rank, const int64_t* shape, const rill_options* options);

/* Beta values, whose density from 0 to 1 goes as `x ** (a - 1) * (1 - x) ** (b - 1)`.
 *
 * generator: The generator to draw from.
 * a: The first shape parameter, which is above 0.
 * b: The second shape parameter, which is above 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_beta(rill_array* result, rill_generator generator, rill_array a,
    rill_array b, int32_t rank, const int64_t* shape, const rill_options* options);

/* Standard Cauchy values, whose density goes as `1 / (1 + x ** 2)`.
 *
 * generator: The generator to draw from.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_cauchy(rill_array* result, rill_generator generator, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* Chi-square values, each like a sum of `df` squares of standard normal values.
 *
 * generator: The generator to draw from.
 * df: The degrees of freedom, which are above 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_chisquare(rill_array* result, rill_generator generator,
    rill_array df, int32_t rank, const int64_t* shape, const rill_options* options);

/* Exponential values, whose density goes as `exp(-x / scale)`.
 *
 * generator: The generator to draw from.
 * scale: The mean, which is at least 0.
 * dtype: A real float type, which is float64 by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_exponential(rill_array* result, rill_generator generator,
    rill_array scale, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* F values, each the ratio of two chi-square values that are divided by their degrees of
 * freedom.
 *
 * generator: The generator to draw from.
 * dfnum: The numerator's degrees of freedom, which are above 0.
 * dfden: The denominator's degrees of freedom, which are above 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_f(rill_array* result, rill_generator generator, rill_array dfnum,
    rill_array dfden, int32_t rank, const int64_t* shape, const rill_options* options);

/* Gamma values, whose density goes as `x ** (alpha - 1) * exp(-x / scale)`.
 *
 * generator: The generator to draw from.
 * alpha: The shape parameter, which is at least 0.
 * scale: The scale, which is at least 0.
 * dtype: A real float type, which is float64 by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_gamma(rill_array* result, rill_generator generator,
    rill_array alpha, rill_array scale, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Gumbel values, which are `loc - scale * log(e)` for a standard exponential e.
 *
 * generator: The generator to draw from.
 * loc: The mode.
 * scale: The scale, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_gumbel(rill_array* result, rill_generator generator,
    rill_array loc, rill_array scale, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Laplace values, whose density goes as `exp(-abs(x - loc) / scale)`.
 *
 * generator: The generator to draw from.
 * loc: The mean.
 * scale: The scale, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_laplace(rill_array* result, rill_generator generator,
    rill_array loc, rill_array scale, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Logistic values, which are below x with probability `sigmoid((x - loc) / scale)`.
 *
 * generator: The generator to draw from.
 * loc: The mean.
 * scale: The scale, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_logistic(rill_array* result, rill_generator generator,
    rill_array loc, rill_array scale, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Values whose logarithm is normal.
 *
 * generator: The generator to draw from.
 * mean: The mean of the logarithm.
 * sigma: The standard deviation of the logarithm, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_lognormal(rill_array* result, rill_generator generator,
    rill_array mean, rill_array sigma, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Chi-square values of normal values whose means, squared, add up to `nonc`.
 *
 * generator: The generator to draw from.
 * df: The degrees of freedom, which are above 0.
 * nonc: The noncentrality, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_noncentral_chisquare(rill_array* result, rill_generator generator,
    rill_array df, rill_array nonc, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* F values whose numerator is a noncentral chi-square value.
 *
 * generator: The generator to draw from.
 * dfnum: The numerator's degrees of freedom, which are above 0.
 * dfden: The denominator's degrees of freedom, which are above 0.
 * nonc: The noncentrality, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_noncentral_f(rill_array* result, rill_generator generator,
    rill_array dfnum, rill_array dfden, rill_array nonc, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Pareto values of the second kind, which are above x with probability `(1 + x) ** -a`.
 *
 * generator: The generator to draw from.
 * a: The exponent, which is above 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_pareto(rill_array* result, rill_generator generator, rill_array a,
    int32_t rank, const int64_t* shape, const rill_options* options);

/* Values from 0 to 1, which are below x with probability `x ** a`.
 *
 * generator: The generator to draw from.
 * a: The exponent, which is above 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_power(rill_array* result, rill_generator generator, rill_array a,
    int32_t rank, const int64_t* shape, const rill_options* options);

/* Rayleigh values, each the length of a vector of two normal values with deviation `scale`.
 *
 * generator: The generator to draw from.
 * scale: The mode, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_rayleigh(rill_array* result, rill_generator generator,
    rill_array scale, int32_t rank, const int64_t* shape, const rill_options* options);

/* Values of Student's t.
 *
 * generator: The generator to draw from.
 * df: The degrees of freedom, which are above 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_student_t(rill_array* result, rill_generator generator,
    rill_array df, int32_t rank, const int64_t* shape, const rill_options* options);

/* Values whose density rises in a line from `left` to `mode`, and falls in one to `right`.
 *
 * generator: The generator to draw from.
 * left: The least value.
 * mode: The peak, which is from `left` to `right`.
 * right: The greatest value, which is above `left`.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_triangular(rill_array* result, rill_generator generator,
    rill_array left, rill_array mode, rill_array right, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Angles from -pi to pi, whose density goes as `exp(kappa * cos(x - mu))`.
 *
 * generator: The generator to draw from.
 * mu: The mode.
 * kappa: The concentration, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_vonmises(rill_array* result, rill_generator generator,
    rill_array mu, rill_array kappa, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Wald, or inverse Gaussian, values, whose variance is `mean ** 3 / scale`.
 *
 * generator: The generator to draw from.
 * mean: The mean, which is above 0.
 * scale: The scale, which is above 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_wald(rill_array* result, rill_generator generator, rill_array mean,
    rill_array scale, int32_t rank, const int64_t* shape, const rill_options* options);

/* Weibull values, which are above x with probability `exp(-x ** a)`.
 *
 * generator: The generator to draw from.
 * a: The exponent, which is at least 0.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_weibull(rill_array* result, rill_generator generator, rill_array a,
    int32_t rank, const int64_t* shape, const rill_options* options);

/* The number of successes in `n` trials.
 *
 * generator: The generator to draw from.
 * n: The number of trials.
 * p: The probability of a success, from 0 to 1.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_binomial(rill_array* result, rill_generator generator,
    rill_array n, rill_array p, int32_t rank, const int64_t* shape, const rill_options* options);

/* The number of trials up to and including the first success.
 *
 * generator: The generator to draw from.
 * p: The probability of a success, which is above 0 and at most 1.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_geometric(rill_array* result, rill_generator generator,
    rill_array p, int32_t rank, const int64_t* shape, const rill_options* options);

/* The number of good items in a sample that is drawn without replacement.
 *
 * generator: The generator to draw from.
 * ngood: The number of good items.
 * nbad: The number of bad items. There are fewer than 2^53 items in all.
 * nsample: The size of the sample, which is at most the number of items.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_hypergeometric(rill_array* result, rill_generator generator,
    rill_array ngood, rill_array nbad, rill_array nsample, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Counts from 1 up, in which the probability of k goes as `p ** k / k`.
 *
 * generator: The generator to draw from.
 * p: The ratio, which is at least 0 and below 1.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_logseries(rill_array* result, rill_generator generator,
    rill_array p, int32_t rank, const int64_t* shape, const rill_options* options);

/* The number of failures before there are `n` successes.
 *
 * generator: The generator to draw from.
 * n: The number of successes, which is above 0 and need not be whole.
 * p: The probability of a success, which is above 0 and at most 1.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_negative_binomial(rill_array* result, rill_generator generator,
    rill_array n, rill_array p, int32_t rank, const int64_t* shape, const rill_options* options);

/* Poisson counts, which are those of independent events in an interval.
 *
 * generator: The generator to draw from.
 * lam: The mean, from 0 to 9.2e18.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_poisson(rill_array* result, rill_generator generator,
    rill_array lam, int32_t rank, const int64_t* shape, const rill_options* options);

/* Counts from 1 to the largest int64, in which the probability of k goes as `k ** -a`.
 *
 * generator: The generator to draw from.
 * a: The exponent, which is above 1.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_zipf(rill_array* result, rill_generator generator, rill_array a,
    int32_t rank, const int64_t* shape, const rill_options* options);

/* Dirichlet vectors, whose elements are at least 0 and add up to 1.
 *
 * generator: The generator to draw from.
 * alpha: The concentration of each element, which is at least 0.
 * shape: The length of each axis before the one that the vectors lie along. `rank` gives the
 *     number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_dirichlet(rill_array* result, rill_generator generator,
    rill_array alpha, int32_t rank, const int64_t* shape, const rill_options* options);

/* Vectors that count how many of `n` trials fall in each class.
 *
 * generator: The generator to draw from.
 * n: The number of trials.
 * pvals: The probabilities of the classes, along its last axis. The last class gets what the
 *     others leave.
 * shape: The length of each axis before the one that the vectors lie along. `rank` gives the
 *     number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_multinomial(rill_array* result, rill_generator generator,
    rill_array n, rill_array pvals, int32_t rank, const int64_t* shape,
    const rill_options* options);

/* Vectors that count the items of each color in a sample that is drawn without replacement.
 *
 * generator: The generator to draw from.
 * colors: The number of items of each color. There are fewer than 2^53 in all.
 * nsample: The size of the sample, which is at most the number of items.
 * shape: The length of each axis before the one that the vectors lie along. `rank` gives the
 *     number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_multivariate_hypergeometric(rill_array* result,
    rill_generator generator, rill_array colors, rill_array nsample, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* Normal vectors with a given mean and covariance. The call waits for the eigenvalues of the
 * covariance.
 *
 * generator: The generator to draw from.
 * mean: The mean, which is a vector.
 * cov: The covariance, which is symmetric and positive semidefinite.
 * tolerance: How far, absolutely and relatively, `cov` may be from such a matrix. Infinity
 *     checks nothing.
 * shape: The length of each axis before the one that the vectors lie along. `rank` gives the
 *     number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_random_multivariate_normal(rill_array* result, rill_generator generator,
    rill_array mean, rill_array cov, double tolerance, int32_t rank, const int64_t* shape,
    const rill_options* options);

#endif
