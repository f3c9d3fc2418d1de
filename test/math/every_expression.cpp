#include "every_expression.hpp"

#include <array>

#include "common/dtype.hpp"
#include "common/math/device_math.hpp"
#include "common/math/table.hpp"

namespace rill::backend::math {

std::string kernel_with_every_expression(const gpu::Traits& traits) {
  DeviceMath math(traits);
  const bool is_cuda = traits.dialect == gpu::Dialect::kCuda;
  const auto is_usable = [&](rill_dtype dtype) {
    return traits.has_float64 || part_of(dtype) != RILL_FLOAT64;
  };
  int slots = 0;
  const auto slot = [&](rill_dtype dtype) {
    return std::string("*(") + (is_cuda ? "" : "__global ") + math.type(dtype) + "*)(memory + " +
           std::to_string(16 * slots++) + ")";
  };
  std::string body;
  const auto store = [&](rill_dtype dtype, const std::string& value) {
    body += slot(dtype) + " = " + value + ";\n";
  };
  for (rill_dtype from = RILL_BOOL; from <= RILL_COMPLEX128; ++from) {
    if (!is_usable(from)) continue;
    for (int operation = 0; operation < RILL_OP_COUNT; ++operation) {
      const OperationFacts& facts = kOperationFacts[operation];
      const bool selects = facts.rule == Rule::kSelect;
      if (facts.formula(dtype_kind(from)).empty() || (is_half(from) && !selects)) continue;
      const std::array arguments = {slot(selects ? RILL_BOOL : from), slot(from), slot(from)};
      store(facts.result_type(from), math.apply(operation, from, arguments));
    }
    for (rill_dtype to = RILL_BOOL; to <= RILL_COMPLEX128; ++to) {
      if (!is_usable(to) || is_complex(from) != is_complex(to)) continue;
      store(to, math.cast(from, to, slot(from)));
      if (!is_complex(to) && dtype_bytes(from) == dtype_bytes(to)) {
        store(to, math.bitcast(from, to, slot(from)));
      }
    }
  }
  const std::string head = is_cuda ? "extern \"C\" __global__ void rill_kernel(u8* memory) {\n"
                                   : "__kernel void rill_kernel(__global u8* memory) {\n";
  return math.definitions() + head + body + "}\n";
}

}  // namespace rill::backend::math
