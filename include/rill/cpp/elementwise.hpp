// One function for each public row of operations.def: exp(x), add(x, 1), where(mask, x, 0.5).
#pragma once

#include <rill/elementwise.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {
namespace detail {

// Takes the operands by value, so that temporaries end with the caller's return statement and not
// with the user's whole expression.
template <class Function, class... Operands>
Array elementwise(Function function, const Options& options, Operands... operands) {
  return produce(function, options, operands.handle()...);
}

}  // namespace detail

#define RILL_PARAMETERS_1 Operand x
#define RILL_PARAMETERS_2 Operand x1, Operand x2
#define RILL_PARAMETERS_3 Operand x1, Operand x2, Operand x3
#define RILL_ARGUMENTS_1 std::move(x)
#define RILL_ARGUMENTS_2 std::move(x1), std::move(x2)
#define RILL_ARGUMENTS_3 std::move(x1), std::move(x2), std::move(x3)
#define RILL_OPERATION(name, arity, ...)                                      \
  inline Array name(RILL_PARAMETERS_##arity, const Options& options = {}) {   \
    return detail::elementwise(rill_##name, options, RILL_ARGUMENTS_##arity); \
  }
#define RILL_INTERNAL_OPERATION(...)
#include <rill/operations.def>
#undef RILL_PARAMETERS_1
#undef RILL_PARAMETERS_2
#undef RILL_PARAMETERS_3
#undef RILL_ARGUMENTS_1
#undef RILL_ARGUMENTS_2
#undef RILL_ARGUMENTS_3

// Either bound may be {}, for none.
inline Array clip(Operand x, Operand low, Operand high, const Options& options = {}) {
  return detail::elementwise(rill_clip, options, std::move(x), std::move(low), std::move(high));
}

}  // namespace v1
}  // namespace rill
