#pragma once

#include <rill/primitives/sparse_product.h>

#include "common/primitives.hpp"

namespace rill::backend {

struct SparseProductWork {
  explicit SparseProductWork(const rill_primitive& p)
      : values(span_of(p.operands[0])),
        indices(span_of(p.operands[1])),
        starts(span_of(p.operands[2])),
        x(span_of(p.operands[3])),
        y(span_of(p.operands[4])),
        fault(p.operands[5].buffer),
        rows(p.shape[0]),
        columns(p.shape[1]),
        entries(p.shape[2]),
        width(p.shape[3]),
        ticket(static_cast<int64_t>(p.scalars[0].words[0])),
        dtype(p.operands[0].dtype),
        index_type(p.operands[1].dtype) {}

  // The work is a path that takes each row's entries and then ends the row. Equal stretches of it
  // cost about the same, however the entries are spread over the rows.
  int64_t path_length() const { return rows + entries; }
  double steps() const { return static_cast<double>(path_length()) * static_cast<double>(width); }

  Span values, indices, starts, x, y;
  void* fault;
  int64_t rows, columns, entries, width, ticket;
  rill_dtype dtype, index_type;
};

}  // namespace rill::backend
