// Calls a library primitive. rill/primitive.h says what each kind takes, and in which order.
#pragma once

#include "core/schedule/primitive.hpp"
#include "ops/common/context.hpp"

namespace rill::ops {

inline PrimitiveOperand reading(const Array& x, const int64_t* strides = nullptr) {
  return {&x, RILL_OPERAND_READ, strides};
}
// None of its old elements is left.
inline PrimitiveOperand writing(const Array& x) { return {&x, RILL_OPERAND_WRITTEN}; }
inline PrimitiveOperand updating(const Array& x) {
  return {&x, RILL_OPERAND_READ | RILL_OPERAND_WRITTEN};
}

using PrimitiveOperands = SmallVector<PrimitiveOperand, 6>;
using PrimitiveScalars = SmallVector<rill_scalar_bits, 2>;

template <class Attributes>
void call_primitive(int kind, const Dims& shape, const PrimitiveOperands& operands,
                    const Attributes& attributes, const PrimitiveScalars& scalars = {}) {
  static_assert(std::has_unique_object_representations_v<Attributes>, "its bytes are its value");
  submit_primitive(context(),
                   {kind, shape, operands, scalars, std::as_bytes(std::span(&attributes, 1))});
}

inline void call_primitive(int kind, const Dims& shape, const PrimitiveOperands& operands) {
  submit_primitive(context(), {kind, shape, operands});
}

}  // namespace rill::ops
