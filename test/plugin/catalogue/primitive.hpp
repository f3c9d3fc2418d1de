#pragma once

#include <rill/primitive.h>

#include <vector>

namespace rill::testing {

// Owns what a descriptor points to.
template <class Attributes>
struct Primitive {
  int32_t kind;
  std::vector<int64_t> shape;
  std::vector<rill_operand> operands;
  Attributes attributes;
  std::vector<rill_scalar_bits> scalars;

  rill_primitive describe() const {
    return {.shape = shape.data(),
            .operands = operands.data(),
            .scalars = scalars.data(),
            .attributes = &attributes,
            .kind = kind,
            .rank = static_cast<int32_t>(shape.size()),
            .operand_count = static_cast<int32_t>(operands.size()),
            .scalar_count = static_cast<int32_t>(scalars.size()),
            .attribute_bytes = sizeof attributes};
  }
};

inline rill_operand reading(void* buffer, rill_dtype dtype, int64_t offset = 0) {
  return {buffer, offset, nullptr, dtype, RILL_OPERAND_READ};
}

// A null buffer leaves it out.
inline rill_operand writing(void* buffer, rill_dtype dtype, int64_t offset = 0) {
  return {buffer, offset, nullptr, dtype, buffer != nullptr ? RILL_OPERAND_WRITTEN : 0};
}

inline rill_operand updating(void* buffer, rill_dtype dtype, int64_t offset = 0) {
  return {buffer, offset, nullptr, dtype, RILL_OPERAND_READ | RILL_OPERAND_WRITTEN};
}

}  // namespace rill::testing
