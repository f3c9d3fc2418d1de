// The device's pool, and users' allocators.
#include "support/gate.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

constexpr int64_t kMebibyte = 1 << 20;

Array mebibytes(int64_t count, const Options& options = {}) {
  return empty({count * kMebibyte}, kUint8, options);
}

bool pool_caches() {
  const char* pool = std::getenv("RILL_POOL");
  return pool == nullptr || *pool != '0';
}

int64_t reserved_after_trim() {
  synchronize();
  trim_pool();
  return stats().bytes_reserved;
}

}  // namespace

RILL_TEST(Memory, StatisticsFollowArrays) {
  const Meter meter;
  Array x = mebibytes(4);
  Array view = x[Slice(1, 2)];
  x.reset();
  EXPECT_EQ(meter.allocations(), 1);
  EXPECT_EQ(meter.bytes(), 4 * kMebibyte);
  EXPECT_GE(stats().bytes_reserved, 4 * kMebibyte);
  view.reset();
  EXPECT_EQ(meter.bytes(), 0);
  EXPECT_EQ(meter.peak_bytes(), 4 * kMebibyte);
  reset_peak_bytes();
  EXPECT_EQ(meter.peak_bytes(), 0);
}

RILL_TEST(Memory, ThePoolReusesBlocksUntilItIsTrimmed) {
  if (!pool_caches()) GTEST_SKIP() << "RILL_POOL=0 caches nothing";
  const int64_t idle = reserved_after_trim();
  mebibytes(8);
  const int64_t warm = stats().bytes_reserved;
  EXPECT_GE(warm, idle + 8 * kMebibyte);
  for (int i = 0; i < 100; ++i) mebibytes(8);
  EXPECT_EQ(stats().bytes_reserved, warm);
  EXPECT_EQ(reserved_after_trim(), idle);
}

RILL_TEST(Memory, ShortLivedStreamsDoNotHoardBlocks) {
  const int64_t idle = reserved_after_trim();
  for (int i = 0; i < 50; ++i) {
    const Stream stream = Stream::create();
    mebibytes(8, {.stream = stream});
    stream.synchronize();
  }
  EXPECT_LE(stats().bytes_reserved, idle + 64 * kMebibyte);
}

RILL_TEST(Memory, ThePoolFindsAnIdleBlockBehindABusyOne) {
  if (!pool_caches()) GTEST_SKIP() << "RILL_POOL=0 caches nothing";
  RILL_SKIP_UNLESS_GATES_HOLD_ONE_STREAM();
  reserved_after_trim();
  const std::array streams = {Stream::create(), Stream::create(), Stream::create()};
  Array busy = mebibytes(8, {.stream = streams[0]});
  Array idle = mebibytes(8, {.stream = streams[1]});
  Gate gate;
  gate.hold({reads(busy)}, streams[0]);
  busy.reset();
  idle.reset();
  streams[1].synchronize();
  const int64_t before = stats().bytes_reserved;
  const Array third = mebibytes(8, {.stream = streams[2]});
  EXPECT_EQ(stats().bytes_reserved, before);
  gate.open();
  streams[0].synchronize();
}

RILL_TEST(Memory, ThePoolKeepsToItsLimit) {
  const int64_t limit = reserved_after_trim() + 64 * kMebibyte;
  set_pool_limit(limit);
  Array held = mebibytes(20);
  EXPECT_ERROR(mebibytes(48), RILL_ERROR_OUT_OF_MEMORY, "rill_empty", "50331648");
  // The cached block has to be given back to make room.
  held.reset();
  held = mebibytes(48, {.stream = Stream::create()});
  EXPECT_LE(stats().bytes_reserved, limit);
  set_pool_limit(0);
  EXPECT_EQ(mebibytes(48).size(), 48 * kMebibyte);
  EXPECT_ERROR(set_pool_limit(-1), RILL_ERROR_ARGUMENT, "bytes", "-1");
}

RILL_TEST(Memory, AResultInheritsTheFirstArrayInputsAllocator) {
  CountingAllocator counting;
  const Array mine = upload(iota(kInt32, {3}), {.allocator = counting.allocator()});
  const Array pooled = upload(iota(kInt32, {3}));
  const auto buffers_after = [&](const Array& result) {
    eval(result);
    synchronize();
    return counting.counts().live_buffers;
  };
  EXPECT_EQ(buffers_after(mine + pooled), 2);
  EXPECT_EQ(buffers_after(pooled + mine), 1);
  EXPECT_EQ(buffers_after((1 + flip(mine)) + pooled), 2);
  EXPECT_EQ(buffers_after(add(mine, 1, {.allocator = pool_allocator()})), 1);
}

RILL_TEST(Memory, ADevicesAllocatorServesItsNewArrays) {
  CountingAllocator counting;
  const int64_t reserved = stats().bytes_reserved;
  const Meter meter;
  set_allocator(counting.allocator());
  const Array mine = mebibytes(1);
  EXPECT_EQ(counting.counts().live_bytes, kMebibyte);
  EXPECT_EQ(meter.bytes(), kMebibyte);
  EXPECT_EQ(stats().bytes_reserved, reserved);
  set_allocator({});
  const Array pooled = mebibytes(1);
  EXPECT_EQ(counting.counts().requests, 1);
}

RILL_TEST(Memory, AnAllocatorIsDestroyedAfterItsLastBuffer) {
  CountingAllocator counting;
  Array x = add(array_of(kInt32, {1, 2}), 1, {.allocator = counting.allocator()});
  counting.release();
  expect_values(x, {2, 3});
  EXPECT_EQ(counting.counts().destructions, 0);
  x.reset();
  synchronize();
  EXPECT_EQ(counting.counts().live_buffers, 0);
  EXPECT_EQ(counting.counts().destructions, 1);
}

RILL_TEST(Memory, WorkThatRanOutOfMemoryCanBeTriedAgain) {
  if (!fusion_enabled()) GTEST_SKIP() << "nothing is deferred under RILL_FUSION=0";
  CountingAllocator counting;
  const Array y = add(array_of(kInt32, {1, 2}), 1, {.allocator = counting.allocator()});
  counting.fail_after(0);
  EXPECT_ERROR(download(y), RILL_ERROR_OUT_OF_MEMORY, "rill_to_host");
  EXPECT_ERROR(eval(y), RILL_ERROR_OUT_OF_MEMORY, "rill_eval");
  EXPECT_ERROR(synchronize(), RILL_ERROR_OUT_OF_MEMORY);
  counting.stop_failing();
  expect_values(y, {2, 3});
}

RILL_TEST(Memory, ACallbackMayCallTheLibrary) {
  const auto allocate = [](void* context, int64_t, void*) -> void* {
    *static_cast<Reference*>(context) = download(array_of(kInt32, {1, 2}) + 1);
    return nullptr;
  };
  Reference computed;
  const Allocator allocator = Allocator::create(
      {.context = &computed, .allocate = allocate, .deallocate = [](void*, void*, int64_t, void*) {
       }});
  EXPECT_ERROR(eval(ones({2}, kInt32, {.allocator = allocator})), RILL_ERROR_OUT_OF_MEMORY);
  EXPECT_TRUE(computed.values == (Values{2, 3}));
}

RILL_TEST(Memory, IncompleteCallbacksAreRefused) {
  const auto allocate = [](void*, int64_t, void*) -> void* { return nullptr; };
  EXPECT_ERROR(Allocator::create({}), RILL_ERROR_ARGUMENT, "allocate");
  EXPECT_ERROR(Allocator::create({.allocate = allocate}), RILL_ERROR_ARGUMENT, "deallocate");
}

}  // namespace rill::test
