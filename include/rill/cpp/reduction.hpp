// Reductions: sum(x), sum(x, 0), sum(x, {0, 2}, true).
#pragma once

#include <rill/reduction.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

#define RILL_REDUCTION(name)                                                                       \
  inline Array name(const Array& x, const Axes& axes = {}, bool keepdims = false,                  \
                    const Options& options = {}) {                                                 \
    return detail::produce(rill_##name, options, x.handle(), axes.data(), axes.count(), keepdims); \
  }
RILL_REDUCTION(sum)
RILL_REDUCTION(prod)
RILL_REDUCTION(min)
RILL_REDUCTION(max)
RILL_REDUCTION(argmin)
RILL_REDUCTION(argmax)
RILL_REDUCTION(all)
RILL_REDUCTION(any)
RILL_REDUCTION(count_nonzero)
RILL_REDUCTION(mean)
#undef RILL_REDUCTION

inline Array var(const Array& x, const Axes& axes = {}, bool keepdims = false,
                 double correction = 0, const Options& options = {}) {
  return detail::produce(rill_var, options, x.handle(), axes.data(), axes.count(), keepdims,
                         correction);
}
// Call it as rill::std, since the bare name is also a namespace.
inline Array std(const Array& x, const Axes& axes = {}, bool keepdims = false,
                 double correction = 0, const Options& options = {}) {
  return detail::produce(rill_std, options, x.handle(), axes.data(), axes.count(), keepdims,
                         correction);
}

}  // namespace v1
}  // namespace rill
