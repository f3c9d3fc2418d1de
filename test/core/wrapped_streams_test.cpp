#include <thread>

#include "support/native_code.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

using Kind = NativeStream::Kind;

// Rill's work and the user's take turns on one stream, with no wait but the user's own at the end.
void expect_shared_stream(void* native, void* users_name_for_it) {
  const Stream stream = Stream::wrap(native);
  const Options on_it{.stream = stream};
  const Array x = add(from_vector<int32_t>({1, 2, 3}, {3}, on_it), 1, on_it);
  const int64_t length = 3;
  const int64_t stride = 1;
  const BorrowedBuffer borrowed = borrow_buffer(x, on_it);
  const rill_task_array raw{borrowed.buffer, borrowed.offset, &length, &stride, 1, RILL_INT32};
  native_add_scaled(users_name_for_it, 9, raw, raw);
  add(x, 1, {.out = x, .stream = stream});
  EXPECT_EQ(native_read(users_name_for_it, borrowed.buffer, 3), (std::vector{21, 31, 41}));
  submit_add_scaled(1, x, x, {.stream = stream});
  std::jthread([&] { add(x, 1, {.out = x, .stream = stream}); }).join();
  EXPECT_EQ(native_read(users_name_for_it, borrowed.buffer, 3), (std::vector{43, 63, 83}));
  std::jthread([&] { expect_values(add(x, 1, on_it), {44, 64, 84}); }).join();
}

}  // namespace

RILL_TEST(WrappedStreams, CarryRillsWorkAndTheUsers) {
  if (current_stream().native() == nullptr) {
    EXPECT_ERROR(Stream::wrap(nullptr), RILL_ERROR_UNSUPPORTED, "no native streams");
    return;
  }
  const NativeStream native;
  EXPECT_EQ(Stream::wrap(native.get()).native(), native.get());
  EXPECT_EQ(Stream::wrap(native.get()).device(), current_device());
  expect_shared_stream(native.get(), native.get());
}

RILL_TEST(WrappedStreams, MayBeDestroyedAfterTheLastRelease) {
  if (current_stream().native() == nullptr) GTEST_SKIP() << "no native streams";
  const CountingAllocator counting;
  Array stored;
  Array pending;
  void* destroyed = nullptr;
  {
    const NativeStream native;
    destroyed = native.get();
    Stream stream = Stream::wrap(destroyed);
    const Stream second = stream;
    stream.reset();
    EXPECT_EQ(second.native(), destroyed);
    const Options options{.stream = second, .allocator = counting.allocator()};
    stored = from_vector<int32_t>({1, 2}, {2}, options);
    pending = add(stored, 1, options);
    set_current_stream(second);
  }
  EXPECT_NE(current_stream().native(), destroyed);
  expect_values(pending + stored, {3, 5});
  EXPECT_NE(counting.counts().last_stream, destroyed);
  stored = pending = Array();
  synchronize();
  EXPECT_EQ(counting.counts().live_buffers, 0);
}

RILL_TEST(WrappedStreams, CudasDefaultStreams) {
  if (backend_name() != "cuda") GTEST_SKIP() << "only CUDA has them";
  const CudaContextScope context;
  void* legacy = std::bit_cast<void*>(uintptr_t{1});
  void* per_thread = std::bit_cast<void*>(uintptr_t{2});
  expect_shared_stream(nullptr, legacy);
  expect_shared_stream(legacy, legacy);
  expect_shared_stream(per_thread, per_thread);
}

RILL_TEST(WrappedStreams, AQueueOfTheUsersContextIsAFurtherDevice) {
  if (backend_name() != "opencl") GTEST_SKIP() << "only OpenCL has them";
  for (const Kind kind : {Kind::kOwnContext, Kind::kContextOfAllDevices}) {
    const int32_t count = device_count("opencl");
    const NativeStream native(kind);
    const Stream stream = Stream::wrap(native.get());
    EXPECT_EQ(stream.device(), Device("opencl", count));
    EXPECT_EQ(Stream::wrap(native.get()).device(), stream.device());
    EXPECT_STREQ(stream.device().info().name, current_device().info().name);
    EXPECT_ERROR(copy(array_of(kInt32, {1}), {.stream = stream}), RILL_ERROR_DEVICE_MISMATCH);
    expect_shared_stream(native.get(), native.get());
  }
}

RILL_TEST(WrappedStreams, RefuseQueuesThatKeepNoOrder) {
  if (backend_name() != "opencl") GTEST_SKIP() << "only OpenCL has them";
  EXPECT_ERROR(Stream::wrap(nullptr), RILL_ERROR_ARGUMENT, "NULL");
  const NativeStream native(Kind::kOutOfOrder);
  if (native.get() == nullptr) GTEST_SKIP() << "the driver has no out-of-order queues";
  EXPECT_ERROR(Stream::wrap(native.get()), RILL_ERROR_ARGUMENT, "out-of-order");
}

}  // namespace rill::test
