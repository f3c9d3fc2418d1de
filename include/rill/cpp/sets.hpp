// Arrays as sets. `flags` is 0, or RILL_ASSUME_SORTED and RILL_ASSUME_UNIQUE joined with |.
#pragma once

#include <rill/sets.h>
#include <rill/cpp/options.hpp>

namespace rill {

// Each unique_* function sets the values and what it is named for.
struct Unique {
  Array values;
  Array indices;
  Array inverse;
  Array counts;
};

namespace detail {

inline Unique find_unique(const Array& x, rill_set_flags flags, const Options& options,
                          bool indices, bool inverse, bool counts) {
  rill_array found[4] = {};
  perform(rill_unique, options, &found[0], indices ? &found[1] : nullptr,
          inverse ? &found[2] : nullptr, counts ? &found[3] : nullptr, x.handle(), flags);
  return {{kAdopt, found[0]}, {kAdopt, found[1]}, {kAdopt, found[2]}, {kAdopt, found[3]}};
}

}  // namespace detail

inline Array unique_values(const Array& x, rill_set_flags flags = 0, const Options& options = {}) {
  return detail::find_unique(x, flags, options, false, false, false).values;
}
inline Unique unique_inverse(const Array& x, rill_set_flags flags = 0,
                             const Options& options = {}) {
  return detail::find_unique(x, flags, options, false, true, false);
}
inline Unique unique_counts(const Array& x, rill_set_flags flags = 0, const Options& options = {}) {
  return detail::find_unique(x, flags, options, false, false, true);
}
inline Unique unique_all(const Array& x, rill_set_flags flags = 0, const Options& options = {}) {
  return detail::find_unique(x, flags, options, true, true, true);
}

#define RILL_SET_OPERATION(name)                                                   \
  inline Array name(const Array& x1, const Array& x2, rill_set_flags flags = 0,    \
                    const Options& options = {}) {                                 \
    return detail::produce(rill_##name, options, x1.handle(), x2.handle(), flags); \
  }
RILL_SET_OPERATION(union1d)
RILL_SET_OPERATION(intersect1d)
RILL_SET_OPERATION(setdiff1d)
#undef RILL_SET_OPERATION

}  // namespace rill
