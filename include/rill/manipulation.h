/* Joining, repeating and rearranging arrays. For NumPy's axis=None, reshape to one axis first. */
#ifndef RILL_MANIPULATION_H
#define RILL_MANIPULATION_H

#include <rill/types.h>

/* The arrays promote to one type, unless options->dtype gives it, which may not be of a lower kind.
 */
RILL_API rill_status rill_concat(rill_array* result, const rill_array* arrays, int32_t count,
                                 int32_t axis, const rill_options* options);
/* The same along a new axis. */
RILL_API rill_status rill_stack(rill_array* result, const rill_array* arrays, int32_t count,
                                int32_t axis, const rill_options* options);
/* Writes one view for each position along the axis, and fails if `capacity` is less. Refuses every
 * option. */
RILL_API rill_status rill_unstack(rill_array* results, int64_t capacity, rill_array x, int32_t axis,
                                  const rill_options* options);
/* Writes `count` views of one shape. Refuses every option. */
RILL_API rill_status rill_broadcast_arrays(rill_array* results, const rill_array* arrays,
                                           int32_t count, const rill_options* options);

typedef int32_t rill_grid_indexing;
enum { RILL_GRID_XY = 0, RILL_GRID_IJ = 1 };
/* Writes `count` grids, one for each 1-D array. RILL_GRID_XY swaps their first two axes. */
RILL_API rill_status rill_meshgrid(rill_array* results, const rill_array* arrays, int32_t count,
                                   rill_grid_indexing indexing, const rill_options* options);

/* Whichever of x's shape and `repetitions` is shorter gets leading ones. */
RILL_API rill_status rill_tile(rill_array* result, rill_array x, const int64_t* repetitions,
                               int32_t count, const rill_options* options);
/* `repeats` is a weak integer, or an array of one count or of one for each position along the axis.
 * An array waits for the result's length. */
RILL_API rill_status rill_repeat(rill_array* result, rill_array x, rill_array repeats, int32_t axis,
                                 const rill_options* options);
/* Moves elements forward by shifts[i] along axes[i], and around the end. With NULL axes they move
 * in row-major order, by the sum of the shifts. */
RILL_API rill_status rill_roll(rill_array* result, rill_array x, const int64_t* shifts,
                               const int32_t* axes, int32_t count, const rill_options* options);

typedef int32_t rill_pad_mode;
enum {
  RILL_PAD_CONSTANT = 0,  /* 0 0 | a b c | 0 0 */
  RILL_PAD_EDGE = 1,      /* a a | a b c | c c */
  RILL_PAD_REFLECT = 2,   /* c b | a b c | b a */
  RILL_PAD_SYMMETRIC = 3, /* b a | a b c | c b */
  RILL_PAD_WRAP = 4       /* b c | a b c | a b */
};
/* `widths` has `count` values: before and after for each axis, one such pair for all axes, or one
 * width for all sides. `value` is 0, or for RILL_PAD_CONSTANT a weak scalar or a 0-d array. */
RILL_API rill_status rill_pad(rill_array* result, rill_array x, const int64_t* widths,
                              int32_t count, rill_pad_mode mode, rill_array value,
                              const rill_options* options);

/* x with zeros above, or below, diagonal k of its last two axes. */
RILL_API rill_status rill_tril(rill_array* result, rill_array x, int64_t k,
                               const rill_options* options);
RILL_API rill_status rill_triu(rill_array* result, rill_array x, int64_t k,
                               const rill_options* options);

/* The n-th difference; for bool, whether neighbours differ. `prepend` and `append` are 0, or are
 * first joined to x along the axis, as one slice if they are 0-d. A scalar among them is not weak.
 * With n = 0 it is a copy of x. */
RILL_API rill_status rill_diff(rill_array* result, rill_array x, int32_t axis, int64_t n,
                               rill_array prepend, rill_array append, const rill_options* options);

#endif
