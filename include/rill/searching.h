/* Generated from spec/ by tools/generate. Do not edit. */
/* Finding and counting values. Positions and counts are int64. */
#ifndef RILL_SEARCHING_H
#define RILL_SEARCHING_H

#include <rill/types.h>

/* Where a value goes among those that equal it. */
typedef int32_t rill_side;
enum {
  /* It goes before them. */
  RILL_SIDE_LEFT = 0,
  /* It goes after them. */
  RILL_SIDE_RIGHT = 1
};

/* NumPy's rules for the number of a histogram's bins. */
typedef int32_t rill_bin_rule;
enum {
  /* The more of `sturges` and `fd`, but the latter no more than twice `sqrt`. Python calls it
   * auto. */
  RILL_BINS_AUTOMATIC = 0,
  /* Freedman and Diaconis's, from the interquartile range. */
  RILL_BINS_FD = 1,
  /* Sturges's, with more bins for skewed values. */
  RILL_BINS_DOANE = 2,
  /* From the standard deviation. */
  RILL_BINS_SCOTT = 3,
  /* The number with the least error in cross-validation. It counts the values for each
   * candidate. */
  RILL_BINS_STONE = 4,
  /* Twice the cube root of the number of values. */
  RILL_BINS_RICE = 5,
  /* One more than its logarithm to base 2. */
  RILL_BINS_STURGES = 6,
  /* Its square root. */
  RILL_BINS_SQRT = 7
};

/* The coordinates of the nonzero elements, as one array for each axis. It waits for their count.
 *
 * capacity: How many results there is room for. The call fails if it has more.
 * x: The array, which has at least one axis.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_nonzero(rill_array* result, int32_t capacity, rill_array x,
    const rill_options* options);

/* The row-major positions of the nonzero elements. It waits for their count.
 *
 * x: The array.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_flatnonzero(rill_array* result, rill_array x,
    const rill_options* options);

/* A row of coordinates for each nonzero element. It waits for their count.
 *
 * x: The array.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_argwhere(rill_array* result, rill_array x, const rill_options* options);

/* Where each value would go in a sorted vector.
 *
 * sorted: The vector, which ascends as `sort` orders it.
 * values: The values to find places for.
 * side: Whether a value goes to the left or to the right of those that equal it.
 * sorter: The indices that put the vector in order, if it is not. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_searchsorted(rill_array* result, rill_array sorted, rill_array values,
    rill_side side, rill_array sorter, const rill_options* options);

/* The bin that each value is in, where bin 0 lies before the first edge. It waits to check the
 * edges.
 *
 * x: The values.
 * bins: A vector of edges, which either rises or falls.
 * right: Whether a bin includes its upper edge, or its lower one.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_digitize(rill_array* result, rill_array x, rill_array bins, bool right,
    const rill_options* options);

/* How often each number from 0 to the greatest is in a vector. It waits for that greatest
 * number.
 *
 * x: The vector, of bools or of integers that are not negative.
 * weights: What each element adds in place of 1, in the shape of `x`. The sums are float64 or
 *     complex128, unless the option `dtype` says otherwise. Pass 0 to leave it out.
 * min_length: The least number of bins.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_bincount(rill_array* result, rill_array x, rill_array weights,
    int64_t min_length, const rill_options* options);

/* Counts values in bins of equal width. Only the last bin includes its upper edge.
 *
 * counts: The count of each bin.
 * edges: The edges, of which there is one more.
 * x: The values.
 * bins: The number of bins.
 * range: Two numbers, the lowest edge and the highest. By default they are the extremes of `x`,
 *     which the call waits for. Pass NULL to leave it out.
 * weights: What each value adds in place of 1, in the shape of `x`. The sums have their type.
 *     Pass 0 to leave it out.
 * density: Whether the result is scaled to an integral of 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_histogram(rill_array* counts, rill_array* edges, rill_array x,
    int64_t bins, const double* range, rill_array weights, bool density,
    const rill_options* options);

/* The counts of `histogram` for the bins between given edges. It waits to check that they
 * ascend.
 *
 * x: The values.
 * edges: A vector of two or more edges.
 * weights: What each value adds in place of 1, in the shape of `x`. The sums have their type.
 *     Pass 0 to leave it out.
 * density: Whether the result is scaled to an integral of 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_histogram_with_edges(rill_array* result, rill_array x, rill_array edges,
    rill_array weights, bool density, const rill_options* options);

/* Counts points in a grid of bins, as float64. Along each axis only the last bin includes its
 * upper edge. It waits to check that the edges ascend.
 *
 * coordinates: A vector for each axis of the grid, with a coordinate for each point.
 *     `coordinates_count` gives the number.
 * edges: A vector of two or more edges for each axis. `edges_count` gives the number.
 * weights: What each point adds in place of 1. Pass 0 to leave it out.
 * density: Whether the result is scaled to an integral of 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_histogramdd(rill_array* result, const rill_array* coordinates,
    int32_t coordinates_count, const rill_array* edges, int32_t edges_count, rill_array weights,
    bool density, const rill_options* options);

/* Whether each element equals one of some candidates. NaN equals none.
 *
 * x: The elements to look for.
 * candidates: The values to look among, in any shape.
 * invert: Whether the result is true where an element equals none of them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_isin(rill_array* result, rill_array x, rill_array candidates, bool invert,
    const rill_options* options);

/* The edges of bins of equal width, as many as a rule finds right for some values. It waits for
 * their number.
 *
 * x: The values.
 * rule: The rule.
 * range: Two numbers, the lowest edge and the highest. By default they are the extremes of `x`.
 *     Values beyond them do not count. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_histogram_bin_edges(rill_array* result, rill_array x, rill_bin_rule rule,
    const double* range, const rill_options* options);

#endif
