// Elementwise operations with NumPy's promotion, for composing other operations.
#pragma once

#include "api/call.hpp"

namespace rill::api {

// `dtype` is the type to compute in, if not the promoted one.
Array apply(const Context& context, int operation, std::span<const Array* const> inputs,
            rill_dtype dtype = RILL_DTYPE_DEFAULT);

// op::add(context, x, weak(1)), and so on for each row of the table.
namespace op {
#define RILL_OPERATION(name, arity, ...)                                \
  template <std::same_as<Array>... Inputs>                              \
  Array name(const Context& context, const Inputs&... inputs) {         \
    static_assert(sizeof...(inputs) == (arity));                        \
    return api::apply(context, RILL_OP_##name, std::array{&inputs...}); \
  }
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
}  // namespace op

}  // namespace rill::api
