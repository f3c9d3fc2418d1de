/* Counter-based random numbers (Philox4x32-10). One seed gives the same bits, and the same uniform
 * values, integers and permutations, on every backend. Results go where new arrays go, and fuse
 * into what uses them. */
#ifndef RILL_RANDOM_H
#define RILL_RANDOM_H

#include <rill/types.h>

/* A seed, and a counter that each successful draw raises by one. It belongs to no device, and
 * threads may share it. */
typedef rill_handle rill_generator;

RILL_API rill_status rill_generator_create(rill_generator* generator, uint64_t seed);
/* Either pointer may be NULL. */
RILL_API rill_status rill_generator_get_state(uint64_t* seed, uint64_t* counter,
                                              rill_generator generator);
RILL_API rill_status rill_generator_set_state(rill_generator generator, uint64_t seed,
                                              uint64_t counter);

/* low + (high - low) * u, for u from 0 up to but not including 1, in a float type: float64 by
 * default. The bounds are weak scalars or arrays that broadcast to the shape; handles of 0 stand
 * for 0 and 1. */
RILL_API rill_status rill_random_uniform(rill_array* result, rill_generator generator,
                                         rill_array low, rill_array high, rill_dtype dtype,
                                         int32_t rank, const int64_t* shape,
                                         const rill_options* options);
/* mean + deviation * z, for a standard normal z, with arguments as above. In a complex type, each
 * part of z has variance 1/2. */
RILL_API rill_status rill_random_normal(rill_array* result, rill_generator generator,
                                        rill_array mean, rill_array deviation, rill_dtype dtype,
                                        int32_t rank, const int64_t* shape,
                                        const rill_options* options);
/* From low up to high, which only `endpoint` includes. Both are weak integers. The type is bool or
 * an integer: int64 by default. Each value's probability is within 2^-128 of an equal share. */
RILL_API rill_status rill_random_integers(rill_array* result, rill_generator generator,
                                          rill_array low, rill_array high, bool endpoint,
                                          rill_dtype dtype, int32_t rank, const int64_t* shape,
                                          const rill_options* options);
/* 0 to count - 1 in a random order, as int64. */
RILL_API rill_status rill_random_permutation(rill_array* result, rill_generator generator,
                                             int64_t count, const rill_options* options);

#endif
