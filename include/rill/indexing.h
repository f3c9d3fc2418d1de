/* Reading and writing elements by position. Indices are arrays of any integer type, or weak
 * integers, and negative ones count from the end.
 *
 * An index out of range is RILL_ERROR_INDEX, from the call itself if the host knows the indices.
 * Otherwise a read does not wait to find out, unless they are uint64: the error comes when its
 * result is used on the host, or else from the next synchronisation. A write waits, and then writes
 * nothing. Values are converted as rill_assign converts them, and may overlap the
 * destination. Where an index repeats, the last value in row-major order is the one kept. */
#ifndef RILL_INDEXING_H
#define RILL_INDEXING_H

#include <rill/types.h>

/* The host knows indices that are constant, come from rill_arange, or are at most this many from
 * rill_from_host, until something writes to them. */
enum { RILL_MAX_KNOWN_INDICES = 16384 };

/* What becomes of an index out of range. CLIP takes every negative index as 0. */
typedef int32_t rill_index_mode;
enum { RILL_INDEX_RAISE = 0, RILL_INDEX_WRAP = 1, RILL_INDEX_CLIP = 2 };

/* The axes of `indices` replace `axis`. */
RILL_API rill_status rill_take(rill_array* result, rill_array x, rill_array indices, int32_t axis,
                               rill_index_mode mode, const rill_options* options);
/* `indices` has x's rank, and they broadcast along the other axes. */
RILL_API rill_status rill_take_along_axis(rill_array* result, rill_array x, rill_array indices,
                                          int32_t axis, const rill_options* options);
/* Indices count the destination's elements row-major. Values repeat if there are too few. */
RILL_API rill_status rill_put(rill_array destination, rill_array indices, rill_array values,
                              rill_index_mode mode, const rill_options* options);
/* Writes the elements that rill_take_along_axis reads. */
RILL_API rill_status rill_put_along_axis(rill_array destination, rill_array indices,
                                         rill_array values, int32_t axis,
                                         const rill_options* options);
/* Adds to the elements that rill_take reads, once for each time that an index comes, as NumPy's
 * add.at does. The result is the same from run to run. */
RILL_API rill_status rill_scatter_add(rill_array destination, rill_array indices, rill_array values,
                                      int32_t axis, rill_index_mode mode,
                                      const rill_options* options);

typedef int32_t rill_index_item_kind;
enum {
  RILL_ITEM_INTEGER = 0, /* `start` */
  RILL_ITEM_SLICE = 1,   /* `start`, `stop` and `step`, as rill_slice takes them */
  RILL_ITEM_NEW_AXIS = 2,
  RILL_ITEM_ELLIPSIS = 3,
  RILL_ITEM_ARRAY = 4 /* `array`: integer indices, or a bool mask, which may be a weak bool */
};

/* One of the things between NumPy's brackets. Fields that its kind does not name are not read. */
typedef struct rill_index_item {
  rill_index_item_kind kind;
  int32_t reserved; /* must be 0 */
  int64_t start;
  int64_t stop;
  int64_t step;
  rill_array array;
} rill_index_item;

/* x[items], by NumPy's rules. With no array among the items it is a view, and refuses every option.
 * A mask waits for its count. */
RILL_API rill_status rill_get_item(rill_array* result, rill_array x, const rill_index_item* items,
                                   int32_t count, const rill_options* options);
/* destination[items] = values. It does not wait if the only array among the items is a mask and
 * there is one value. */
RILL_API rill_status rill_set_item(rill_array destination, const rill_index_item* items,
                                   int32_t count, rill_array values, const rill_options* options);

/* Reductions of the elements at the row-major positions in `subset`, with no gathered temporary.
 * Types are as for rill_sum, rill_min and rill_max. */
RILL_API rill_status rill_subset_sum(rill_array* result, rill_array subset, rill_array a,
                                     const rill_options* options);
RILL_API rill_status rill_subset_min(rill_array* result, rill_array subset, rill_array a,
                                     const rill_options* options);
RILL_API rill_status rill_subset_max(rill_array* result, rill_array subset, rill_array a,
                                     const rill_options* options);
/* The sum of a * b there. They have one shape, and neither is conjugated. */
RILL_API rill_status rill_subset_dot(rill_array* result, rill_array subset, rill_array a,
                                     rill_array b, const rill_options* options);

#endif
