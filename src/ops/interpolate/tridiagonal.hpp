#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// Row i of the system is lower[i] x[i - 1] + diagonal[i] x[i] + upper[i] x[i + 1] = right[i]. Each
// of those is a matrix, so the arrays have three axes. lower[0] and the last of upper are zero.
struct BlockTridiagonal {
  Array lower, diagonal, upper, right;
};

// It exchanges no rows, which the systems of splines do not need.
Array solve_by_cyclic_reduction(const BlockTridiagonal& system);

}  // namespace rill::ops
