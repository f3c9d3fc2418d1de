// The forms of `unique_all` that save the work of some results.
#pragma once

#include <rill/cpp/operations.hpp>

namespace rill {
inline namespace v1 {

struct UniqueCounts {
  Array values;
  Array counts;
};
struct UniqueInverse {
  Array values;
  Array inverse_indices;
};

namespace detail {

inline UniqueAll find_unique(const Array& x, rill_assumptions assumptions, const Options& options,
                             bool inverse, bool counts) {
  rill_array found[4] = {};
  perform(rill_unique, options, &found[0], nullptr, inverse ? &found[2] : nullptr,
          counts ? &found[3] : nullptr, x.handle(), assumptions);
  return {{kAdopt, found[0]}, {kAdopt, found[1]}, {kAdopt, found[2]}, {kAdopt, found[3]}};
}

}  // namespace detail

inline Array unique_values(const Array& x, rill_assumptions assumptions = 0,
                           const Options& options = {}) {
  return detail::find_unique(x, assumptions, options, false, false).values;
}
inline UniqueInverse unique_inverse(const Array& x, rill_assumptions assumptions = 0,
                                    const Options& options = {}) {
  UniqueAll found = detail::find_unique(x, assumptions, options, true, false);
  return {std::move(found.values), std::move(found.inverse_indices)};
}
inline UniqueCounts unique_counts(const Array& x, rill_assumptions assumptions = 0,
                                  const Options& options = {}) {
  UniqueAll found = detail::find_unique(x, assumptions, options, false, true);
  return {std::move(found.values), std::move(found.counts)};
}

}  // namespace v1
}  // namespace rill
