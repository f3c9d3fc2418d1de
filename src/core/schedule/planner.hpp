// Chooses the axes that a program walks.
#pragma once

#include <rill/program.h>

#include "core/graph/array.hpp"

namespace rill::core {

struct Operand {
  Storage* storage;      // NULL if it only counts positions
  const Layout* layout;  // over the program's shape, and only valid until it is planned
  rill_dtype dtype;
  int flags;
  // What planning makes of the layout.
  int64_t offset = 0;
  int64_t* strides = nullptr;
};

struct Domain {
  Dims shape;
  int inner_rank = 0;

  int outer_rank() const { return shape.size() - inner_rank; }
};

// Drops axes of length 1, orders the rest so that memory is walked forward and as linearly as can
// be, and merges those that are contiguous in every operand. The operands' offsets and strides
// start as their layouts', and are rewritten to match.
void plan_axes(Domain& domain, std::span<Operand> operands, bool keeps_inner_order);

}  // namespace rill::core
