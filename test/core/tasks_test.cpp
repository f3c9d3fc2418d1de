#include <atomic>
#include <thread>

#include "support/gate.hpp"
#include "support/native_code.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

void do_nothing(const TaskFrame& /*frame*/) {}

Array stored(int32_t value) { return from_vector(std::vector<int32_t>(3, value)); }

void* stream_of_task(const std::vector<TaskArgument>& arguments, const TaskOptions& options = {}) {
  const auto seen = std::make_shared<void*>();
  submit_task(
      "look", arguments, [seen](const TaskFrame& frame) { *seen = frame.native_stream(); },
      options);
  return *seen;
}

rill_task plain_task() {
  return {.size = sizeof(rill_task),
          .name = "plain",
          .run = [](void* /*context*/, const rill_task_frame* /*frame*/) { return 0; }};
}

}  // namespace

RILL_TEST(Tasks, RunTheUsersCodeOnEveryLayout) {
  for (const bool host : {false, true}) {
    for (const int64_t count : {0, 1, 70001}) {
      for (const Layout layout : kAllLayouts) {
        SCOPED_TRACE(layout_name(layout) + (" " + std::to_string(count)));
        const Input x = make_input(random_values(kInt32, {count}, 1), layout);
        const Input y = make_input(random_values(kInt32, {count}, 2),
                                   layout == Layout::kBroadcast ? Layout::kDense : layout);
        submit_add_scaled(3, x.array, y.array, {.host = host});
        expect_equal(y.array, map(x.values, y.values, kInt32,
                                  [](Value a, Value b) { return Real{3} * a + b; }));
        expect_equal(x.array, x.values);
      }
    }
  }
}

RILL_TEST(Tasks, HostCodeWritesOnlyItsView) {
  const Array x = upload(iota(kInt32, {2, 3}));
  submit_task("column", {writes(x(kAll, 1))},
              [](const TaskFrame& frame) {
                EXPECT_EQ(frame.native_stream(), nullptr);
                EXPECT_EQ(frame[0].dtype, RILL_INT32);
                ASSERT_EQ(frame[0].rank, 1);
                for (int64_t i = 0; i < frame[0].shape[0]; ++i) {
                  frame.data<int32_t>(0)[i * frame[0].strides[0]] = -1;
                }
              },
              {.host = true});
  expect_values(x, {0, -1, 2, 3, -1, 5});
}

RILL_TEST(Tasks, SeeTheValuesOfAConjugatedView) {
  using Complex = std::complex<float>;
  const Array z = array_of(kComplex64, {Value(1, 2)});
  submit_task("shift", {updates(conj(z))},
              [](const TaskFrame& frame) {
                EXPECT_EQ(*frame.data<Complex>(0), Complex(1, -2));
                *frame.data<Complex>(0) += Complex(0, 5);
              },
              {.host = true});
  expect_values(z, {may_share_memory(z, conj(z)) ? Value(1, -3) : Value(1, 2)});
}

RILL_TEST(Tasks, AreOrderedWithPendingStepsAndOtherStreams) {
  const Array x = stored(1);
  const Array y = stored(10);
  const Array before = y * 2;
  submit_add_scaled(2, x + 1, y);
  const Array between = add(y, 100, {.stream = Stream::create()});
  submit_add_scaled(1, y, x, {.host = true});
  fill(y, 0);
  expect_values(before, {20, 20, 20});
  expect_values(between, {114, 114, 114});
  expect_values(x, {15, 15, 15});
}

RILL_TEST(Tasks, ALongChainOverSeveralThreadsLosesNoUpdate) {
  const Array one = stored(1);
  const Array total = stored(0);
  std::vector<std::jthread> threads;
  for (const bool host : {false, false, true}) {
    threads.emplace_back([&, host] {
      for (int i = 0; i < 100; ++i) submit_add_scaled(1, one, total, {.host = host});
    });
  }
  threads.clear();
  expect_values(total, {300, 300, 300});
}

RILL_TEST(Tasks, WaitForTheirDependenciesAndNothingElse) {
  RILL_SKIP_UNLESS_GATES_HOLD_ONE_STREAM();
  const Array early = stored(0);
  const Array late = stored(0);
  const Array free = stored(0);
  const Array one = stored(1);
  submit_add_scaled(0, one, free);
  const Stream reader = Stream::create();
  Gate gate;
  // The producer of `early` has much behind it on its stream, all of it held up.
  submit_add_scaled(5, one, early);
  gate.hold({reads(early), updates(late)});
  for (int i = 0; i < 40; ++i) submit_add_scaled(1, one, late);
  // And so has the producer of `computed`, which is no task.
  const Array computed = one + 6;
  eval(computed);
  gate.hold({}, current_stream());

  submit_add_scaled(1, early, free);
  submit_add_scaled(1, computed, free);
  EXPECT_EQ(to_vector<int32_t>(free, {.stream = reader}), std::vector<int32_t>(3, 12));
  gate.open();
  expect_values(late, {40, 40, 40});
}

RILL_TEST(Tasks, UseTheGivenStreamElseTheThreadsElseTheirProducers) {
  if (current_stream().native() == nullptr) GTEST_SKIP() << "no native streams to tell apart";
  const Array x = stored(0);
  const Stream stream = Stream::create();
  EXPECT_EQ(stream_of_task({reads(x)}, {.stream = stream}), stream.native());
  EXPECT_EQ(stream_of_task({}, {.stream = current_stream()}), current_stream().native());
  void* producer = stream_of_task({updates(x)});
  EXPECT_NE(producer, current_stream().native());
  EXPECT_EQ(stream_of_task({reads(x)}), producer);
  const StreamScope scope(stream);
  EXPECT_EQ(stream_of_task({reads(x)}), stream.native());
}

RILL_TEST(Tasks, TakeWorkspaceFromTheCallsAllocator) {
  CountingAllocator counting;
  const Array x = stored(4);
  const Array y = stored(0);
  const auto through_workspace = [](const TaskFrame& frame) {
    rill_task_array scratch = frame[0];
    scratch.buffer = frame.workspace();
    // Whatever it held, s - s + x is x.
    native_add_scaled(frame.native_stream(), -1, scratch, scratch);
    native_add_scaled(frame.native_stream(), 1, frame[0], scratch);
    native_add_scaled(frame.native_stream(), 2, scratch, frame[1]);
  };
  const TaskOptions options{.allocator = counting.allocator(), .workspace_bytes = 12};
  submit_task("scratch", {reads(x), updates(y)}, through_workspace, options);
  expect_values(y, {8, 8, 8});
  EXPECT_EQ(counting.counts().requests, 1);
  EXPECT_EQ(counting.counts().largest_request, 12);
  counting.fail_after(0);
  EXPECT_ERROR(submit_task("scratch", {reads(x), updates(y)}, through_workspace, options),
               RILL_ERROR_OUT_OF_MEMORY);
  expect_values(y, {8, 8, 8});
  synchronize();
  EXPECT_EQ(counting.counts().live_buffers, 0);
}

RILL_TEST(Tasks, DeviceCodeAllocatesAsItRuns) {
  CountingAllocator counting;
  const auto submit = [&] {
    submit_task("grow", {}, [](const TaskFrame& frame) { EXPECT_NE(frame.allocate(96), nullptr); },
                {.allocator = counting.allocator()});
    synchronize();
  };
  if (current_stream().native() == nullptr) {
    EXPECT_ERROR(submit(), RILL_ERROR_CALLBACK, "workspace_bytes");
    return;
  }
  submit();
  EXPECT_EQ(counting.counts().largest_request, 96);
  EXPECT_EQ(counting.counts().live_buffers, 0);
  counting.fail_after(0);
  EXPECT_ERROR(submit(), RILL_ERROR_OUT_OF_MEMORY);
}

RILL_TEST(Tasks, AFailureIsReportedOnceAndTheDeviceGoesOn) {
  const Array x = stored(1);
  for (const bool host : {false, true}) {
    const auto fail_and_read = [&] {
      submit_task("brittle", {updates(x)},
                  [](const TaskFrame& /*frame*/) { throw std::runtime_error("it snapped"); },
                  {.host = host});
      to_vector<int32_t>(x + 1);
    };
    EXPECT_ERROR(fail_and_read(), RILL_ERROR_CALLBACK, "brittle", "it snapped");
    EXPECT_ERROR(download(x), RILL_ERROR_CALLBACK, "brittle", "it snapped");
    synchronize();
    fill(x, 1);
    expect_values(x, {1, 1, 1});
  }
  rill_task task = plain_task();
  task.flags = RILL_TASK_HOST;
  task.run = [](void* /*context*/, const rill_task_frame* /*frame*/) { return 42; };
  ASSERT_EQ(rill_task_submit(&task, nullptr), RILL_OK);
  expect_status(rill_synchronize(0), RILL_ERROR_CALLBACK, {"plain", "42"});
}

RILL_TEST(Tasks, DestroyTheirContextOnceAfterTheyEnd) {
  struct Counts {
    std::atomic<int> runs;
    int runs_when_destroyed = 0;
    int destructions = 0;
  } counts;
  rill_task task = plain_task();
  task.context = &counts;
  task.run = [](void* context, const rill_task_frame* /*frame*/) {
    ++static_cast<Counts*>(context)->runs;
    return 0;
  };
  task.destroy = [](void* context) {
    Counts& own = *static_cast<Counts*>(context);
    own.runs_when_destroyed = own.runs;
    ++own.destructions;
  };
  ASSERT_EQ(rill_task_submit(&task, nullptr), RILL_OK);
  synchronize();
  EXPECT_EQ(counts.runs_when_destroyed, 1);
  task.workspace_bytes = int64_t{1} << 50;
  expect_status(rill_task_submit(&task, nullptr), RILL_ERROR_OUT_OF_MEMORY);
  synchronize();
  EXPECT_EQ(counts.destructions, 1);
}

RILL_TEST(Tasks, ACallbackHoldsNoLockAndCannotWaitForItself) {
  const Array x = stored(1);
  const Array other = stored(2);
  const Stream stream = Stream::create();
  submit_task("nosy", {updates(x)}, [&](const TaskFrame& /*frame*/) {
    EXPECT_EQ(x.size(), 3);
    EXPECT_ERROR(to_vector<int32_t>(x), RILL_ERROR_UNSUPPORTED, "callback");
    EXPECT_ERROR(stream.synchronize(), RILL_ERROR_UNSUPPORTED, "callback");
    std::jthread([&] { expect_values(other, {2, 2, 2}); }).join();
  });
  synchronize();
}

RILL_TEST(Tasks, RefuseBadDeclarations) {
  const Array x = stored(1);
  EXPECT_ERROR(submit_task("t", {reads(x), writes(broadcast_to(x, {2, 3}))}, do_nothing),
               RILL_ERROR_ARGUMENT, "arguments[1]");
  EXPECT_ERROR(submit_task("t", {reads(scalar(1))}, do_nothing), RILL_ERROR_ARGUMENT, "weak");
  EXPECT_ERROR(submit_task("t", {{x, 7}}, do_nothing), RILL_ERROR_ARGUMENT, "access is 7");
  EXPECT_ERROR(submit_task("t", {reads({})}, do_nothing), RILL_ERROR_HANDLE, "arguments[0]");
  EXPECT_ERROR(submit_task("t", {}, do_nothing, {.workspace_bytes = -1}), RILL_ERROR_ARGUMENT,
               "-1");
  for (const Device other : other_devices()) {
    EXPECT_ERROR(submit_task("t", {reads(x), reads(to_device(x, other))}, do_nothing),
                 RILL_ERROR_DEVICE_MISMATCH);
  }
  rill_task task = plain_task();
  const rill_options with_out{.size = sizeof with_out, .out = x.handle()};
  expect_status(rill_task_submit(&task, &with_out), RILL_ERROR_ARGUMENT, {"out"});
  task.flags = 6;
  expect_status(rill_task_submit(&task, nullptr), RILL_ERROR_ARGUMENT, {"flags is 6"});
  task.run = nullptr;
  expect_status(rill_task_submit(&task, nullptr), RILL_ERROR_ARGUMENT, {"run"});
  expect_status(rill_task_submit(nullptr, nullptr), RILL_ERROR_ARGUMENT, {"task"});
  void* buffer = nullptr;
  const rill_task_frame stale{};
  expect_status(rill_task_allocate(&buffer, &stale, 8), RILL_ERROR_ARGUMENT, {"frame"});
}

RILL_TEST(TaskGraph, ShowsDependenciesWhetherOrNotTheyHaveEnded) {
  const Array a = stored(0);
  const Array b = stored(0);
  clear_task_graph();
  submit_task("make", {updates(a)}, do_nothing);
  synchronize();
  submit_task("left", {reads(a), updates(b)}, do_nothing);
  submit_task("\"odd\" \\N &lt;\n\xff\xc3\xa9", {reads(a)}, do_nothing);
  submit_task("overwrite", {updates(a)}, do_nothing);
  submit_task("through a step", {reads(b + 1)}, do_nothing);
  submit_task("alone", {}, do_nothing);
  EXPECT_EQ(task_graph_dot(), R"(digraph tasks {
  node [shape=box];
  t0 [label="make"];
  t1 [label="left"];
  t0 -> t1;
  t2 [label="\"odd\" \\N &amp;lt;??é"];
  t0 -> t2;
  t3 [label="overwrite"];
  t1 -> t3;
  t2 -> t3;
  t4 [label="through a step"];
  t1 -> t4;
  t5 [label="alone"];
}
)");
  char text[8] = "kept";
  int64_t length = 0;
  expect_status(rill_task_graph_dot(text, sizeof text, &length, 0), RILL_ERROR_ARGUMENT,
                {"capacity is 8"});
  EXPECT_STREQ(text, "kept");
}

RILL_TEST(TaskGraph, KeepsOnlyTheLatestTasks) {
  const Array x = stored(0);
  submit_task("oldest", {updates(x)}, do_nothing);
  for (int i = 0; i < 4096; ++i) submit_task("newer", {updates(x)}, do_nothing);
  const std::string dot = task_graph_dot();
  EXPECT_EQ(dot.find("oldest"), std::string::npos);
  EXPECT_TRUE(dot.ends_with("t4094 -> t4095;\n}\n"));
  EXPECT_EQ(dot.find("-> t0;"), std::string::npos);
}

}  // namespace rill::test
