// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/choose.h>
#include <rill/indexing.h>
#include <rill/manipulation.h>
#include <rill/scan.h>
#include <rill/searching.h>

#include "ops/common.hpp"

namespace rill::ops {

struct MatrixPositions {
  Array rows;
  Array columns;
};

struct RunTotals {
  Array keys;
  Array totals;
};

struct Histogram {
  Array counts;
  Array edges;
};

// Each element from the choice that `index` names there.
Array choose(const Array& index, std::span<const Array> choices,
    rill_index_mode mode = RILL_INDEX_RAISE, const Request& request = {});

// `choose` for choices that lie in one array.
Array choose_stacked(const Array& index, const Array& choices,
    rill_index_mode mode = RILL_INDEX_RAISE, const Request& request = {});

// The elements at some positions along an axis.
Array take(const Array& x, const Array& indices, int32_t axis,
    rill_index_mode mode = RILL_INDEX_RAISE);

// `take` with its own indices for each row along an axis, as `argsort` gives them.
Array take_along_axis(const Array& x, const Array& indices, int32_t axis = -1);

// Writes values at some row-major positions.
void put(const Array& destination, const Array& indices, const Array& values,
    rill_index_mode mode = RILL_INDEX_RAISE);

// Writes the elements that `take_along_axis` reads.
void put_along_axis(const Array& destination, const Array& indices, const Array& values,
    int32_t axis);

// Where a mask is nonzero, writes the value that has the same row-major position.
void putmask(const Array& destination, const Array& mask, const Array& values);

// Where a mask is nonzero, writes one value after another. It is the reverse of `extract`.
void place(const Array& destination, const Array& mask, const Array& values);

// Whether two arrays have a byte in common, as a bool with no axes. Where `may_share_memory`
// cannot tell, it takes a byte of workspace for each element that both span.
Array shares_memory(const Array& a, const Array& b);

// Adds to the elements that `take` reads, once for each time that an index comes, as NumPy's
// `add.at` does. The result is the same from run to run.
void scatter_add(const Array& destination, const Array& indices, const Array& values,
    int32_t axis = 0, rill_index_mode mode = RILL_INDEX_RAISE);

// Applies an elementwise function to the elements that `take` reads, once for each time that an
// index comes, as NumPy's `at` does. Each result is cast to the destination's type, and is the
// same from run to run.
void scatter_with(const Array& destination, const char* function, const Array& indices,
    const Array& values = {}, int32_t axis = 0);

// The `sum` of some elements, which are not gathered into a temporary.
Array subset_sum(const Array& subset, const Array& a, const Request& request = {});

// The `min` of some elements, which are not gathered into a temporary.
Array subset_min(const Array& subset, const Array& a);

// The `max` of some elements, which are not gathered into a temporary.
Array subset_max(const Array& subset, const Array& a);

// The `sum` of `a * b` at some positions. Neither is conjugated.
Array subset_dot(const Array& subset, const Array& a, const Array& b, const Request& request = {});

// The slices along an axis at which a vector is nonzero. It waits for their count.
Array compress(const Array& x, const Array& condition, int32_t axis);

// The elements at whose row-major positions a condition is nonzero. It waits for their count.
Array extract(const Array& condition, const Array& x);

// The coordinates of row-major positions, as one int64 array for each axis. It waits to check
// the positions.
std::vector<Array> unravel_index(const Array& indices, const Dims& shape);

// The row-major positions of coordinates, as int64. It waits to check the coordinates.
Array ravel_multi_index(std::span<const Array> coordinates, const Dims& shape);

// The coordinates of the main diagonal, which are the same array for each axis.
std::vector<Array> diag_indices(int64_t n, int32_t ndim = 2, const Request& request = {});

// The coordinates on and below a diagonal of a matrix, in row-major order. It waits for their
// count.
MatrixPositions tril_indices(int64_t rows, int64_t columns, int64_t k = 0);

// The coordinates on and above a diagonal of a matrix, in row-major order. It waits for their
// count.
MatrixPositions triu_indices(int64_t rows, int64_t columns, int64_t k = 0);

// Indices that together pick every combination of some positions, as NumPy's `ix_` gives them.
// Each is a view of its vector, along an axis of its own.
std::vector<Array> ix(std::span<const Array> vectors);

// `x` with each position along an axis repeated.
Array repeat(const Array& x, const Array& repeats, int32_t axis);

// The first key and the total of each run of equal keys. It waits for their count.
RunTotals reduce_by_key(const Array& keys, const Array& values,
    rill_combiner combiner = RILL_COMBINER_SUM, const Request& request = {});

// The total of `reduce_with` for each of some ranges of an axis, as NumPy's `reduceat` gives
// them. It waits for the indices.
Array reduce_ranges(const Array& x, const char* function, const Array& indices, int32_t axis = 0,
    const Request& request = {});

// The coordinates of the nonzero elements, as one array for each axis. It waits for their count.
std::vector<Array> nonzero(const Array& x, const Request& request = {});

// The row-major positions of the nonzero elements. It waits for their count.
Array flatnonzero(const Array& x);

// A row of coordinates for each nonzero element. It waits for their count.
Array argwhere(const Array& x);

// Where each value would go in a sorted vector.
Array searchsorted(const Array& sorted, const Array& values, rill_side side = RILL_SIDE_LEFT,
    const Array& sorter = {});

// The bin that each value is in, where bin 0 lies before the first edge. It waits to check the
// edges.
Array digitize(const Array& x, const Array& bins, bool right = false);

// How often each number from 0 to the greatest is in a vector. It waits for that greatest
// number.
Array bincount(const Array& x, const Array& weights = {}, int64_t min_length = 0,
    const Request& request = {});

// Counts values in bins of equal width. Only the last bin includes its upper edge.
Histogram histogram(const Array& x, int64_t bins = 10, Numbers<double> range = {},
    const Array& weights = {}, bool density = false, const Request& request = {});

// The counts of `histogram` for the bins between given edges. It waits to check that they
// ascend.
Array histogram_with_edges(const Array& x, const Array& edges, const Array& weights = {},
    bool density = false);

// Counts points in a grid of bins, as float64. Along each axis only the last bin includes its
// upper edge. It waits to check that the edges ascend.
Array histogramdd(std::span<const Array> coordinates, std::span<const Array> edges,
    const Array& weights = {}, bool density = false);

}  // namespace rill::ops
