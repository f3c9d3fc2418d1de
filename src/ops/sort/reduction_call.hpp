// TRANSITION: over_axes replaces this entry path of the quantiles.
#pragma once

#include "api/arguments.hpp"
#include "api/call.hpp"
#include "ops/common/convert.hpp"
#include "ops/reduce/reduction.hpp"

namespace rill::ops {

struct ReductionRequest {
  const char* function;
  rill_array* result;
  rill_array x;
  const int32_t* axes;
  int32_t count;
  bool keepdims;
  const rill_options* options;
};

// `compute` takes the context, x, the axes in rising order, and options->dtype.
template <class Compute>
rill_status run_reduction(const ReductionRequest& request, int takes, const Compute& compute) {
  return run(request.function, [&](Call& call) {
    const Array& x = call.array(request.x, "x");
    call.begin(request.result, request.options, takes);
    Axes axes = checked_axes(request.axes, request.count, x.rank());
    std::sort(axes.begin(), axes.end());
    Array reduced = compute(strong(x), axes, call.dtype());
    if (request.keepdims) reduced = keep_dims(std::move(reduced), axes);
    call.finish(std::move(reduced));
  });
}

}  // namespace rill::ops
