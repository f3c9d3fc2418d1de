// Runs the library primitives of primitive.h on arrays.
#pragma once

#include <rill/primitive.h>

#include "core/graph/array.hpp"

namespace rill::core {

// An array that is false, or a constant, has no buffer and is neither read nor written.
struct PrimitiveOperand {
  const Array* array;
  int flags;
  const int64_t* strides = nullptr;
};

// A rill_primitive whose arrays need not have memory yet.
struct Primitive {
  int kind;
  std::span<const int64_t> shape;
  std::span<const PrimitiveOperand> operands;
  std::span<const rill_scalar_bits> scalars;
  std::span<const std::byte> attributes;
};

bool has_primitive(const Device& device, int kind);
// Queues it after all that it depends on, as write.hpp does for every write.
void submit_primitive(const Context& context, const Primitive& primitive);

}  // namespace rill::core
