// Sums of products in Einstein's notation: einsum("ij,jk->ik", {a, b}).
#pragma once

#include <rill/einsum.h>
#include <rill/cpp/operations.hpp>

namespace rill {
inline namespace v1 {

inline Array einsum(const std::string& subscripts, const std::vector<Array>& operands,
                    const Options& options = {}) {
  const std::vector<rill_array> handles = detail::handles_of(operands);
  return detail::produce(rill_einsum, options, subscripts.c_str(), handles.data(),
                         static_cast<int32_t>(handles.size()));
}

}  // namespace v1
}  // namespace rill
