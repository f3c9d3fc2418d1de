#pragma once

#include <rill/primitives/banded.h>

#include "common/primitives.hpp"

namespace rill::backend {

struct BandedWork {
  explicit BandedWork(const rill_primitive& p)
      : matrices(span_of(p.operands[RILL_BANDED_MATRICES])),
        sides(span_of(p.operands[RILL_BANDED_SIDES])),
        status(span_of(p.operands[RILL_BANDED_STATUS])),
        batches(p.shape[0]),
        n(p.shape[1]),
        lower(p.shape[2]),
        upper(p.shape[3]),
        side_count(p.shape[4]),
        dtype(p.operands[RILL_BANDED_MATRICES].dtype) {}

  int64_t column_length() const { return 2 * lower + upper + 1; }

  Span matrices, sides, status;
  int64_t batches, n, lower, upper, side_count;
  rill_dtype dtype;
};

}  // namespace rill::backend
