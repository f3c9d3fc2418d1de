// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/manipulation.h>
#include <rill/scan.h>

#include "ops/common.hpp"

namespace rill::ops {

struct RunTotals {
  Array keys;
  Array totals;
};

// `x` with each position along an axis repeated.
Array repeat(const Array& x, const Array& repeats, int32_t axis);

// The first key and the total of each run of equal keys. It waits for their count.
RunTotals reduce_by_key(const Array& keys, const Array& values,
    rill_combiner combiner = RILL_COMBINER_SUM, const Request& request = {});

}  // namespace rill::ops
