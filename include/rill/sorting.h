/* Generated from spec/ by tools/generate. Do not edit. */
/* Sorts are stable in both directions. NaN is above every number, and the two zeros are equal.
 * Complex numbers go by real part and then imaginary part, and those with a NaN come above the
 * rest, as in NumPy. Indices are int64. Of several results, any may be NULL. */
#ifndef RILL_SORTING_H
#define RILL_SORTING_H

#include <rill/types.h>

/* `x` in order along an axis.
 *
 * x: The values.
 * axis: The axis to sort along.
 * descending: Whether the greatest value comes first.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sort(rill_array* result, rill_array x, int32_t axis, bool descending,
    const rill_options* options);

/* The indices that put `x` in order along an axis.
 *
 * x: The values.
 * axis: The axis to sort along.
 * descending: Whether the greatest value comes first.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_argsort(rill_array* result, rill_array x, int32_t axis, bool descending,
    const rill_options* options);

/* Sorts keys along an axis, and moves values with them.
 *
 * keys_result: The keys in order.
 * values_result: The values in the order of their keys.
 * keys: The keys.
 * values: The values, of any type. Their shape is that of the keys, which more axes may follow.
 * axis: The axis of the keys to sort along.
 * descending: Whether the greatest key comes first.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sort_by_key(rill_array* keys_result, rill_array* values_result,
    rill_array keys, rill_array values, int32_t axis, bool descending, const rill_options* options);

/* The first `k` values of a sort along an axis, and where they are.
 *
 * values: The values in order.
 * indices: Their positions along the axis.
 * x: The values.
 * k: How many to give, up to the length of the axis.
 * axis: The axis to sort along.
 * largest: Whether the sort descends, and so gives the largest values.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_top_k(rill_array* values, rill_array* indices, rill_array x, int64_t k,
    int32_t axis, bool largest, const rill_options* options);

/* The indices that sort by the last key, with ties broken by the one before, and so on.
 *
 * keys: The keys, which have one shape. There is at least one. `count` gives the number.
 * axis: The axis to sort along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_lexsort(rill_array* result, const rill_array* keys, int32_t count,
    int32_t axis, const rill_options* options);

/* `x` with some places along an axis filled as a sort fills them. Nothing before such a place is
 * greater, and nothing after it is less. The order is otherwise the backend's own.
 *
 * x: The values.
 * kth: The places. Negative ones count from the end. `count` gives the number.
 * axis: The axis to sort along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_partition(rill_array* result, rill_array x, const int64_t* kth,
    int32_t count, int32_t axis, const rill_options* options);

/* Indices that arrange `x` as `partition` promises to.
 *
 * x: The values.
 * kth: The places. Negative ones count from the end. `count` gives the number.
 * axis: The axis to sort along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_argpartition(rill_array* result, rill_array x, const int64_t* kth,
    int32_t count, int32_t axis, const rill_options* options);

/* `sort` along the last axis, as a complex type. That is complex64 for itself and for integers
 * of 8 or 16 bits.
 *
 * x: The values.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sort_complex(rill_array* result, rill_array x,
    const rill_options* options);

#endif
