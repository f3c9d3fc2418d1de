// examples/mixing runs the library's algorithms. These tests need no kernel.
#include <rill/boost_compute.hpp>

#include "support/support.hpp"

namespace rill::test {
namespace {

namespace compute = boost::compute;

void fill_with(compute::command_queue& queue, const ComputeRange<int32_t>& range, int32_t value) {
  queue.enqueue_fill_buffer(range.begin().get_buffer(), &value, sizeof value,
                            range.begin().get_index() * sizeof value, range.size() * sizeof value);
}

}  // namespace

RILL_TEST(BoostCompute, RangesCoverJustAView) {
  if (backend_name() != "opencl") GTEST_SKIP();
  const Array x = upload(iota(kInt32, {3, 2}));
  submit_compute("fill", {updates(x[1])}, [](const ComputeFrame& frame) {
    fill_with(frame.queue(), frame.range<int32_t>(0), 7);
  });
  compute::command_queue queue = compute_queue();
  fill_with(queue, compute_range<int32_t>(x[2]), 9);
  expect_values(x, {0, 1, 7, 7, 9, 9});
  EXPECT_EQ(compute_range<int32_t>(empty({0, 3}, kInt32)).size(), 0);
}

RILL_TEST(BoostCompute, RangesRefuseWhatTheyCannotStandFor) {
  if (backend_name() != "opencl") GTEST_SKIP();
  const Array x = upload(iota(kInt32, {3, 2}));
  EXPECT_ERROR(compute_range<float>(x), RILL_ERROR_TYPE, "int32");
  EXPECT_ERROR(compute_range<int32_t>(flip(x)), RILL_ERROR_ARGUMENT, "row-major");
  const auto write = [](const ComputeFrame& frame) { frame.range<int32_t>(0); };
  EXPECT_ERROR(submit_compute("write", {reads(x)}, write), RILL_ERROR_CALLBACK, "const");
  for (const Device device : other_devices()) {
    if (device.info().backend == backend_name()) continue;
    const Array elsewhere = to_device(x, device);
    EXPECT_ERROR(compute_range<int32_t>(elsewhere), RILL_ERROR_UNSUPPORTED, "needs opencl");
    EXPECT_ERROR(submit_compute("write", {updates(elsewhere)}, write), RILL_ERROR_UNSUPPORTED,
                 "needs opencl");
  }
}

RILL_TEST(BoostCompute, AnArrayKeepsItsBufferAlive) {
  if (backend_name() != "opencl") GTEST_SKIP();
  using Iterator = compute::buffer_iterator<int32_t>;
  const int32_t values[] = {1, 2, 3, 4};
  Array shared;
  {
    const compute::buffer buffer(compute_context(), sizeof values);
    compute_queue().enqueue_write_buffer_async(buffer, 0, sizeof values, values);
    shared = from_compute(Iterator(buffer, 1), Iterator(buffer, 4));
    EXPECT_ERROR(from_compute(Iterator(buffer, 1), Iterator(buffer, 5)), RILL_ERROR_ARGUMENT,
                 "range");
  }
  expect_values(shared, {2, 3, 4});
  const compute::buffer foreign(compute::context(compute_queue().get_device()), sizeof values);
  EXPECT_ERROR(from_compute(Iterator(foreign, 0), Iterator(foreign, 4)), RILL_ERROR_DEVICE_MISMATCH,
               "context");
}

}  // namespace rill::test
