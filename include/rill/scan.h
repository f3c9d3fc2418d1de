/* Generated from spec/ by tools/generate. Do not edit. */
/* Running totals, and totals of runs of equal keys. Results are the same from run to run.
 *
 * Sums and products widen bool and narrow integers to 64 bits, unless options->dtype says
 * otherwise. min and max keep the type, refuse complex types, and are NaN from the first NaN on. */
#ifndef RILL_SCAN_H
#define RILL_SCAN_H

#include <rill/types.h>

/* How values are combined into a total. */
typedef int32_t rill_combiner;
enum {
  RILL_COMBINER_SUM = 1,
  RILL_COMBINER_PROD = 2,
  RILL_COMBINER_MIN = 3,
  RILL_COMBINER_MAX = 4
};

/* The first key and the total of each run of equal keys. It waits for their count.
 *
 * keys_result: The first key of each run.
 * totals: The total of each run.
 * keys: A vector with a key for each position along the first axis of `values`. Each NaN is a
 *     run of its own.
 * values: The values to combine along their first axis.
 * combiner: How the values of a run are combined.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_reduce_by_key(rill_array* keys_result, rill_array* totals,
    rill_array keys, rill_array values, rill_combiner combiner, const rill_options* options);

/* The total of `reduce_with` for each of some ranges of an axis, as NumPy's `reduceat` gives
 * them. It waits for the indices.
 *
 * x: The values.
 * function: The name of an elementwise function of two operands.
 * indices: A vector with the first position of each range, which is not negative. A range ends
 *     where the next begins, and the last with the axis. One that would be empty has its first
 *     element.
 * axis: The axis of the ranges.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_reduce_ranges(rill_array* result, rill_array x, const char* function,
    rill_array indices, int32_t axis, const rill_options* options);

/* Running totals along an axis.
 *
 * x: The values.
 * combiner: How the values are combined.
 * axis: The axis to run along.
 * exclusive: Whether each element is left out of its own total. The first total is then the
 *     identity: 0, 1, or for min and max the type's highest or lowest value, which is infinite
 *     for floats.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_scan(rill_array* result, rill_array x, rill_combiner combiner,
    int32_t axis, bool exclusive, const rill_options* options);

/* The running totals of `reduce_with` along an axis, as NumPy's `accumulate` gives them.
 *
 * x: The values.
 * function: The name of an elementwise function of two operands.
 * axis: The axis to run along.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_accumulate_with(rill_array* result, rill_array x, const char* function,
    int32_t axis, const rill_options* options);

/* Running sums along an axis.
 *
 * x: The values.
 * axis: The axis to run along.
 * include_initial: Whether 0 comes first, which makes the axis one longer.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cumulative_sum(rill_array* result, rill_array x, int32_t axis,
    bool include_initial, const rill_options* options);

/* Running products along an axis.
 *
 * x: The values.
 * axis: The axis to run along.
 * include_initial: Whether 1 comes first, which makes the axis one longer.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cumulative_prod(rill_array* result, rill_array x, int32_t axis,
    bool include_initial, const rill_options* options);

/* Running totals that start afresh with each run of adjacent, equal keys.
 *
 * keys: A vector with a key for each position along the first axis of `values`. Each NaN is a
 *     run of its own.
 * values: The values to combine along their first axis.
 * combiner: How the values are combined.
 * exclusive: Whether each element is left out of its own total, as in `scan`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_scan_by_key(rill_array* result, rill_array keys, rill_array values,
    rill_combiner combiner, bool exclusive, const rill_options* options);

#endif
