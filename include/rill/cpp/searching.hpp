// Finding and counting values. Optional arrays are left out as {}.
#pragma once

#include <rill/searching.h>
#include <rill/cpp/operations.hpp>

#include <array>

namespace rill {
inline namespace v1 {

inline std::vector<Array> nonzero(const Array& x, const Options& options = {}) {
  return detail::produce_list(x.rank(), rill_nonzero, options, x.rank(), x.handle());
}

enum class Side : rill_side { kLeft = RILL_SIDE_LEFT, kRight = RILL_SIDE_RIGHT };

inline Array searchsorted(const Array& sorted, const Operand& values, Side side = Side::kLeft,
                          const Array& sorter = {}, const Options& options = {}) {
  return detail::produce(rill_searchsorted, options, sorted.handle(), values.handle(),
                         static_cast<rill_side>(side), sorter.handle());
}
inline Array isin(const Operand& x, const Operand& candidates, bool invert = false,
                  const Options& options = {}) {
  return detail::produce(rill_isin, options, x.handle(), candidates.handle(), invert);
}
inline Array bincount(const Array& x, const Array& weights = {}, int64_t min_length = 0,
                      const Options& options = {}) {
  return detail::produce(rill_bincount, options, x.handle(), weights.handle(), min_length);
}

struct Histogram {
  Array counts;
  Array edges;
};

inline Histogram histogram(const Array& x, int64_t bins = 10,
                           const std::optional<std::array<double, 2>>& range = {},
                           const Array& weights = {}, bool density = false,
                           const Options& options = {}) {
  rill_array counts = 0;
  rill_array edges = 0;
  detail::perform(rill_histogram, options, &counts, &edges, x.handle(), bins,
                  range ? range->data() : nullptr, weights.handle(), density);
  return {{kAdopt, counts}, {kAdopt, edges}};
}
inline Array histogram_with_edges(const Array& x, const Array& edges, const Array& weights = {},
                                  bool density = false, const Options& options = {}) {
  return detail::produce(rill_histogram_with_edges, options, x.handle(), edges.handle(),
                         weights.handle(), density);
}

}  // namespace v1
}  // namespace rill
