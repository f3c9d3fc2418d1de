#include "every_expression.hpp"

#include <vector>

#include "common/dtype.hpp"
#include "common/math/device_math.hpp"
#include "common/math/table.hpp"

namespace rill::backend::math {

std::string every_expression(const gpu::Traits& traits, rill_dtype only) {
  DeviceMath math(traits);
  const bool is_cuda = traits.dialect == gpu::Dialect::kCuda;
  const auto is_usable = [&](rill_dtype dtype) {
    return traits.has_float64 || part_of(dtype) != RILL_FLOAT64;
  };
  const std::string space = is_cuda ? "" : "__global ";
  int slots = 0;
  const auto slot = [&](rill_dtype dtype) {
    return "*(" + space + math.type(dtype) + "*)(memory + " + std::to_string(16 * slots++) + ")";
  };
  // One kernel each, as the time to compile grows faster than a kernel's length.
  std::string kernels;
  const auto store = [&](rill_dtype dtype, const std::string& value) {
    kernels += is_cuda ? "extern \"C\" __global__ void" : "__kernel void";
    kernels += " kernel_" + std::to_string(slots) + "(" + space + "u8* memory) { ";
    kernels += slot(dtype) + " = " + value + "; }\n";
  };
  for (rill_dtype from = RILL_BOOL; from <= RILL_COMPLEX128; ++from) {
    if (!is_usable(from) || (only != RILL_DTYPE_DEFAULT && from != only)) continue;
    for (const auto [operation, result] : kResults) {
      const OperationFacts& facts = kOperationFacts[operation];
      const bool selects = facts.rule == TypeRule::kSelect;
      if (facts.formula(dtype_kind(from)).empty() || (is_half(from) && !selects)) continue;
      if (facts.is_special()) continue;
      std::vector arguments = {slot(selects ? RILL_BOOL : from)};
      while (std::ssize(arguments) < facts.arity) arguments.push_back(slot(from));
      store(facts.result_type(from), math.apply(operation, from, arguments, result));
    }
    for (rill_dtype to = RILL_BOOL; to <= RILL_COMPLEX128; ++to) {
      if (!is_usable(to) || is_complex(from) != is_complex(to)) continue;
      store(to, math.cast(from, to, slot(from)));
      if (!is_complex(to) && dtype_bytes(from) == dtype_bytes(to)) {
        store(to, math.bitcast(from, to, slot(from)));
      }
    }
  }
  return math.definitions() + kernels;
}

std::string every_special_function(const gpu::Traits& traits) {
  DeviceMath math(traits);
  const std::vector<std::string> arguments = {"x[0]", "x[1]", "x[2]"};
  std::string kernels;
  for (const rill_dtype dtype : {RILL_FLOAT64, RILL_COMPLEX128}) {
    const bool is_cuda = traits.dialect == gpu::Dialect::kCuda;
    kernels.append(is_cuda ? "__global__ void" : "__kernel void").append(" of_");
    kernels.append(math.type(dtype)).append(is_cuda ? "(" : "(__global ");
    kernels.append(math.type(dtype)).append("* x) {\n");
    for (const auto [operation, result] : kResults) {
      const OperationFacts& facts = kOperationFacts[operation];
      if (!facts.is_special() || facts.formula(dtype_kind(dtype)).empty()) continue;
      kernels.append("x[0] = ").append(math.apply(operation, dtype, arguments, result));
      kernels += ";\n";
    }
    kernels += "}\n";
  }
  return math.definitions() + kernels;
}

}  // namespace rill::backend::math
