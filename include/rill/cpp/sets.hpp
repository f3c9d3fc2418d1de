// Arrays as sets. `assumptions` is 0, or RILL_ASSUME_SORTED and RILL_ASSUME_UNIQUE joined with |.
#pragma once

#include <rill/sets.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

struct UniqueAll {
  Array values;
  Array indices;
  Array inverse_indices;
  Array counts;
};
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
                             bool indices, bool inverse, bool counts) {
  rill_array found[4] = {};
  perform(rill_unique, options, &found[0], indices ? &found[1] : nullptr,
          inverse ? &found[2] : nullptr, counts ? &found[3] : nullptr, x.handle(), assumptions);
  return {{kAdopt, found[0]}, {kAdopt, found[1]}, {kAdopt, found[2]}, {kAdopt, found[3]}};
}

}  // namespace detail

inline Array unique_values(const Array& x, rill_assumptions assumptions = 0,
                           const Options& options = {}) {
  return detail::find_unique(x, assumptions, options, false, false, false).values;
}
inline UniqueInverse unique_inverse(const Array& x, rill_assumptions assumptions = 0,
                                    const Options& options = {}) {
  UniqueAll found = detail::find_unique(x, assumptions, options, false, true, false);
  return {std::move(found.values), std::move(found.inverse_indices)};
}
inline UniqueCounts unique_counts(const Array& x, rill_assumptions assumptions = 0,
                                  const Options& options = {}) {
  UniqueAll found = detail::find_unique(x, assumptions, options, false, false, true);
  return {std::move(found.values), std::move(found.counts)};
}
inline UniqueAll unique_all(const Array& x, rill_assumptions assumptions = 0,
                            const Options& options = {}) {
  return detail::find_unique(x, assumptions, options, true, true, true);
}

#define RILL_SET_OPERATION(name)                                                         \
  inline Array name(const Array& x1, const Array& x2, rill_assumptions assumptions = 0,  \
                    const Options& options = {}) {                                       \
    return detail::produce(rill_##name, options, x1.handle(), x2.handle(), assumptions); \
  }
RILL_SET_OPERATION(union1d)
RILL_SET_OPERATION(intersect1d)
RILL_SET_OPERATION(setdiff1d)
#undef RILL_SET_OPERATION

}  // namespace v1
}  // namespace rill
