// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/manipulation.h>
#include <rill/searching.h>
#include <rill/sets.h>
#include <rill/sorting.h>
#include <rill/statistics.h>

#include "ops/common.hpp"

namespace rill::ops {

struct UniqueAll {
  Array values;
  Array indices;
  Array inverse_indices;
  Array counts;
};

struct UniqueSlices {
  Array values;
  Array indices;
  Array inverse_indices;
  Array counts;
};

struct SortedByKey {
  Array keys;
  Array values;
};

struct TopK {
  Array values;
  Array indices;
};

// `x` without some positions along an axis, as NumPy's `delete` gives it. It waits for the
// length of the result, unless there is one position and the host knows it.
Array delete_at(const Array& x, const Array& positions, int32_t axis);

// `x` without the elements that `slice` gives. It waits unless they are adjacent.
Array delete_slice(const Array& x, int32_t axis, int64_t start, int64_t stop, int64_t step = 1);

// `x` with values put before some positions along an axis. It waits to check the positions,
// unless there is one and the host knows it.
Array insert(const Array& x, const Array& positions, const Array& values, int32_t axis);

// `x` with a border that holds a statistic of each line, which is rounded for an integer type.
Array pad_with_statistic(const Array& x, Numbers<int64_t> widths, rill_pad_statistic statistic,
    Numbers<int64_t> lengths = {});

// Whether each element equals one of some candidates. NaN equals none.
Array isin(const Array& x, const Array& candidates, bool invert = false);

// The edges of bins of equal width, as many as a rule finds right for some values. It waits for
// their number.
Array histogram_bin_edges(const Array& x, rill_bin_rule rule = RILL_BINS_AUTOMATIC,
    Numbers<double> range = {});

// The distinct values in ascending order, and any of their int64 positions and counts that are
// asked for. The call waits for their number.
UniqueAll unique(const Array& x, rill_assumptions assumptions = 0, const Request& request = {});

// `unique` for the slices along an axis, which are ordered by their first elements, then by
// their second, and so on. A slice that has a NaN equals no other.
UniqueSlices unique_slices(const Array& x, int32_t axis = 0, const Request& request = {});

// The values that are in either array, in the type that the two promote to.
Array union1d(const Array& x1, const Array& x2, rill_assumptions assumptions = 0);

// The values that are in both arrays, in the type that the two promote to.
Array intersect1d(const Array& x1, const Array& x2, rill_assumptions assumptions = 0);

// The values of `x1` that are not in `x2`, in the type of `x1`. If they are promised to be
// unique they keep their order, as in NumPy.
Array setdiff1d(const Array& x1, const Array& x2, rill_assumptions assumptions = 0);

// The values that are in one array and not the other, in the type that the two promote to.
Array setxor1d(const Array& x1, const Array& x2, rill_assumptions assumptions = 0);

// `x` in order along an axis.
Array sort(const Array& x, int32_t axis = -1, bool descending = false, const Request& request = {});

// The indices that put `x` in order along an axis.
Array argsort(const Array& x, int32_t axis = -1, bool descending = false,
    const Request& request = {});

// Sorts keys along an axis, and moves values with them.
SortedByKey sort_by_key(const Array& keys, const Array& values, int32_t axis = -1,
    bool descending = false, const Request& request = {});

// The first `k` values of a sort along an axis, and where they are.
TopK top_k(const Array& x, int64_t k, int32_t axis = -1, bool largest = true,
    const Request& request = {});

// The indices that sort by the last key, with ties broken by the one before, and so on.
Array lexsort(std::span<const Array> keys, int32_t axis = -1);

// `x` with some places along an axis filled as a sort fills them. Nothing before such a place is
// greater, and nothing after it is less. The order is otherwise the backend's own.
Array partition(const Array& x, Numbers<int64_t> kth, int32_t axis = -1,
    const Request& request = {});

// Indices that arrange `x` as `partition` promises to.
Array argpartition(const Array& x, Numbers<int64_t> kth, int32_t axis = -1,
    const Request& request = {});

// `sort` along the last axis, as a complex type. That is complex64 for itself and for integers
// of 8 or 16 bits.
Array sort_complex(const Array& x);

// The middle value, or the mean of the two. bool and integers give float64. Complex numbers are
// ordered as `sort` orders them. A NaN among the values, or no value at all, gives NaN.
Array median(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// `median` of the values that are not NaN, or NaN if there are none.
Array nanmedian(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// The value below which a share of the values lie, or NaN if any is. The result has the axes of
// `q` first, and the type that `x` and `q` promote to.
Array quantile(const Array& x, const Array& q, const AxisList& axes = {}, bool keepdims = false,
    rill_quantile_method method = RILL_QUANTILE_LINEAR);

// `quantile` of the values that are not NaN, or NaN if there are none.
Array nanquantile(const Array& x, const Array& q, const AxisList& axes = {}, bool keepdims = false,
    rill_quantile_method method = RILL_QUANTILE_LINEAR);

// `quantile`, with the shares in percent.
Array percentile(const Array& x, const Array& q, const AxisList& axes = {}, bool keepdims = false,
    rill_quantile_method method = RILL_QUANTILE_LINEAR);

// `percentile` of the values that are not NaN, or NaN if there are none.
Array nanpercentile(const Array& x, const Array& q, const AxisList& axes = {},
    bool keepdims = false, rill_quantile_method method = RILL_QUANTILE_LINEAR);

// The least value at which the weights so far make up a share of them all, in the type of `x`.
// The result has the axes of `q` first. The call waits to check the weights.
Array weighted_quantile(const Array& x, const Array& q, const Array& weights,
    const AxisList& axes = {}, bool keepdims = false, bool skips_nan = false);

}  // namespace rill::ops
