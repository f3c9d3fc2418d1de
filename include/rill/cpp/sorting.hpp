// Stable sorts along one axis.
#pragma once

#include <rill/sorting.h>
#include <rill/cpp/options.hpp>

namespace rill {

inline Array sort(const Array& x, int32_t axis = -1, bool descending = false,
                  const Options& options = {}) {
  return detail::produce(rill_sort, options, x.handle(), axis, descending);
}
inline Array argsort(const Array& x, int32_t axis = -1, bool descending = false,
                     const Options& options = {}) {
  return detail::produce(rill_argsort, options, x.handle(), axis, descending);
}

}  // namespace rill
