// Chooses the axes that a program walks.
#pragma once

#include <rill/program.h>

#include "core/graph/array.hpp"

namespace rill::core {

struct Operand {
  Storage* storage;  // NULL if it only counts positions
  Layout layout;     // over the program's shape
  rill_dtype dtype;
  int flags;
};

struct Domain {
  Dims shape;
  int inner_rank = 0;

  int outer_rank() const { return shape.size() - inner_rank; }
};

// Drops axes of length 1, orders the rest so that memory is walked forward and as linearly as can
// be, and merges those that are contiguous in every operand. Rewrites the operands' offsets and
// strides to match; their shapes go out of date.
void plan_axes(Domain& domain, std::span<Operand> operands, bool keeps_inner_order);

}  // namespace rill::core
