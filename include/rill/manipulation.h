/* Generated from spec/ by tools/generate. Do not edit. */
/* Joining, repeating and rearranging arrays. For NumPy's axis=None, reshape to one axis first. */
#ifndef RILL_MANIPULATION_H
#define RILL_MANIPULATION_H

#include <rill/types.h>

/* Which bit of a byte comes first. */
typedef int32_t rill_bit_order;
enum {
  /* The most significant one does. */
  RILL_BIT_ORDER_BIG = 0,
  /* The least significant one does. */
  RILL_BIT_ORDER_LITTLE = 1
};

/* The order of the axes of a grid. */
typedef int32_t rill_grid_indexing;
enum {
  /* The first two axes are swapped, so that the first coordinate counts columns. */
  RILL_GRID_XY = 0,
  /* Each coordinate runs along the axis of its own place. */
  RILL_GRID_IJ = 1
};

/* What lies beyond the ends of an array. */
typedef int32_t rill_pad_mode;
enum {
  /* 0 0 | a b c | 0 0 */
  RILL_PAD_CONSTANT = 0,
  /* a a | a b c | c c */
  RILL_PAD_EDGE = 1,
  /* c b | a b c | b a */
  RILL_PAD_REFLECT = 2,
  /* b a | a b c | c b */
  RILL_PAD_SYMMETRIC = 3,
  /* b c | a b c | a b */
  RILL_PAD_WRAP = 4
};

/* What a border holds of the elements in line with it. */
typedef int32_t rill_pad_statistic;
enum {
  RILL_PAD_STATISTIC_MAXIMUM = 0,
  RILL_PAD_STATISTIC_MINIMUM = 1,
  RILL_PAD_STATISTIC_MEAN = 2,
  RILL_PAD_STATISTIC_MEDIAN = 3
};

/* `x` with each position along an axis repeated.
 *
 * x: The array.
 * repeats: How often: a weak integer, or an array of one count or of one for each position. With
 *     an array, the call waits for the result's length.
 * axis: The axis to repeat along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_repeat(rill_array* result, rill_array x, rill_array repeats, int32_t axis,
    const rill_options* options);

/* Each eight values along an axis as the bits of a uint8. The last byte is filled up with zeros.
 *
 * x: The bool or integer values, each of which is a 1 unless it is zero.
 * axis: The axis to pack along.
 * order: Whether the first value is the most significant bit, or the least.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_packbits(rill_array* result, rill_array x, int32_t axis,
    rill_bit_order order, const rill_options* options);

/* The bits of uint8 values along an axis, each as a uint8.
 *
 * x: The bytes.
 * axis: The axis to unpack along.
 * length: The length to which that axis is then cut or padded with zeros. By default it has all
 *     the bits.
 * order: Whether the most significant bit comes first, or the least.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_unpackbits(rill_array* result, rill_array x, int32_t axis, int64_t length,
    rill_bit_order order, const rill_options* options);

/* The arrays joined along an axis that they have. They promote to one type, unless the option
 * `dtype` gives it, which may not be of a lower kind.
 *
 * arrays: The arrays, whose shapes may differ only along the axis. There is at least one.
 *     `count` gives the number.
 * axis: The axis to join along.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_concat(rill_array* result, const rill_array* arrays, int32_t count,
    int32_t axis, const rill_options* options);

/* The arrays joined along a new axis, in the type that `concat` would give.
 *
 * arrays: The arrays, which have one shape. There is at least one. `count` gives the number.
 * axis: The place of the new axis in the result.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_stack(rill_array* result, const rill_array* arrays, int32_t count,
    int32_t axis, const rill_options* options);

/* The arrays joined along their second axis, or along their only one.
 *
 * arrays: The arrays. There is at least one. `count` gives the number.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_hstack(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options);

/* The arrays joined along their first axis, with vectors as rows.
 *
 * arrays: The arrays. There is at least one. `count` gives the number.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_vstack(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options);

/* The arrays joined along their third axis, in the shapes that `atleast_3d` gives them.
 *
 * arrays: The arrays. There is at least one. `count` gives the number.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_dstack(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options);

/* The arrays joined along their second axis, with vectors as columns.
 *
 * arrays: The arrays. There is at least one. `count` gives the number.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_column_stack(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options);

/* One grid of coordinates for each vector.
 *
 * arrays: The coordinates along each axis, as vectors. `count` gives the number.
 * indexing: With xy the first two axes of the grids are swapped, and with ij they are not.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_meshgrid(rill_array* result, const rill_array* arrays, int32_t count,
    rill_grid_indexing indexing, const rill_options* options);

/* The whole of `x`, several times along each axis.
 *
 * x: The array.
 * repetitions: The times for each axis. Whichever of these and the shape of `x` is shorter gets
 *     leading ones. `count` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_tile(rill_array* result, rill_array x, const int64_t* repetitions,
    int32_t count, const rill_options* options);

/* `x` with its elements moved forward along some axes, and around the end.
 *
 * x: The array.
 * shifts: How far the elements move along each of the axes. `count` gives the number.
 * axes: The axes, which may repeat. If they are left out, the elements move in row-major order,
 *     by the sum of the shifts. `count` gives the number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_roll(rill_array* result, rill_array x, const int64_t* shifts,
    const int32_t* axes, int32_t count, const rill_options* options);

/* `x` with a border.
 *
 * x: The array.
 * widths: The widths before and after each axis, or one such pair for all axes, or one width for
 *     all sides. `count` gives the number.
 * mode: What the border holds.
 * value: What a constant border holds in place of zero, as a weak scalar or an array with no
 *     axes. No other mode takes one. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_pad(rill_array* result, rill_array x, const int64_t* widths,
    int32_t count, rill_pad_mode mode, rill_array value, const rill_options* options);

/* `x` with a constant border that has a value for each side. In the corners, those of later axes
 * win.
 *
 * x: The array.
 * widths: The widths, as `pad` takes them. `count` gives the number.
 * values: The values, which broadcast to a (before, after) pair for each axis.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_pad_with_values(rill_array* result, rill_array x, const int64_t* widths,
    int32_t count, rill_array values, const rill_options* options);

/* `x` with a border that goes in even steps from each edge to a value.
 *
 * x: The array.
 * widths: The widths, as `pad` takes them. `count` gives the number.
 * values: The values, which broadcast to a (before, after) pair for each axis.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_pad_with_ramps(rill_array* result, rill_array x, const int64_t* widths,
    int32_t count, rill_array values, const rill_options* options);

/* `x` with a border that is twice the edge less a reflection, so that a slope goes on.
 *
 * x: The array.
 * widths: The widths, as `pad` takes them. `count` gives the number.
 * repeats_edge: Whether the reflection starts with the edge itself, as the symmetric mode's
 *     does.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_pad_with_odd_reflection(rill_array* result, rill_array x,
    const int64_t* widths, int32_t count, bool repeats_edge, const rill_options* options);

/* `x` with zeros above a diagonal of its last two axes.
 *
 * x: The matrices. A vector stands for every row of a square one.
 * k: The diagonal, which is above the main one if positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_tril(rill_array* result, rill_array x, int64_t k,
    const rill_options* options);

/* `x` with zeros below a diagonal of its last two axes.
 *
 * x: The matrices. A vector stands for every row of a square one.
 * k: The diagonal, which is above the main one if positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_triu(rill_array* result, rill_array x, int64_t k,
    const rill_options* options);

/* A read-only view of a matrix's diagonal, or a new matrix with a vector on that diagonal.
 *
 * x: The matrix or the vector.
 * k: The diagonal, which is above the main one if positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_diag(rill_array* result, rill_array x, int64_t k,
    const rill_options* options);

/* A new matrix with the elements of `x` on a diagonal, in row-major order.
 *
 * x: The values, of any shape.
 * k: The diagonal, which is above the main one if positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_diagflat(rill_array* result, rill_array x, int64_t k,
    const rill_options* options);

/* An array of any shape, with the elements of `x` in row-major order as often as they fit. If it
 * has none, they are zeros.
 *
 * x: The values.
 * shape: The result's shape. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_resize(rill_array* result, rill_array x, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* Sets the elements whose indices are all equal.
 *
 * x: A matrix, or an array with more axes that all have one length.
 * values: The values in row-major order, which repeat if they are too few.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_fill_diagonal(rill_array x, rill_array values,
    const rill_options* options);

/* The n-th difference along an axis or, for bool, whether neighbours differ. `prepend` and
 * `append` are first joined to `x`, each as one slice if it has no axes. A scalar among them is
 * not weak.
 *
 * x: The array.
 * axis: The axis to work along.
 * n: How many times the difference is taken. With 0 the result is a copy of `x`.
 * prepend: The values that go before `x`. Pass 0 to leave it out.
 * append: The values that go after `x`. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_diff(rill_array* result, rill_array x, int32_t axis, int64_t n,
    rill_array prepend, rill_array append, const rill_options* options);

/* `x` without some positions along an axis, as NumPy's `delete` gives it. It waits for the
 * length of the result, unless there is one position and the host knows it.
 *
 * x: The array.
 * positions: Integers, which may repeat or count from the end, or a mask that is as long as the
 *     axis.
 * axis: The axis to delete along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_delete_at(rill_array* result, rill_array x, rill_array positions,
    int32_t axis, const rill_options* options);

/* `x` without the elements that `slice` gives. It waits unless they are adjacent.
 *
 * x: The array.
 * axis: The axis to delete along.
 * start: The first position to delete.
 * stop: The position to stop before.
 * step: The distance between the positions.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_delete_slice(rill_array* result, rill_array x, int32_t axis,
    int64_t start, int64_t stop, int64_t step, const rill_options* options);

/* `x` with values put before some positions along an axis. It waits to check the positions,
 * unless there is one and the host knows it.
 *
 * x: The array.
 * positions: An integer, a vector of integers, or a mask that stands for its true positions. The
 *     length of the axis is a position too, and negative ones count from the end.
 * values: The values, which are converted to the type of `x` and broadcast. One position takes
 *     any number of slices, and each of several takes one. If the position has no axes, the
 *     first axis of the values counts those slices.
 * axis: The axis to insert along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_insert(rill_array* result, rill_array x, rill_array positions,
    rill_array values, int32_t axis, const rill_options* options);

/* `x` with a border that holds a statistic of each line, which is rounded for an integer type.
 *
 * x: The array.
 * widths: The widths, as `pad` takes them. `widths_count` gives the number.
 * statistic: Which statistic it is.
 * lengths: How many elements at each end go into it, in the forms of the widths. By default all
 *     do. `lengths_count` gives the number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_pad_with_statistic(rill_array* result, rill_array x,
    const int64_t* widths, int32_t widths_count, rill_pad_statistic statistic,
    const int64_t* lengths, int32_t lengths_count, const rill_options* options);

/* One view for each position along an axis, which the views lack.
 *
 * capacity: How many results there is room for. The call fails if it has more.
 * x: The array.
 * axis: The axis to take apart.
 * options: Takes none. */
RILL_API rill_status rill_unstack(rill_array* result, int64_t capacity, rill_array x, int32_t axis,
    const rill_options* options);

/* A view of each array, with the shape that they all broadcast to. One that repeats elements is
 * read-only.
 *
 * arrays: The arrays. `count` gives the number.
 * options: Takes none. */
RILL_API rill_status rill_broadcast_arrays(rill_array* result, const rill_array* arrays,
    int32_t count, const rill_options* options);

#endif
