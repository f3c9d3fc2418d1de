// python/tests/core/test_kernels.py has what a body can do.
#include "support/support.hpp"

namespace rill::test {
namespace {

KernelDefinition scaled_sum() {
  return {.name = "scaled_sum",
          .inputs = {"x"},
          .scalars = {{"a", kFloat32}},
          .updates = {{"y", kFloat32}},
          .source = "y[rill_index()] += a * x[rill_index()];",
          .host = [](const TaskFrame& frame) {
            for (int64_t i = 0; i < frame[0].shape[0]; ++i) {
              frame.data<float>(2)[i] += *frame.data<float>(1) * frame.data<float>(0)[i];
            }
          }};
}

}  // namespace

RILL_TEST(UserKernel, RunsInOrderAcrossStreams) {
  const Kernel kernel(scaled_sum());
  const Array x = upload(iota(kFloat32, {4}));
  const Array y = upload(iota(kFloat32, {4}));
  kernel(x, 2, y);
  kernel.launch({.stream = Stream::create()}, y, 0.5, x);
  kernel(x, 2, y);
  expect_values(y, {0, 8, 16, 24});
  EXPECT_ERROR(kernel(x, y), RILL_ERROR_ARGUMENT, "3 parameters");
  EXPECT_ERROR(kernel(1.0, 2, y), RILL_ERROR_ARGUMENT, "x is a weak scalar");
}

RILL_TEST(UserKernel, KeepsItsHostFunctionUntilTheLastUse) {
  const auto token = std::make_shared<int>();
  const auto holding_token = [&](const char* name) {
    KernelDefinition definition = scaled_sum();
    definition.name = name;
    definition.host = [token, inner = definition.host](const TaskFrame& frame) { inner(frame); };
    return Kernel(definition);
  };
  EXPECT_ERROR(holding_token("no name"), RILL_ERROR_ARGUMENT, "no name");
  EXPECT_EQ(token.use_count(), 1);

  const Array x = upload(iota(kFloat32, {4}));
  const Array y = upload(iota(kFloat32, {4}));
  Graph graph = capture([&] { holding_token("kept")(x, 2, y); });
  graph.replay();
  graph.replay();
  expect_values(y, {0, 5, 10, 15});
  graph.reset();
  synchronize();
  EXPECT_EQ(token.use_count(), 1);
}

}  // namespace rill::test
