#include <numeric>

#include "support/gate.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

constexpr int64_t kCount = 70001;
constexpr int64_t kBytes = kCount * sizeof(int32_t);

HostBuffer counting_up() {
  HostBuffer buffer = HostBuffer::create(kBytes);
  std::iota(buffer.data<int32_t>(), buffer.data<int32_t>() + kCount, 0);
  return buffer;
}

}  // namespace

RILL_TEST(HostMemory, CopiesEveryLayoutBothWays) {
  const HostBuffer buffer = HostBuffer::create(kBytes);
  EXPECT_EQ(buffer.bytes(), kBytes);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(buffer.data()) % 64, 0);
  const Stream down = Stream::create();
  const Stream up = Stream::create();
  for (const Shape& shape : {Shape{0}, Shape{1}, Shape{257, 259}}) {
    for (const Layout layout : kAllLayouts) {
      SCOPED_TRACE(layout_name(layout));
      const Input x = make_input(random_values(kInt32, shape, static_cast<int>(layout)), layout);
      // Nothing but the buffer's own bookkeeping orders these two.
      to_host_async(buffer.data(), kBytes, x.array, {.stream = down});
      expect_equal(from_host_async(buffer.data(), kInt32, shape, {.stream = up}), x.values);
    }
  }
}

RILL_TEST(HostMemory, AnUploadIsAWriteLikeAnyOther) {
  const HostBuffer buffer = counting_up();
  const Array x = array_of(kInt32, {9, 9, 9, 9});
  const Array before = x + 1;
  from_host_async(buffer.data(), kInt32, {2}, {.out = x[Slice(2, 4)], .stream = Stream::create()});
  from_host_async(buffer.data<int32_t>() + 5, kInt32, {2}, {.out = x[Slice(0, 4, 2)]});
  expect_values(before, {10, 10, 10, 10});
  expect_values(x, {5, 9, 6, 1});
}

RILL_TEST(HostMemory, ConvertsAndTakesOtherMemory) {
  const uint8_t flags[] = {0, 255, 2};
  const Array truths = from_host_async(flags, kBool, {3});
  float converted[3] = {};
  to_host_async(converted, sizeof converted, truths, {.dtype = kFloat32});
  current_stream().synchronize();
  EXPECT_EQ(std::vector(converted, converted + 3), (std::vector<float>{0, 1, 1}));
  expect_values(from_host_async(flags, kUint8, {3}, {.dtype = kFloat32}), {0, 255, 2});
}

RILL_TEST(HostMemory, CopiesReturnAtOnceAndOutliveTheirBuffer) {
  RILL_SKIP_UNLESS_GATES_HOLD_ONE_STREAM();
  const Stream held = Stream::create();
  HostBuffer source = counting_up();
  const HostBuffer target = HostBuffer::create(2 * kBytes);
  Gate gate;
  gate.hold({}, held);
  const Array x = from_host_async(source.data(), kInt32, {kCount}, {.stream = held});
  to_host_async(target.data(), kBytes, x, {.stream = held});
  source.reset();
  const HostBuffer next = HostBuffer::create(kBytes);
  std::fill_n(next.data<int32_t>(), kCount, -1);
  // The other half of the buffer does not wait for the first.
  int32_t* other_half = target.data<int32_t>() + kCount;
  to_host_async(other_half, kBytes, array_of(kInt32, {7}));
  current_stream().synchronize();
  EXPECT_EQ(*other_half, 7);
  gate.open();
  held.synchronize();
  EXPECT_TRUE(std::equal(target.data<int32_t>(), other_half, counting_up().data<int32_t>()));
}

RILL_TEST(HostMemory, RefusesBadArguments) {
  const HostBuffer buffer = HostBuffer::create(8);
  const Array x = array_of(kInt32, {1, 2, 3});
  EXPECT_ERROR(HostBuffer::create(-1), RILL_ERROR_ARGUMENT, "-1");
  EXPECT_ERROR(HostBuffer::create(INT64_MAX), RILL_ERROR_OUT_OF_MEMORY);
  EXPECT_ERROR(to_host_async(buffer.data(), 8, x), RILL_ERROR_ARGUMENT, "capacity is 8");
  EXPECT_ERROR(to_host_async(buffer.data(), 12, x), RILL_ERROR_ARGUMENT, "end of its buffer");
  EXPECT_ERROR(from_host_async(buffer.data(), kInt32, {3}, {.out = x}), RILL_ERROR_ARGUMENT, "12");
  EXPECT_ERROR(from_host_async(nullptr, kInt32, {3}), RILL_ERROR_ARGUMENT, "host");
  expect_status(rill_host_buffer_data(nullptr, nullptr, x.handle()), RILL_ERROR_HANDLE,
                {"host buffer"});
  expect_values(x, {1, 2, 3});
}

}  // namespace rill::test
