// Results with no axes, which the CPU keeps as values until something needs their memory.
#include "support/support.hpp"

namespace rill::test {
namespace {

Array element_of(const Array& x, int64_t index) {
  rill_array element = 0;
  check(rill_get_element(&element, x.handle(), &index, 1, nullptr));
  return {kAdopt, element};
}

RILL_TEST(HostValues, AreArraysLikeAnyOther) {
  const Array x = array_of(kFloat32, {1, 2, 3});
  const Array sum = element_of(x, 0) + element_of(x, -1);
  const Array earlier = x * sum;
  EXPECT_EQ(sum.device(), x.device());
  const Array view = reshape(sum, {1});
  assign(view, x(Slice{1, 2}));
  EXPECT_TRUE(may_share_memory(sum, view));
  EXPECT_EQ(item<float>(sum), 2);
  EXPECT_EQ(item<float>(element_of(earlier, 2)), 12);
  EXPECT_EQ(item<float>(element_of(x, 0)), 1);
}

RILL_TEST(HostValues, AreReadAgainByEachReplay) {
  const Array x = array_of(kFloat32, {1, 2, 3});
  const Array factor = element_of(x, 1) + 1;
  Array product;
  const Graph graph = capture([&] { product = factor * element_of(x, 2); });
  graph.replay();
  EXPECT_EQ(item<float>(product), 9);
  assign(factor, element_of(x, 1));
  assign(x, x + 1);
  graph.replay();
  EXPECT_EQ(item<float>(product), 8);
}

RILL_TEST(HostValues, AnElementNeedsAPositionWithinEachAxis) {
  const Array x = array_of(kFloat32, {1, 2, 3});
  const std::array<int64_t, 2> index = {3, 0};
  rill_array element = 0;
  for (const int count : {0, 1, 2}) {
    EXPECT_EQ(rill_get_element(&element, x.handle(), index.data(), count, nullptr),
              RILL_ERROR_INDEX);
  }
}

}  // namespace
RILL_TEST(HostValues, ABroadcastElementIsReadAsThatElement) {
  const Array x = array_of(kInt64, {0, 1, 2, 3, 4});
  const Array repeated = broadcast_to(element_of(x, 2), {3});
  std::array<int64_t, 3> values{};
  check(rill_to_host(values.data(), sizeof values, repeated.handle(), nullptr));
  EXPECT_EQ(values, (std::array<int64_t, 3>{2, 2, 2}));
}

}  // namespace rill::test
