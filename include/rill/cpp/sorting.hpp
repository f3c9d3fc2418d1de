// Stable sorts along one axis.
#pragma once

#include <rill/sorting.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

inline Array sort(const Array& x, int32_t axis = -1, bool descending = false,
                  const Options& options = {}) {
  return detail::produce(rill_sort, options, x.handle(), axis, descending);
}
inline Array argsort(const Array& x, int32_t axis = -1, bool descending = false,
                     const Options& options = {}) {
  return detail::produce(rill_argsort, options, x.handle(), axis, descending);
}

struct SortedByKey {
  Array keys;
  Array values;
};
inline SortedByKey sort_by_key(const Array& keys, const Array& values, int32_t axis = -1,
                               bool descending = false, const Options& options = {}) {
  rill_array results[2] = {};
  detail::perform(rill_sort_by_key, options, &results[0], &results[1], keys.handle(),
                  values.handle(), axis, descending);
  return {{kAdopt, results[0]}, {kAdopt, results[1]}};
}

struct TopK {
  Array values;
  Array indices;
};
inline TopK top_k(const Array& x, int64_t k, int32_t axis = -1, bool largest = true,
                  const Options& options = {}) {
  rill_array results[2] = {};
  detail::perform(rill_top_k, options, &results[0], &results[1], x.handle(), k, axis, largest);
  return {{kAdopt, results[0]}, {kAdopt, results[1]}};
}

}  // namespace v1
}  // namespace rill
