/* Generated from spec/ by tools/generate. Do not edit. */
/* Counter-based random numbers (Philox4x32-10). One seed gives the same bits, and the same
 * uniform values, integers and permutations, on every backend. Results go where new arrays go,
 * and fuse into what uses them. */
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
 * low: The least value, as a weak integer.
 * high: The other end of the range, as a weak integer.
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

#endif
