#include <algorithm>
#include <thread>

#include "abi/compare.hpp"
#include "abi/suite.hpp"

namespace rill::testing {
namespace {

constexpr int64_t kLength = 200000;

class Stream {
 public:
  explicit Stream(const Device& device) : device_(device) {
    device.check(device.plugin->stream_create(device.handle, false, &stream_));
  }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream() {
    device_.plugin->stream_synchronize(stream_);
    device_.plugin->stream_destroy(stream_);
  }
  rill_plugin_stream* get() const { return stream_; }

 private:
  const Device& device_;
  rill_plugin_stream* stream_ = nullptr;
};

using Event = std::shared_ptr<rill_plugin_event>;

Event record(const Device& device, rill_plugin_stream* stream, bool timed = false) {
  rill_plugin_event* event = nullptr;
  device.check(device.plugin->event_record(stream, timed, &event));
  return {event, device.plugin->event_destroy};
}

bool is_done(const Device& device, const Event& event) {
  bool done = false;
  device.check(device.plugin->event_query(event.get(), &done));
  return done;
}

Bytes filled_with(double number, int64_t length = kLength) {
  return make_array(RILL_UINT32, kGuardElements, length, constant(number), 0);
}

// Queues x = x * factor + term. The program is gone before the work is done.
void update(const Device& device, const Call& call, const Buffer& x, double factor, double term) {
  Case c({kLength});
  const Node old = c.load(RILL_UINT32);
  const Node scaled = c.apply(RILL_OP_multiply, old, c.scalar(RILL_UINT32, factor));
  c.store_in_place(c.apply(RILL_OP_add, scaled, c.scalar(RILL_UINT32, term)), old);
  const rill_program program = c.program({x.get()});
  device.check(device.plugin->run_program(call.get(), &program));
}

// Queues the sum of x into `total`.
void add_up(const Device& device, const Call& call, const Buffer& x, const Buffer& total) {
  Case c({kLength}, 1);
  c.store(c.reduce(RILL_COMBINE_SUM, c.load(RILL_UINT32)), c.per_row());
  const rill_program program = c.program({x.get(), total.get()});
  device.check(device.plugin->run_program(call.get(), &program));
}

void require_all(const Buffer& buffer, double number, int64_t length = kLength) {
  require_agreement("result", buffer.read(), filled_with(number, length), RILL_UINT32);
}

void stream_test(const std::string& name, void (*body)(const Device&)) {
  add_test(name, [=](Trial& trial) { trial.attempt(name, [&] { body(trial.device); }); });
}

void description(const Device& device) {
  const rill_plugin_device_info& info = device.info;
  require(*info.name != '\0' && *info.driver != '\0', "a name is empty");
  require(info.compute_units > 0 && info.max_fused_row >= 0, "a count is out of range");
  require(info.max_buffer_bytes > 0 && info.memory_bytes > 0, "there is no memory");
  require(std::string_view(device.plugin->operations) == rill_plugin_operations,
          "it has other operations");
  require(info.primitives >> RILL_PRIMITIVE_COUNT == 0, "it lists a primitive that does not exist");
}

void unknown_primitive(const Device& device) {
  const Call call(device);
  const rill_status status = device.run(call.get(), {.kind = RILL_PRIMITIVE_COUNT});
  require(status == RILL_ERROR_UNSUPPORTED, "gave status " + std::to_string(status));
}

void too_much_memory(const Device& device) {
  void* buffer = nullptr;
  const rill_status status =
      device.plugin->memory_allocate(device.handle, int64_t{1} << 60, &buffer);
  require(status == RILL_ERROR_OUT_OF_MEMORY, "gave status " + std::to_string(status));
  require(*device.plugin->last_error() != '\0', "gave no message");
  const Buffer x(device, filled_with(1));
  const Call call(device);
  update(device, call, x, 2, 3);
  call.finish(RILL_OK);
  require_all(x, 5);
}

void copies(const Device& device) {
  const rill_plugin& plugin = *device.plugin;
  const Stream other(device);
  for (rill_plugin_stream* stream : {device.stream, other.get()}) {
    for (const int64_t bytes : {1, 13, 70001, 9000001}) {
      for (const bool wait : {true, false}) {
        const Bytes expected = make_array(RILL_UINT8, 3, bytes, integers(0, 255), bytes);
        const Buffer buffer(device, Bytes(expected.size(), kUnwritten));
        Bytes source = expected;
        Bytes back(expected.size(), kUnwritten);
        device.check(plugin.copy_from_host(stream, buffer.get(), 3, &source[3], bytes, wait));
        if (wait) std::fill(source.begin(), source.end(), 0);
        device.check(plugin.copy_to_host(stream, &back[3], buffer.get(), 3, bytes, wait));
        if (!wait) device.check(plugin.stream_synchronize(stream));
        require_agreement("copy to the host", back, expected, RILL_UINT8);
        require_agreement("copy from the host", buffer.read(), expected, RILL_UINT8);
      }
    }
  }
}

void order_and_counters(const Device& device) {
  const Buffer x(device, filled_with(0));
  const Stream stream(device);
  const Call call(device, stream.get());
  update(device, call, x, 1, 0);
  const rill_plugin_counters before = device.counters();
  uint32_t expected = 0;
  for (uint32_t step = 0; step < 50; ++step) {
    update(device, call, x, 3, step);
    expected = expected * 3 + step;
  }
  Bytes result = filled_with(0);
  device.check(device.plugin->copy_to_host(stream.get(), result.data(), x.get(), 0,
                                           static_cast<int64_t>(result.size()), true));
  require_agreement("result", result, filled_with(expected), RILL_UINT32);
  const rill_plugin_counters after = device.counters();
  require(after.kernels_launched == before.kernels_launched + 50, "a map is not one kernel");
  require(after.kernels_compiled == before.kernels_compiled, "a new scalar compiled a kernel");
}

// Two streams take turns, and each event is destroyed before it is reached.
void events_order_streams(const Device& device) {
  const Buffer x(device, filled_with(0));
  const Stream other(device);
  const Call first(device);
  const Call second(device, other.get());
  uint32_t expected = 0;
  for (uint32_t step = 0; step < 40; ++step) {
    const Call& from = step % 2 == 0 ? second : first;
    const Call& to = step % 2 == 0 ? first : second;
    update(device, from, x, 5, step);
    expected = expected * 5 + step;
    const Event event = record(device, from.get()->stream);
    device.check(device.plugin->stream_wait_event(to.get()->stream, event.get()));
  }
  second.finish(RILL_OK);
  require_all(x, expected);
}

void events_mark_progress(const Device& device) {
  const Buffer x(device, filled_with(0));
  Event start;
  Event end;
  {
    const Stream stream(device);
    const Call call(device, stream.get());
    start = record(device, stream.get(), true);
    for (int step = 0; step < 20; ++step) update(device, call, x, 1, 1);
    const Event middle = record(device, stream.get());
    while (!is_done(device, middle)) std::this_thread::yield();
    require_all(x, 20);
    for (int step = 0; step < 20; ++step) update(device, call, x, 1, 1);
    end = record(device, stream.get(), true);
    device.check(device.plugin->event_synchronize(end.get()));
    require_all(x, 40);
  }
  require(is_done(device, start) && is_done(device, end), "an event that was passed is not done");
  device.check(device.plugin->stream_wait_event(device.stream, end.get()));
  device.check(device.plugin->stream_synchronize(device.stream));
  double milliseconds = -1;
  device.check(device.plugin->event_elapsed(start.get(), end.get(), &milliseconds));
  require(milliseconds > 0, "the time between events is " + std::to_string(milliseconds));
}

void count_and_add_up(const Device& device, rill_plugin_stream* stream, int term) {
  const Buffer x(device, filled_with(0));
  const Buffer total(device, filled_with(0, 1));
  const Call call(device, stream);
  for (int step = 0; step < 10; ++step) {
    update(device, call, x, 1, term);
    add_up(device, call, x, total);
  }
  call.finish(RILL_OK);
  require_all(total, 10.0 * term * kLength, 1);
}

// Two threads share the device's stream, two share another, and one has its own.
void threads(const Device& device) {
  const Stream shared(device);
  const Stream single(device);
  const std::vector streams = {device.stream, device.stream, shared.get(), shared.get(),
                               single.get()};
  std::vector<std::string> errors(streams.size());
  std::vector<std::thread> workers;
  workers.reserve(streams.size());
  for (int i = 0; i < static_cast<int>(streams.size()); ++i) {
    workers.emplace_back([&, i] {
      try {
        count_and_add_up(device, streams[i], i + 1);
      } catch (const std::exception& error) {
        errors[i] = "thread " + std::to_string(i) + ": " + error.what();
      }
    });
  }
  for (std::thread& worker : workers) worker.join();
  for (const std::string& error : errors) require(error.empty(), error);
}

bool add_stream_tests() {
  stream_test("device_description", description);
  stream_test("device_survives_too_much_memory", too_much_memory);
  stream_test("device_refuses_an_unknown_primitive", unknown_primitive);
  stream_test("stream_copies", copies);
  stream_test("stream_order_and_counters", order_and_counters);
  stream_test("stream_events_order_streams", events_order_streams);
  stream_test("stream_events_mark_progress", events_mark_progress);
  stream_test("stream_threads", threads);
  return true;
}

[[maybe_unused]] const bool kStreamTestsAdded = add_stream_tests();

}  // namespace
}  // namespace rill::testing
