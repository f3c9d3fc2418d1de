// Scans, for composing other operations. They keep their input's type, though halves combine as
// float32. Combiners are program.h's SUM, PRODUCT, MIN and MAX.
#pragma once

#include "ops/index/indexing.hpp"

namespace rill::ops {

// Inclusive and pending. It starts afresh where the optional bool `restart`, which broadcasts to x,
// is true.
Array scan(const Array& x, int combiner, int axis, const Array& restart = {});
Array exclusive_scan(const Array& x, int combiner, int axis, const Array& restart = {});

// For 1-D keys: true at the first, or the last, of each run of equal ones. NaN equals nothing.
Array run_starts(const Array& keys);
Array run_ends(const Array& keys);

// Along the first axis of `values`, which is as long as the 1-D keys.
Array scan_by_key(const Array& keys, const Array& values, int combiner, bool exclusive = false);
struct RunTotals {
  Array keys;
  Array totals;
};
// Waits for the number of runs.
RunTotals reduce_by_key(const Array& keys, const Array& values, int combiner);

}  // namespace rill::ops
