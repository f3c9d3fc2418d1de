// Streams and events, and the order of work that crosses them.
#include <thread>

#include "support/support.hpp"

namespace rill::test {
namespace {

// Long enough to keep a stream busy, unless it lags by itself.
int64_t busy_length() { return backend_name() == "delay" ? 256 : 1 << 20; }

// Queues enough work that a stream which failed to wait for it would get ahead.
void count_up(const Array& x, const Stream& stream, int times = 16) {
  for (int i = 0; i < times; ++i) add(x, 1, {.out = x, .stream = stream});
}

Array stored_zeros() { return from_vector(std::vector<int32_t>(busy_length())); }

bool all_are(const Array& x, int32_t value) {
  return to_vector<int32_t>(x) == std::vector<int32_t>(busy_length(), value);
}

}  // namespace

RILL_TEST(Streams, BelongToTheirDevice) {
  const Stream stream = Stream::create();
  EXPECT_TRUE(stream.device() == current_device());
  EXPECT_TRUE(current_stream().device() == current_device());
  EXPECT_EQ(stream.native() == nullptr, on_cpu());
  EXPECT_EQ(stream.native() == current_stream().native(), on_cpu());
}

RILL_TEST(Streams, ObservingOneRunsWhatIsPendingOnItAlone) {
  const Array x = array_of(kInt32, {1, 2});
  const auto expect_runs_pending = [&](FunctionRef<void(const Stream&)> observe) {
    const Stream stream = Stream::create();
    const Meter meter;
    const Array elsewhere = x + 1;
    const Array here = add(x, 2, {.stream = stream});
    observe(stream);
    expect_count(meter.kernels(), 1);
    expect_values(here, {3, 4});
    expect_count(meter.kernels(), 1);
  };
  expect_runs_pending([](const Stream& stream) { stream.synchronize(); });
  expect_runs_pending([](const Stream& stream) { stream.done(); });
  expect_runs_pending([](const Stream& stream) { stream.native(); });
  expect_runs_pending([](const Stream& stream) { stream.record(); });
}

RILL_TEST(Streams, SynchronisingTheDeviceRunsThemAll) {
  const Array x = array_of(kInt32, {1, 2});
  const Stream stream = Stream::create();
  const Meter meter;
  const Array first = x + 1;
  const Array second = add(x, 2, {.stream = stream});
  synchronize();
  EXPECT_EQ(meter.kernels(), 2);
  EXPECT_TRUE(stream.done() && current_stream().done());
}

RILL_TEST(Streams, DeferredWorkRunsOnTheStreamOfItsCall) {
  const Stream stream = Stream::create();
  CountingAllocator counting;
  const Array y =
      add(array_of(kInt32, {1, 2}), 1, {.stream = stream, .allocator = counting.allocator()});
  expect_values(y, {2, 3});
  EXPECT_EQ(counting.counts().last_stream, stream.native());
}

RILL_TEST(Streams, TheCurrentOneIsEachThreadsOwn) {
  const Array x = array_of(kInt32, {1, 2});
  const Stream stream = Stream::create();
  const Meter meter;
  Array in_scope;
  Array on_other_thread;
  {
    const StreamScope scope(stream);
    in_scope = x + 1;
    std::thread([&] { on_other_thread = x + 2; }).join();
  }
  const Array after_scope = x + 3;
  stream.synchronize();
  expect_count(meter.kernels(), 1);
  expect_values(in_scope, {2, 3});
  expect_count(meter.kernels(), 1);
  expect_values(on_other_thread, {3, 4});
}

RILL_TEST(Streams, AReadWaitsForAnotherStreamsWrite) {
  const Array x = stored_zeros();
  count_up(x, Stream::create());
  EXPECT_TRUE(all_are(add(x, 1, {.stream = Stream::create()}), 17));
}

RILL_TEST(Streams, AWriteWaitsForAnotherStreamsRead) {
  const Stream reader = Stream::create();
  const Array x = stored_zeros();
  const Array y = stored_zeros();
  count_up(y, reader);
  add(x, y, {.out = y, .stream = reader});
  fill(x, 100, {.stream = Stream::create()});
  EXPECT_TRUE(all_are(y, 16));
  EXPECT_TRUE(all_are(x, 100));
}

RILL_TEST(Streams, WritesFromManyKeepProgramOrder) {
  const Stream streams[] = {Stream(), Stream::create(), Stream::create()};
  const Array x = stored_zeros();
  for (int turn = 0; turn < 9; ++turn) count_up(x, streams[turn % 3], 3);
  EXPECT_TRUE(all_are(x, 27));
}

RILL_TEST(Streams, AFreeWaitsForAnotherStreamsRead) {
  const Stream reader = Stream::create();
  const Array y = stored_zeros();
  Array x = stored_zeros();
  count_up(y, reader);
  add(x, y, {.out = y, .stream = reader});
  x.reset();
  const Array reuses_the_block = full({busy_length()}, 100, kInt32);
  eval(reuses_the_block);
  EXPECT_TRUE(all_are(y, 16));
}

RILL_TEST(Streams, AnEventMarksTheEndOfEarlierWork) {
  const Stream stream = Stream::create();
  const Array x = stored_zeros();
  const Event start = stream.record();
  count_up(x, stream);
  const Event end = stream.record();
  EXPECT_GT(elapsed_milliseconds(start, end), 0);
  EXPECT_TRUE(start.done() && end.done());
}

RILL_TEST(Streams, AStreamCanWaitForAnEvent) {
  const Stream first = Stream::create();
  const Stream second = Stream::create();
  const Array x = stored_zeros();
  count_up(x, first, 64);
  const Event counted = first.record();
  second.wait(counted);
  const Array unrelated = zeros({1}, kInt32, {.stream = second});
  second.record().synchronize();
  EXPECT_TRUE(counted.done());
}

RILL_TEST(Streams, EventsAndPendingWorkOutliveTheirStream) {
  Stream stream = Stream::create();
  const Event event = stream.record();
  const Array y = add(array_of(kInt32, {1, 2}), 1, {.stream = stream});
  stream.reset();
  event.synchronize();
  EXPECT_TRUE(event.done());
  expect_values(y, {2, 3});
}

}  // namespace rill::test
