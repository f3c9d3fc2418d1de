// Capture and replay.
#include <thread>

#include "support/native_code.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

Array ints(const Values& values) { return array_of(kInt32, values); }

}  // namespace

RILL_TEST(Graphs, ReplayOnTheInputsCurrentContents) {
  const Array x = ints({1, 2, 3});
  Array doubled;
  Array total;
  const Meter meter;
  const Graph graph = capture([&] {
    doubled = x * 2;
    total = sum(doubled) + 1;
  });
  EXPECT_EQ(meter.kernels(), 0);
  graph.replay();
  expect_count(meter.kernels(), 1);
  expect_values(doubled, {2, 4, 6});
  expect_values(total, {13});
  assign(x, ints({5, 0, -1}));
  graph.replay();
  expect_values(doubled, {10, 0, -2});
  expect_values(total, {9});
}

RILL_TEST(Graphs, WriteOlderArraysOnlyAtEachReplay) {
  const Array x = zeros({3}, kInt32);
  const Array elsewhere = ones({3}, kInt32, {.stream = Stream::create()});
  const Graph graph = capture([&] {
    add(x, 2, {.out = x});
    x[0] = 7;
    assign(elsewhere, x);
  });
  expect_values(x, {0, 0, 0});
  expect_values(elsewhere, {1, 1, 1});
  graph.replay();
  graph.replay();
  expect_values(x, {7, 4, 4});
  expect_values(elsewhere, {7, 4, 4});
}

RILL_TEST(Graphs, DoNotFreezeWhatWasPending) {
  const Array here = zeros({2}, kInt32);
  const Array there = ones({2}, kInt32, {.stream = Stream::create()});
  Array y;
  const Graph graph = capture([&] { y = here + there; });
  fill(here, 10);
  fill(there, 5);
  graph.replay();
  expect_values(y, {15, 15});
}

RILL_TEST(Graphs, RunPendingReadersFirst) {
  const Array x = ints({1, 2});
  Array y;
  const Graph graph = capture([&] {
    add(x, 2, {.out = x});
    y = x * 2;
  });
  const Array before = x * 2;
  graph.replay();
  const Array first = y + 2;
  graph.replay();
  expect_values(before, {2, 4});
  expect_values(first, {8, 10});
  expect_values(y, {10, 12});
}

RILL_TEST(Graphs, OutputsHaveNoContentsBeforeTheFirstReplay) {
  const Array x = ints({1, 2});
  Array y;
  Array z;
  const Graph first = capture([&] { y = x * 2; });
  EXPECT_ERROR(download(y), RILL_ERROR_CAPTURE, "until its graph is replayed");
  EXPECT_ERROR(y + 2, RILL_ERROR_CAPTURE, "rill_add");
  EXPECT_ERROR(y[0] = 1, RILL_ERROR_CAPTURE);
  const Graph second = capture([&] { z = y + 2; });
  EXPECT_ERROR(second.replay(), RILL_ERROR_CAPTURE);
  first.replay();
  second.replay();
  expect_values(z, {4, 6});
}

RILL_TEST(Graphs, CoverTheLibraryPrimitives) {
  const auto work = [](const Array& x) {
    const Array square = reshape(x[Slice(0, 4096)], {64, 64});
    return std::vector<Array>{
        sort(x),     argsort(x),        sort(square), matmul(square, square),
        fft(square), cumulative_sum(x), sum(x),       rfft(x[Slice(0, 1009)])};
  };
  const Array x = upload(random_values(kFloat32, {100000}, 1));
  std::vector<Array> outputs;
  const Graph graph = capture([&] { outputs = work(x); });
  check(rill_clear_plans(0));
  for (const uint64_t seed : {2, 3}) {
    assign(x, upload(random_values(kFloat32, {100000}, seed)));
    graph.replay({.stream = Stream::create()});
    const std::vector<Array> wanted = work(x);
    for (size_t i = 0; i < wanted.size(); ++i) {
      SCOPED_TRACE(i);
      expect_near(outputs[i], download(wanted[i]),
                  {.relative = 1e-6, .absolute = i == 5 ? 1e-2 : 0});
    }
  }
}

RILL_TEST(Graphs, DrawTheGeneratorsNextNumbers) {
  const Generator captured(7);
  const Generator plain(7);
  Array first;
  Array second;
  const Graph graph = capture([&] {
    first = captured.uniform({33}, kFloat32);
    second = captured.uniform({33}, kFloat32);
  });
  EXPECT_EQ(captured.state().counter, 0U);
  for (int round = 0; round < 3; ++round) {
    graph.replay();
    expect_identical(first, download(plain.uniform({33}, kFloat32)));
    expect_identical(second, download(plain.uniform({33}, kFloat32)));
    if (round == 1) {
      for (const Generator& generator : {captured, plain}) generator.set_state({99, 5});
    }
  }
  EXPECT_EQ(captured.state().counter, 7U);
}

RILL_TEST(Graphs, StartEachReplayFromTheUploadedValues) {
  const Array x = ints({1, 2});
  Array y;
  const Graph graph = capture([&] {
    y = ints({10, 20});
    add(y, x, {.out = y});
  });
  graph.replay();
  graph.replay();
  expect_values(y, {11, 22});
}

RILL_TEST(Graphs, RaiseIndexFaultsAfreshAtEachReplay) {
  const Array table = ints({10, 20, 30});
  const Array indices = array_of(kInt64, {0, 5});
  Array picked;
  Array unrelated;
  const Graph graph = capture([&] {
    picked = take(table, indices);
    unrelated = table * 2;
  });
  graph.replay();
  const Array from_bad = picked * 2;
  expect_values(unrelated, {20, 40, 60});
  indices[1] = 2;
  graph.replay();
  expect_values(picked, {10, 30});
  EXPECT_ERROR(download(from_bad), RILL_ERROR_INDEX, "index 5", "length 3");
  indices[0] = -9;
  graph.replay();
  EXPECT_ERROR(download(picked), RILL_ERROR_INDEX, "index -9");
}

RILL_TEST(Graphs, RaiseTheFaultsOfChoose) {
  const Array x = ints({1, 2});
  const Array index = ints({1, 3});
  Array chosen;
  const Graph graph = capture([&] { chosen = choose(index, {x, x * 2}); });
  graph.replay();
  EXPECT_ERROR(download(chosen), RILL_ERROR_INDEX, "index 3");
  assign(index, ints({1, 0}));
  graph.replay();
  expect_values(chosen, {2, 2});
}

RILL_TEST(Graphs, ScatterAndLabel) {
  const Array mask = array_of(kBool, {1, 0, 1, 1});
  const Array x = zeros({3}, kInt32);
  const Array place = array_of(kInt64, {2});
  const Graph graph = capture([&] { put(x, place, astype(label(mask).count, kInt32)); });
  graph.replay();
  assign(mask, array_of(kBool, {1, 1, 1, 0}));
  assign(place, array_of(kInt64, {1}));
  graph.replay();
  expect_values(x, {0, 1, 2});
  assign(place, array_of(kInt64, {3}));
  graph.replay();
  EXPECT_ERROR(download(x), RILL_ERROR_INDEX, "index 3");
  expect_values(x, {0, 1, 2});
}

RILL_TEST(Graphs, ReplayTasks) {
  for (const bool host : {false, true}) {
    const Array x = ints({1, 2});
    const Array total = ints({0, 0});
    Array doubled;
    const Graph graph = capture([&] {
      submit_add_scaled(10, x * 2, total, {.host = host});
      doubled = total * 2;
    });
    expect_values(total, {0, 0});
    graph.replay();
    assign(x, ints({0, 5}));
    graph.replay({.stream = Stream::create()});
    expect_values(doubled, {40, 280});
  }
}

RILL_TEST(Graphs, KeepTheirTasksCode) {
  const Array x = ints({1});
  const auto kept = std::make_shared<int>();
  Graph graph = capture([&] { submit_task("idle", {reads(x)}, [kept](const TaskFrame&) {}); });
  graph.replay();
  synchronize();
  EXPECT_EQ(kept.use_count(), 2);
  graph.reset();
  synchronize();
  EXPECT_EQ(kept.use_count(), 1);
}

RILL_TEST(Graphs, RefuseWhatCannotBeRecordedAndGoOn) {
  const Array x = ints({1, 0});
  const Stream stream = current_stream();
  const Event event = stream.record();
  const Graph other = capture([] {});
  Array y;
  const Graph graph = capture([&] {
    y = x * 2;
    EXPECT_TRUE(is_capturing());
    EXPECT_ERROR(download(y), RILL_ERROR_CAPTURE, "rill_to_host", "read by the host");
    EXPECT_ERROR(download(x), RILL_ERROR_CAPTURE);
    EXPECT_ERROR(nonzero(x), RILL_ERROR_CAPTURE, "rill_nonzero", "shape");
    EXPECT_ERROR(stream.synchronize(), RILL_ERROR_CAPTURE, "a wait");
    EXPECT_ERROR(synchronize(), RILL_ERROR_CAPTURE, "a wait");
    EXPECT_ERROR(stream.wait(event), RILL_ERROR_CAPTURE, "a wait");
    EXPECT_ERROR(stream.record(), RILL_ERROR_CAPTURE, "an event");
    EXPECT_ERROR(borrow_buffer(x), RILL_ERROR_CAPTURE);
    EXPECT_ERROR(other.replay(), RILL_ERROR_CAPTURE, "a replay");
    EXPECT_ERROR(add(y, 2, {.stream = Stream::create()}), RILL_ERROR_CAPTURE, "outside it");
    expect_status(rill_capture_begin(0), RILL_ERROR_CAPTURE, {"another capture"});
  });
  EXPECT_FALSE(is_capturing());
  other.replay();
  graph.replay();
  expect_values(y, {2, 0});
  rill_graph none = 0;
  expect_status(rill_capture_end(&none, 0), RILL_ERROR_CAPTURE, {"not capturing"});
  expect_status(rill_graph_replay(x.handle(), nullptr), RILL_ERROR_HANDLE, {"not a graph"});
  EXPECT_ERROR(graph.replay({.out = x}), RILL_ERROR_ARGUMENT, "options->out");
}

RILL_TEST(Graphs, AbortingChangesNothing) {
  const Array x = ints({1, 2});
  Array stored;
  Array pending;
  const auto body = [&] {
    add(x, 2, {.out = x});
    stored = sum(x);
    pending = x * 2;
    download(pending);
  };
  EXPECT_ERROR(capture(body), RILL_ERROR_CAPTURE);
  EXPECT_ERROR(download(stored), RILL_ERROR_CAPTURE);
  EXPECT_ERROR(download(pending), RILL_ERROR_CAPTURE);
  EXPECT_ERROR(capture([&] { stored = pending + 2; }).replay(), RILL_ERROR_CAPTURE);
  expect_values(x * 2, {2, 4});
  std::thread([&] {
    check(rill_capture_begin(0));
    pending = x * 2;
  }).join();
  EXPECT_ERROR(download(pending), RILL_ERROR_CAPTURE, "no contents");
}

RILL_TEST(Graphs, LeaveOtherThreadsAndStreamsWorking) {
  const Array x = ints({1, 2});
  Array y;
  const Graph graph = capture([&] {
    y = x * 2;
    std::thread([&] {
      add(x, 2, {.out = x});
      expect_values(x, {3, 4});
      synchronize();
    }).join();
    const StreamScope other(Stream::create());
    expect_values(x * 2, {6, 8});
  });
  graph.replay();
  expect_values(y, {6, 8});
}

RILL_TEST(Graphs, OrderReplaysAcrossThreadsAndStreams) {
  const Array x = zeros({1 << 16}, kInt32);
  const Graph graph = capture([&] {
    const Array next = x + 2;
    eval(next);
    assign(x, next);
  });
  const auto replay_often = [&] {
    const Stream stream = Stream::create();
    for (int i = 0; i < 20; ++i) graph.replay({.stream = stream});
  };
  std::thread other(replay_often);
  replay_often();
  other.join();
  EXPECT_EQ(to_vector<int32_t>(x), std::vector<int32_t>(1 << 16, 80));
}

RILL_TEST(Graphs, OwnAndReuseTheirMemory) {
  CountingAllocator counting;
  Array y;
  {
    Array x = upload(iota(kInt32, {1000}), {.allocator = counting.allocator()});
    const Graph graph = capture([&] {
      y = x;
      for (int i = 0; i < 20; ++i) eval(y = y + 2);
    });
    x.reset();
    EXPECT_EQ(counting.counts().requests, 3);
    graph.replay();
    graph.replay();
    EXPECT_EQ(counting.counts().requests, 3);
  }
  expect_values(y[999], {1039});
  synchronize();
  EXPECT_EQ(counting.counts().live_buffers, 1);
}

RILL_TEST(Graphs, SurviveRunningOutOfMemory) {
  CountingAllocator counting;
  const Reference values = random_values(kFloat32, {100000}, 4);
  const Array x = upload(values, {.allocator = counting.allocator()});
  const Reference wanted = download(sort(x * 2));
  for (int granted = 0;; ++granted) {
    counting.fail_after(granted);
    try {
      Array y;
      capture([&] { y = sort(x * 2); }).replay();
      expect_equal(y, wanted);
      EXPECT_GT(granted, 1);
      break;
    } catch (const Error& error) {
      ASSERT_EQ(error.status(), RILL_ERROR_OUT_OF_MEMORY) << error.what();
    }
    synchronize();
    EXPECT_EQ(counting.counts().live_buffers, 1);
  }
}

}  // namespace rill::test
