// Running totals, and totals of runs of equal keys.
#pragma once

#include <rill/scan.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

enum class Combiner : rill_combiner {
  kSum = RILL_COMBINER_SUM,
  kProd = RILL_COMBINER_PROD,
  kMin = RILL_COMBINER_MIN,
  kMax = RILL_COMBINER_MAX,
};

inline Array scan(const Array& x, Combiner combiner, int32_t axis = -1, bool exclusive = false,
                  const Options& options = {}) {
  return detail::produce(rill_scan, options, x.handle(), static_cast<rill_combiner>(combiner), axis,
                         exclusive);
}
inline Array cumulative_sum(const Array& x, int32_t axis, bool include_initial = false,
                            const Options& options = {}) {
  return detail::produce(rill_cumulative_sum, options, x.handle(), axis, include_initial);
}
inline Array cumulative_prod(const Array& x, int32_t axis, bool include_initial = false,
                             const Options& options = {}) {
  return detail::produce(rill_cumulative_prod, options, x.handle(), axis, include_initial);
}

namespace detail {
inline Array only_axis(const Array& x, const std::string& function) {
  if (x.rank() <= 1) return flattened(x);
  throw Error(RILL_ERROR_AXIS,
              function + ": x has rank " + std::to_string(x.rank()) + ", so an axis is needed");
}
}  // namespace detail

// The axis may be left out only where x has no more than one.
inline Array cumulative_sum(const Array& x) {
  return cumulative_sum(detail::only_axis(x, "cumulative_sum"), 0);
}
inline Array cumulative_prod(const Array& x) {
  return cumulative_prod(detail::only_axis(x, "cumulative_prod"), 0);
}

inline Array scan_by_key(const Array& keys, const Array& values, Combiner combiner = Combiner::kSum,
                         bool exclusive = false, const Options& options = {}) {
  return detail::produce(rill_scan_by_key, options, keys.handle(), values.handle(),
                         static_cast<rill_combiner>(combiner), exclusive);
}

struct RunTotals {
  Array keys;
  Array totals;
};

inline RunTotals reduce_by_key(const Array& keys, const Array& values,
                               Combiner combiner = Combiner::kSum, const Options& options = {}) {
  rill_array run_keys = 0;
  rill_array totals = 0;
  detail::perform(rill_reduce_by_key, options, &run_keys, &totals, keys.handle(), values.handle(),
                  static_cast<rill_combiner>(combiner));
  return {{kAdopt, run_keys}, {kAdopt, totals}};
}

}  // namespace v1
}  // namespace rill
