// Products of matrices.
#pragma once

#include <rill/linalg.h>
#include <rill/cpp/options.hpp>

namespace rill {

inline Array matmul(const Array& x1, const Array& x2, const Options& options = {}) {
  return detail::produce(rill_matmul, options, x1.handle(), x2.handle());
}

}  // namespace rill
