// Matrix products, for composing other operations.
#pragma once

#include "core/array.hpp"

namespace rill::api {

// a @ b, for stacks of matrices of one type whose shapes multiply. It need not be row-major.
core::Array matmul(const core::Context& context, const core::Array& a, const core::Array& b);

}  // namespace rill::api
