// Reads the subscripts of an einsum, and checks them against the operands' shapes.
#pragma once

#include <rill/types.h>

#include <array>
#include <string_view>
#include <vector>

#include "core/base/layout.hpp"
#include "ops/common.hpp"

namespace rill::ops {

// An axis of an ellipsis has its distance from the ellipsis's end as its label, and a letter has
// its ASCII code.
using Labels = SmallVector<int, 4>;
inline constexpr int kLabelCount = 128;
static_assert(RILL_MAX_RANK <= 'A');

struct Subscripts {
  // A label for each axis.
  std::vector<Labels> operands;
  Labels output;
  // What the axes with each label broadcast to.
  std::array<int64_t, kLabelCount> lengths;
};

Subscripts read_subscripts(std::string_view text, std::span<const Dims> shapes);

}  // namespace rill::ops
