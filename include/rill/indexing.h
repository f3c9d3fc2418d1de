/* Generated from spec/ by tools/generate. Do not edit. */
/* Reading and writing elements by position. Indices are arrays of any integer type, or weak
 * integers, and negative ones count from the end.
 *
 * An index out of range is RILL_ERROR_INDEX, from the call itself if the host knows the indices.
 * Otherwise a read does not wait to find out, unless they are uint64: the error comes when its
 * result is used on the host, or else from the next synchronisation. A write waits, and then
 * writes nothing. Values are converted as `assign` converts them, and may overlap the
 * destination. Where an index repeats, the last value in row-major order is the one kept. */
#ifndef RILL_INDEXING_H
#define RILL_INDEXING_H

#include <rill/types.h>

/* The host knows indices that are constant, come from `arange`, or are a short upload, until
 * something writes to them. */
enum {
  /* The most indices from `from_host` that it knows. */
  RILL_MAX_KNOWN_INDICES = 16384
};

/* What becomes of an index out of range. */
typedef int32_t rill_index_mode;
enum {
  /* It is an error. */
  RILL_INDEX_RAISE = 0,
  /* It wraps around. */
  RILL_INDEX_WRAP = 1,
  /* It becomes the nearer end. Every negative index becomes 0. */
  RILL_INDEX_CLIP = 2
};

/* What an item of a subscript is. */
typedef int32_t rill_index_item_kind;
enum {
  /* The position `start`. */
  RILL_ITEM_INTEGER = 0,
  /* The range of `start`, `stop` and `step`, as `slice` takes them. */
  RILL_ITEM_SLICE = 1,
  /* A new axis of length 1. */
  RILL_ITEM_NEW_AXIS = 2,
  /* All the axes that the other items leave. */
  RILL_ITEM_ELLIPSIS = 3,
  /* The integer indices or the bool mask in `array`. A mask may be a weak bool. */
  RILL_ITEM_ARRAY = 4
};

/* One of the things between NumPy's brackets. Fields that its kind does not name are not read. */
typedef struct rill_index_item {
  /* What the item is. */
  rill_index_item_kind kind;
  /* It must be 0. */
  int32_t reserved;
  /* The position, or the first of a slice. */
  int64_t start;
  /* The position that a slice stops before. */
  int64_t stop;
  /* The distance between the positions of a slice. */
  int64_t step;
  /* The indices or the mask. */
  rill_array array;
} rill_index_item;

/* The elements at some positions along an axis.
 *
 * x: The array to read.
 * indices: The positions, whose axes replace that axis in the result.
 * axis: The axis to pick along.
 * mode: Whether an index out of range is an error, wraps around or is clipped.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_take(rill_array* result, rill_array x, rill_array indices, int32_t axis,
    rill_index_mode mode, const rill_options* options);

/* `take` with its own indices for each row along an axis, as `argsort` gives them.
 *
 * x: The array to read.
 * indices: The positions. They have the rank of `x`, and broadcast with it along the other axes.
 * axis: The axis to pick along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_take_along_axis(rill_array* result, rill_array x, rill_array indices,
    int32_t axis, const rill_options* options);

/* Writes values at some row-major positions.
 *
 * destination: The array to write.
 * indices: The positions, which count all its elements in row-major order.
 * values: The values in row-major order, which repeat if they are too few.
 * mode: Whether an index out of range is an error, wraps around or is clipped.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_put(rill_array destination, rill_array indices, rill_array values,
    rill_index_mode mode, const rill_options* options);

/* Writes the elements that `take_along_axis` reads.
 *
 * destination: The array to write.
 * indices: The positions. They have its rank, and broadcast with it along the other axes.
 * values: The values, which are broadcast.
 * axis: The axis to pick along.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_put_along_axis(rill_array destination, rill_array indices,
    rill_array values, int32_t axis, const rill_options* options);

/* Where a mask is nonzero, writes the value that has the same row-major position.
 *
 * destination: The array to write.
 * mask: An array with as many elements, of any shape.
 * values: The values in row-major order, which repeat if they are too few.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_putmask(rill_array destination, rill_array mask, rill_array values,
    const rill_options* options);

/* Where a mask is nonzero, writes one value after another. It is the reverse of `extract`.
 *
 * destination: The array to write.
 * mask: An array with as many elements, of any shape.
 * values: The values in row-major order, which repeat if they are too few.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_place(rill_array destination, rill_array mask, rill_array values,
    const rill_options* options);

/* Whether two arrays have a byte in common, as a bool with no axes. Where `may_share_memory`
 * cannot tell, it takes a byte of workspace for each element that both span.
 *
 * a: One array.
 * b: The other array.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_shares_memory(rill_array* result, rill_array a, rill_array b,
    const rill_options* options);

/* Adds to the elements that `take` reads, once for each time that an index comes, as NumPy's
 * `add.at` does. The result is the same from run to run.
 *
 * destination: The array to add to.
 * indices: The positions along the axis.
 * values: The values to add, which broadcast to the shape that `take` would give.
 * axis: The axis to pick along.
 * mode: Whether an index out of range is an error, wraps around or is clipped.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_scatter_add(rill_array destination, rill_array indices, rill_array values,
    int32_t axis, rill_index_mode mode, const rill_options* options);

/* Applies an elementwise function to the elements that `take` reads, once for each time that an
 * index comes, as NumPy's `at` does. Each result is cast to the destination's type, and is the
 * same from run to run.
 *
 * destination: The array to change, whose elements are the first operands.
 * function: The name of an elementwise function of one operand or of two.
 * indices: The positions along the axis.
 * values: The second operands, if the function has those. They broadcast to the shape that
 *     `take` would give. Pass 0 to leave it out.
 * axis: The axis to pick along.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_scatter_with(rill_array destination, const char* function,
    rill_array indices, rill_array values, int32_t axis, const rill_options* options);

/* `x[items]`, by NumPy's rules. With no array among the items it is a view, and refuses every
 * option. A mask waits for its count.
 *
 * result: The view, or a new array of the picked elements.
 * x: The array to read.
 * items: What stands between the brackets.
 * count: How many items there are.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_get_item(rill_array* result, rill_array x, const rill_index_item* items,
    int32_t count, const rill_options* options);

/* A copy of one element, with no axes. It does not wait, and on the CPU it usually takes no
 * kernel.
 *
 * result: The element.
 * x: The array to read.
 * positions: Its position along each axis. A negative one counts from the end.
 * count: How many positions there are, which is the rank of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_get_element(rill_array* result, rill_array x, const int64_t* positions,
    int32_t count, const rill_options* options);

/* `destination[items] = values`. It does not wait if the only array among the items is a mask
 * and there is one value.
 *
 * destination: The array to write.
 * items: What stands between the brackets.
 * count: How many items there are.
 * values: The values, which are broadcast.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_set_item(rill_array destination, const rill_index_item* items,
    int32_t count, rill_array values, const rill_options* options);

/* The `sum` of some elements, which are not gathered into a temporary.
 *
 * subset: The row-major positions of the elements.
 * a: The array that holds them.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_subset_sum(rill_array* result, rill_array subset, rill_array a,
    const rill_options* options);

/* The `min` of some elements, which are not gathered into a temporary.
 *
 * subset: The row-major positions of the elements.
 * a: The array that holds them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_subset_min(rill_array* result, rill_array subset, rill_array a,
    const rill_options* options);

/* The `max` of some elements, which are not gathered into a temporary.
 *
 * subset: The row-major positions of the elements.
 * a: The array that holds them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_subset_max(rill_array* result, rill_array subset, rill_array a,
    const rill_options* options);

/* The `sum` of `a * b` at some positions. Neither is conjugated.
 *
 * subset: The row-major positions of the elements.
 * a: The array that holds them.
 * b: The other factor, which has the shape of `a`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_subset_dot(rill_array* result, rill_array subset, rill_array a,
    rill_array b, const rill_options* options);

/* The slices along an axis at which a vector is nonzero. It waits for their count.
 *
 * x: The array to read.
 * condition: The vector. Positions beyond its end are left out.
 * axis: The axis to pick along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_compress(rill_array* result, rill_array x, rill_array condition,
    int32_t axis, const rill_options* options);

/* The elements at whose row-major positions a condition is nonzero. It waits for their count.
 *
 * condition: The condition, of any shape.
 * x: The array to read.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_extract(rill_array* result, rill_array condition, rill_array x,
    const rill_options* options);

/* The coordinates of row-major positions, as one int64 array for each axis. It waits to check
 * the positions.
 *
 * indices: The positions, none of which may be negative.
 * shape: The shape that they lie in. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_unravel_index(rill_array* result, rill_array indices, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* The row-major positions of coordinates, as int64. It waits to check the coordinates.
 *
 * coordinates: One array for each axis. They broadcast together, and none may be negative.
 *     `count` gives the number.
 * shape: The shape that they lie in. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ravel_multi_index(rill_array* result, const rill_array* coordinates,
    int32_t count, int32_t rank, const int64_t* shape, const rill_options* options);

/* The coordinates of the main diagonal, which are the same array for each axis.
 *
 * capacity: How many results there is room for. The call fails if it has more.
 * n: The length of each axis.
 * ndim: The number of axes.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_diag_indices(rill_array* result, int32_t capacity, int64_t n,
    int32_t ndim, const rill_options* options);

/* The coordinates on and below a diagonal of a matrix, in row-major order. It waits for their
 * count.
 *
 * rows_result: The row of each position.
 * columns_result: The column of each position.
 * rows: The number of rows.
 * columns: The number of columns. In Python, None is as many as there are rows.
 * k: The diagonal, which is above the main one if positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_tril_indices(rill_array* rows_result, rill_array* columns_result,
    int64_t rows, int64_t columns, int64_t k, const rill_options* options);

/* The coordinates on and above a diagonal of a matrix, in row-major order. It waits for their
 * count.
 *
 * rows_result: The row of each position.
 * columns_result: The column of each position.
 * rows: The number of rows.
 * columns: The number of columns. In Python, None is as many as there are rows.
 * k: The diagonal, which is above the main one if positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_triu_indices(rill_array* rows_result, rill_array* columns_result,
    int64_t rows, int64_t columns, int64_t k, const rill_options* options);

/* Indices that together pick every combination of some positions, as NumPy's `ix_` gives them.
 * Each is a view of its vector, along an axis of its own.
 *
 * vectors: The positions along each axis. A mask stands for its true ones, whose count the call
 *     waits for. `count` gives the number.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_ix(rill_array* result, const rill_array* vectors, int32_t count,
    const rill_options* options);

#endif
