#include "smoothing.hpp"

namespace {

rill::Kernel window_kernel() {
  rill::KernelDefinition definition{"window_sums"};
  definition.inputs = {{"totals", rill::kInt64}};
  definition.scalars = {{"width", rill::kInt64}};
  definition.outputs = {{"sums", rill::kInt64}};
  definition.source = R"(
    const i64 i = rill_index();
    sums[i] = totals[i] - (i >= width ? totals[i - width] : 0);
  )";
  return rill::Kernel(definition);
}

}  // namespace

rill::Array smoothed_power(const rill::Array& samples, const rill::Options& options) {
  const rill::Kernel window_sums = window_kernel();
  rill::LaunchOptions launch;
  launch.stream = options.stream;
  launch.allocator = options.allocator;

  const rill::Array signal = rill::multiply(samples, samples, options);
  const rill::Array totals = rill::empty(signal.shape(), rill::kInt64, options);
  total_in_task(signal, totals, options);
  window_sums.launch(launch, totals, kWindow, signal);
  total_directly(signal, totals, options);
  window_sums.launch(launch, totals, kWindow, signal);
  return rill::floor_divide(signal, kWindow * kWindow, options);
}
