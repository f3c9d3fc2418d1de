// Scans, for composing other operations. They keep their input's type, though halves combine as
// float32. Combiners are program.h's SUM, PRODUCT, MIN and MAX.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// Pending. It starts afresh where the optional bool `restart`, which broadcasts to x,
// is true.
Array inclusive_scan(const Array& x, int combiner, int axis, const Array& restart = {});
Array exclusive_scan(const Array& x, int combiner, int axis, const Array& restart = {});

// For 1-D keys: true at the first, or the last, of each run of equal ones. NaN equals nothing.
Array run_starts(const Array& keys);
Array run_ends(const Array& keys);

// The values of a scan or a reduction by key, checked against the keys and in the result's type.
Array keyed_values(const Array& keys, const Array& values, int combiner, const Request& request);
// Along the first axis of `values`, starting afresh where the 1-D `starts` is true.
Array scan_runs(Array starts, const Array& values, int combiner, bool exclusive);

}  // namespace rill::ops
