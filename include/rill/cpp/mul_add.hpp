#pragma once

#include <rill/mul_add.h>
#include <rill/cpp/elementwise.hpp>

namespace rill {
inline namespace v1 {

// a * x + b * y.
inline Array mul_add(Operand a, Operand x, Operand b, Operand y, const Options& options = {}) {
  return detail::elementwise(rill_mul_add, options, std::move(a), std::move(x), std::move(b),
                             std::move(y));
}

}  // namespace v1
}  // namespace rill
