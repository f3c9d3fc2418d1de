/* New arrays. They go to the device of the options' out, stream or allocator, else to the current
 * device. RILL_DTYPE_DEFAULT is float64 unless a function says otherwise. */
#ifndef RILL_CREATION_H
#define RILL_CREATION_H

#include <rill/types.h>

/* Allocates at once, and leaves the values unset. */
RILL_API rill_status rill_empty(rill_array* result, rill_dtype dtype, int32_t rank,
                                const int64_t* shape, const rill_options* options);
RILL_API rill_status rill_zeros(rill_array* result, rill_dtype dtype, int32_t rank,
                                const int64_t* shape, const rill_options* options);
RILL_API rill_status rill_ones(rill_array* result, rill_dtype dtype, int32_t rank,
                               const int64_t* shape, const rill_options* options);
/* `value` is a weak scalar or an array that broadcasts to the shape, and gives the default type. */
RILL_API rill_status rill_full(rill_array* result, rill_array value, rill_dtype dtype, int32_t rank,
                               const int64_t* shape, const rill_options* options);

/* start, start + step, ... short of stop. All three are weak scalars; if all are integers, the
 * values are exact and the default type is int64. Floats in an integer type go on as the first two
 * values do, once truncated. */
RILL_API rill_status rill_arange(rill_array* result, rill_array start, rill_array stop,
                                 rill_array step, rill_dtype dtype, const rill_options* options);
/* `count` evenly spaced values. The ends are weak scalars, real or complex. An integer type takes
 * the floor of each. */
RILL_API rill_status rill_linspace(rill_array* result, rill_array start, rill_array stop,
                                   int64_t count, bool endpoint, rill_dtype dtype,
                                   const rill_options* options);
/* Ones on diagonal k, which is above the main one if positive. */
RILL_API rill_status rill_eye(rill_array* result, int64_t rows, int64_t columns, int64_t k,
                              rill_dtype dtype, const rill_options* options);

#endif
