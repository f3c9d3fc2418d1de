/* Generated from spec/ by tools/generate. Do not edit. */
/* Views share their parent's memory: a write through either shows in both. They run no work, so
 * they refuse every option. Negative axes count from the last. */
#ifndef RILL_VIEWS_H
#define RILL_VIEWS_H

#include <rill/types.h>

/* Whether a call may copy, or must. */
typedef int32_t rill_copy_mode;
enum {
  RILL_COPY_IF_NEEDED = 0,
  RILL_COPY_ALWAYS = 1,
  RILL_COPY_NEVER = 2
};

/* The order in which the elements of an array are counted. */
typedef int32_t rill_ravel_order;
enum {
  /* Row-major. */
  RILL_RAVEL_C = 0,
  /* Column-major. */
  RILL_RAVEL_F = 1,
  /* Column-major if the elements lie side by side in that order alone, else row-major. */
  RILL_RAVEL_A = 2,
  /* From the axis with the longest stride to that with the shortest. */
  RILL_RAVEL_K = 3
};

/* `x[start:stop:step]` along one axis. Bounds wrap and clamp as Python's do.
 *
 * x: The array.
 * axis: The axis to slice.
 * start: The first position. 0 going forward, or INT64_MAX going backward, leaves it out.
 * stop: The position to stop before. INT64_MAX going forward, or INT64_MIN going backward,
 *     leaves it out.
 * step: The distance between positions, which is not 0.
 * options: Takes none. */
RILL_API rill_status rill_slice(rill_array* result, rill_array x, int32_t axis, int64_t start,
    int64_t stop, int64_t step, const rill_options* options);

/* `x[index]` along one axis, which the result lacks.
 *
 * x: The array.
 * axis: The axis to index.
 * index: The position. A negative one counts from the end.
 * options: Takes none. */
RILL_API rill_status rill_slice_at(rill_array* result, rill_array x, int32_t axis, int64_t index,
    const rill_options* options);

/* A view with the axes in another order.
 *
 * x: The array.
 * axes: Each axis of `x`, in the result's order. If they are left out, the order is reversed.
 *     `count` gives the number. NULL and 0 is all of them.
 * options: Takes none. */
RILL_API rill_status rill_permute_dims(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options);

/* A view with some axes moved, and the others in their old order.
 *
 * x: The array.
 * source: The axes to move. `count` gives the number.
 * destination: Their places in the result. `count` gives the number.
 * options: Takes none. */
RILL_API rill_status rill_moveaxis(rill_array* result, rill_array x, const int32_t* source,
    const int32_t* destination, int32_t count, const rill_options* options);

/* A view with the last two axes swapped.
 *
 * x: The matrices.
 * options: Takes none. */
RILL_API rill_status rill_matrix_transpose(rill_array* result, rill_array x,
    const rill_options* options);

/* A view of a shape that `x` broadcasts to. It is read-only if it repeats elements.
 *
 * x: The array.
 * shape: The result's shape. `rank` gives the number.
 * options: Takes none. */
RILL_API rill_status rill_broadcast_to(rill_array* result, rill_array x, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* A view that runs backward along some axes.
 *
 * x: The array.
 * axes: The axes to reverse. `count` gives the number. NULL and 0 is all of them.
 * options: Takes none. */
RILL_API rill_status rill_flip(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    const rill_options* options);

/* A view without axes of length 1.
 *
 * x: The array.
 * axes: The axes to drop, each of length 1. If they are left out, every such axis goes. `count`
 *     gives the number. NULL and 0 is all of them.
 * options: Takes none. */
RILL_API rill_status rill_squeeze(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options);

/* A view with new axes of length 1.
 *
 * x: The array.
 * axes: The places of the new axes in the result. `count` gives the number.
 * options: Takes none. */
RILL_API rill_status rill_expand_dims(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options);

/* A view of a diagonal, which replaces both axes as the last one.
 *
 * x: The array.
 * offset: The diagonal, which is above the main one if positive.
 * axis1: The axis that counts rows.
 * axis2: The axis that counts columns.
 * options: Takes none. */
RILL_API rill_status rill_diagonal(rill_array* result, rill_array x, int64_t offset, int32_t axis1,
    int32_t axis2, const rill_options* options);

/* The same elements, which cannot be written through the result or through views of it.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_read_only_view(rill_array* result, rill_array x,
    const rill_options* options);

/* Any elements of the memory that `x` lies in. The view is read-only if it may repeat an
 * element.
 *
 * x: The array.
 * shape: The result's shape. `rank` gives the number.
 * strides: The elements from one position to the next along each axis. `rank` gives the number.
 * offset: The elements from the first of `x` to the first of the result.
 * options: Takes none. */
RILL_API rill_status rill_as_strided(rill_array* result, rill_array x, int32_t rank,
    const int64_t* shape, const int64_t* strides, int64_t offset, const rill_options* options);

/* Every window of a shape. The axes that it slides along count its places, and its own axes come
 * last. The view is read-only if the windows overlap.
 *
 * x: The array.
 * window: The length of the window along each of the axes. `window_count` gives the number.
 * axes: The axes to slide along, which may repeat. `axes_count` gives the number. NULL and 0 is
 *     all of them.
 * options: Takes none. */
RILL_API rill_status rill_sliding_window_view(rill_array* result, rill_array x,
    const int64_t* window, int32_t window_count, const int32_t* axes, int32_t axes_count,
    const rill_options* options);

/* The same bytes as another type. If its size differs, so does the length of the last axis,
 * whose elements must lie side by side. Any steps that `x` awaits are started.
 *
 * x: The array.
 * dtype: The type of the view.
 * options: Takes none. */
RILL_API rill_status rill_view_as(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options);

/* A view of the real parts, which is all of an array that is not complex.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_real(rill_array* result, rill_array x, const rill_options* options);

/* A view of the imaginary parts, or read-only zeros for an array that is not complex.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_imag(rill_array* result, rill_array x, const rill_options* options);

/* A view that conjugates as it is read and written, where `conj` gives an array of its own.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_conj_view(rill_array* result, rill_array x, const rill_options* options);

/* A view that conjugates, with the last two axes swapped.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_adjoint(rill_array* result, rill_array x, const rill_options* options);

/* The same elements in another shape: a view if that can be. It takes no option if it never
 * copies.
 *
 * x: The array.
 * shape: The result's shape. One length may be -1, to be inferred. `rank` gives the number.
 * copy: Whether the result is a copy.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_reshape(rill_array* result, rill_array x, int32_t rank,
    const int64_t* shape, rill_copy_mode copy, const rill_options* options);

/* The elements along one axis: a view if they lie side by side in that order, else a copy.
 *
 * x: The array.
 * order: The order is row-major (C), column-major (F), whichever of the two `x` lies in (A), or
 *     that of its strides (K).
 * options: Takes stream, allocator. */
RILL_API rill_status rill_ravel(rill_array* result, rill_array x, rill_ravel_order order,
    const rill_options* options);

/* A view with two axes swapped.
 *
 * x: The array.
 * axis1: One of the two axes.
 * axis2: The other one.
 * options: Takes none. */
RILL_API rill_status rill_swapaxes(rill_array* result, rill_array x, int32_t axis1, int32_t axis2,
    const rill_options* options);

/* A view that runs backward along the first axis.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_flipud(rill_array* result, rill_array x, const rill_options* options);

/* A view that runs backward along the second axis.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_fliplr(rill_array* result, rill_array x, const rill_options* options);

/* A view that is turned by quarters, from the first of two axes toward the second.
 *
 * x: The array.
 * k: The number of quarter turns. A negative one turns the other way.
 * axes: The two axes. If they are left out, they are the first two. `count` gives the number.
 *     Pass NULL to leave it out.
 * options: Takes none. */
RILL_API rill_status rill_rot90(rill_array* result, rill_array x, int64_t k, const int32_t* axes,
    int32_t count, const rill_options* options);

/* A view with one axis or more.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_atleast_1d(rill_array* result, rill_array x, const rill_options* options);

/* A view with two axes or more. A vector becomes a row.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_atleast_2d(rill_array* result, rill_array x, const rill_options* options);

/* A view with three axes or more: (1, n, 1) for a vector, and (m, n, 1) for a matrix.
 *
 * x: The array.
 * options: Takes none. */
RILL_API rill_status rill_atleast_3d(rill_array* result, rill_array x, const rill_options* options);

/* Views of equal parts of `x`, whose number must divide the length of the axis.
 *
 * capacity: How many results there is room for. The call fails if it has more.
 * x: The array.
 * sections: The number of parts.
 * axis: The axis to cut.
 * options: Takes none. */
RILL_API rill_status rill_split(rill_array* result, int64_t capacity, rill_array x,
    int64_t sections, int32_t axis, const rill_options* options);

/* Views of parts of `x` whose lengths differ by at most 1. The longer ones come first.
 *
 * capacity: How many results there is room for. The call fails if it has more.
 * x: The array.
 * sections: The number of parts.
 * axis: The axis to cut.
 * options: Takes none. */
RILL_API rill_status rill_array_split(rill_array* result, int64_t capacity, rill_array x,
    int64_t sections, int32_t axis, const rill_options* options);

/* Views of the parts of `x` before, between and after some positions.
 *
 * capacity: How many results there is room for. The call fails if it has more.
 * x: The array.
 * positions: Where each part after the first starts. They wrap and clamp as the bounds of a
 *     slice do. `count` gives the number.
 * axis: The axis to cut.
 * options: Takes none. */
RILL_API rill_status rill_split_at(rill_array* result, int64_t capacity, rill_array x,
    const int64_t* positions, int32_t count, int32_t axis, const rill_options* options);

#endif
