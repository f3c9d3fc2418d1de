// Scans, for composing other operations. They keep their input's type, though halves combine as
// float32. Combiners are program.h's SUM, PRODUCT, MIN and MAX.
#pragma once

#include "api/indexing.hpp"

namespace rill::api {

// Inclusive and pending. It starts afresh where the optional bool `restart`, which broadcasts to x,
// is true.
core::Array scan(const core::Context& context, const core::Array& x, int combiner, int axis,
                 const core::Array& restart = {});
core::Array exclusive_scan(const core::Context& context, const core::Array& x, int combiner,
                           int axis, const core::Array& restart = {});

// For 1-D keys: true at the first, or the last, of each run of equal ones. NaN equals nothing.
core::Array run_starts(const core::Context& context, const core::Array& keys);
core::Array run_ends(const core::Context& context, const core::Array& keys);

// Along the first axis of `values`, which is as long as the 1-D keys.
core::Array scan_by_key(const core::Context& context, const core::Array& keys,
                        const core::Array& values, int combiner, bool exclusive = false);
struct RunTotals {
  core::Array keys;
  core::Array totals;
};
// Waits for the number of runs.
RunTotals reduce_by_key(const core::Context& context, const core::Array& keys,
                        const core::Array& values, int combiner);

}  // namespace rill::api
