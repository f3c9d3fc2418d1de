/* Generated from spec/ by tools/generate. Do not edit. */
/* A reduction with the user's own transform and combiner. */
#ifndef RILL_TRANSFORM_REDUCE_H
#define RILL_TRANSFORM_REDUCE_H

#include <rill/types.h>

/* A function of single elements. It is called once, on the calling thread, with `count` symbolic
 * 0-d arrays that stand for any element. It builds its result from them with elementwise
 * operations, and may also use scalars and other arrays of the device. Reading or writing a
 * symbolic array fails.
 *
 * The arguments stay Rill's to release, and the result's handle becomes Rill's: use
 * `rill_retain` to return an argument. A status other than `RILL_OK` fails the call with that
 * status. */
typedef rill_status (*rill_traced_function)(rill_array* result, const rill_array* arguments,
    int32_t count, void* context);

/* `combine(...combine(combine(initial, t[0]), t[1])..., t[n - 1])`, where `t` is `transform` of
 * the broadcast inputs' elements in row-major order. Values are combined in `options->dtype`,
 * else in the type that `t` and `initial` promote to.
 *
 * result: Receives the total, as a 0-d array.
 * inputs: The arrays, which broadcast together.
 * count: How many inputs there are, which is at least 1.
 * transform: Takes one element of each input. With one input it may be NULL.
 * combine: Takes two values. It must be associative, but need not be commutative.
 * context: It is passed to both functions.
 * initial: The first value, as a scalar or a 0-d array. It may be 0 if there are elements.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_transform_reduce(rill_array* result, const rill_array* inputs,
    int32_t count, rill_traced_function transform, rill_traced_function combine, void* context,
    rill_array initial, const rill_options* options);

#endif
