/* Generated from spec/ by tools/generate. Do not edit. */
/* Arrays as sets. Inputs of any shape are read row-major, and each set that results has one axis
 * and ascends as `sort` orders it. The two zeros are one value. NaN is in no intersection, and
 * once in a union or a difference. These calls wait for the size of their result, which an `out`
 * must have. Of several results, any may be NULL, which saves its work. */
#ifndef RILL_SETS_H
#define RILL_SETS_H

#include <rill/types.h>

/* Promises about every input of a call, which save work and may be joined with `|`. They are not
 * checked: a false one gives unspecified values, and touches no other memory. */
typedef int32_t rill_assumptions;
enum {
  /* The values ascend. */
  RILL_ASSUME_SORTED = 1,
  /* No value comes twice. */
  RILL_ASSUME_UNIQUE = 2,
  /* For `unique`, all NaNs are one value, as in NumPy. Without it each is a value of its own, as
   * in the Array API. */
  RILL_ASSUME_EQUAL_NAN = 4
};

/* The distinct values in ascending order, and any of their int64 positions and counts that are
 * asked for. The call waits for their number.
 *
 * values: The distinct values.
 * indices: The position in `x` of the first of each.
 * inverse_indices: For each element of `x`, its position among the distinct values, in the shape
 *     of `x`.
 * counts: How often each comes.
 * x: The values.
 * assumptions: What the caller promises of them, as RILL_ASSUME_ flags.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_unique(rill_array* values, rill_array* indices,
    rill_array* inverse_indices, rill_array* counts, rill_array x, rill_assumptions assumptions,
    const rill_options* options);

/* `unique` for the slices along an axis, which are ordered by their first elements, then by
 * their second, and so on. A slice that has a NaN equals no other.
 *
 * values: The distinct slices, along the same axis.
 * indices: The position of the first of each.
 * inverse_indices: For each slice of `x`, its position among the distinct ones.
 * counts: How often each comes.
 * x: The values.
 * axis: The axis that counts the slices.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_unique_slices(rill_array* values, rill_array* indices,
    rill_array* inverse_indices, rill_array* counts, rill_array x, int32_t axis,
    const rill_options* options);

/* The values that are in either array, in the type that the two promote to.
 *
 * x1: The first set.
 * x2: The second set.
 * assumptions: What the caller promises of both, as RILL_ASSUME_ flags.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_union1d(rill_array* result, rill_array x1, rill_array x2,
    rill_assumptions assumptions, const rill_options* options);

/* The values that are in both arrays, in the type that the two promote to.
 *
 * x1: The first set.
 * x2: The second set.
 * assumptions: What the caller promises of both, as RILL_ASSUME_ flags.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_intersect1d(rill_array* result, rill_array x1, rill_array x2,
    rill_assumptions assumptions, const rill_options* options);

/* The values of `x1` that are not in `x2`, in the type of `x1`. If they are promised to be
 * unique they keep their order, as in NumPy.
 *
 * x1: The first set.
 * x2: The second set.
 * assumptions: What the caller promises of both, as RILL_ASSUME_ flags.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_setdiff1d(rill_array* result, rill_array x1, rill_array x2,
    rill_assumptions assumptions, const rill_options* options);

/* The values that are in one array and not the other, in the type that the two promote to.
 *
 * x1: The first set.
 * x2: The second set.
 * assumptions: What the caller promises of both, as RILL_ASSUME_ flags.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_setxor1d(rill_array* result, rill_array x1, rill_array x2,
    rill_assumptions assumptions, const rill_options* options);

#endif
