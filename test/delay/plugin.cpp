// A whole backend, whose streams lag at random so that a missing dependency gives wrong values.
// docs/backends.md walks through it.
#include <rill/plugin.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <vector>

#include "compute.hpp"
#include "queue.hpp"

using Clock = std::chrono::steady_clock;
using rill::delay::Job;
using rill::delay::Queue;

// plugin.h leaves these types to the backend.
struct rill_plugin_device {
  std::atomic<int64_t> launches;
};

struct rill_plugin_stream {
  rill_plugin_device* device;
  std::shared_ptr<Queue> queue;  // shared with the events, which may outlive the stream
  std::vector<Job> recorded;     // instead, in a graph's recorder
  int64_t recorded_launches = 0;

  void push(Job job) {
    if (queue) {
      queue->push(std::move(job));
    } else {
      recorded.push_back(std::move(job));
    }
  }
};

struct rill_plugin_graph {
  rill_plugin_stream recorder;
};

struct rill_plugin_event {
  std::shared_ptr<Queue> queue;
  int64_t job;
  std::shared_ptr<Clock::time_point> time;
};

namespace {

constexpr int64_t kMemoryBytes = int64_t{1} << 32;
constexpr std::align_val_t kAlignment{64};
constexpr int kSpoiled = 0xa5;

thread_local char message[256];

// No exception may leave a plugin.
template <class Body>
rill_status guarded(const Body& body) noexcept {
  const auto report = [](rill_status status, const std::exception& error) {
    std::snprintf(message, sizeof message, "%s", error.what());
    return status;
  };
  try {
    body();
    return RILL_OK;
  } catch (const std::bad_alloc& error) {
    return report(RILL_ERROR_OUT_OF_MEMORY, error);
  } catch (const std::invalid_argument& error) {
    return report(RILL_ERROR_UNSUPPORTED, error);
  } catch (const std::exception& error) {
    return report(RILL_ERROR_BACKEND, error);
  }
}

template <class T>
rill_status destroy(T* object) {
  delete object;
  return RILL_OK;
}

// Devices.

rill_status initialize(const rill_plugin_host* /*host*/, int32_t* device_count) {
  *device_count = 1;
  return RILL_OK;
}

rill_status device_describe(int32_t /*index*/, rill_plugin_device_info* info) {
  info->name = "Delayed streams";
  info->driver = "the reference interpreter";
  info->memory_bytes = info->max_buffer_bytes = kMemoryBytes;
  info->max_fused_row = 1024;
  info->primitives = rill::delay::kPrimitives;
  info->compute_units = 1;
  info->flags = RILL_DEVICE_FLOAT64 | RILL_DEVICE_HOST_MEMORY;
  return RILL_OK;
}

rill_status device_open(int32_t /*index*/, rill_plugin_device** device) {
  return guarded([&] { *device = new rill_plugin_device{}; });
}

rill_status device_counters(rill_plugin_device* device, rill_plugin_counters* counters) {
  counters->kernels_launched = device->launches;
  counters->kernels_compiled = 0;
  return RILL_OK;
}

// Memory, spoiled at both ends of its life so that a use outside it shows.

rill_status memory_allocate(rill_plugin_device* /*device*/, int64_t bytes, void** buffer) {
  return guarded([&] {
    if (bytes > kMemoryBytes) throw std::bad_alloc();
    *buffer = std::memset(operator new(bytes, kAlignment), kSpoiled, bytes);
  });
}

rill_status memory_free(rill_plugin_device* /*device*/, void* buffer, int64_t bytes) {
  explicit_bzero(buffer, bytes);
  operator delete(buffer, kAlignment);
  return RILL_OK;
}

rill_status copy(rill_plugin_stream* stream, void* to, const void* from, int64_t bytes, bool wait) {
  return guarded([&] {
    stream->push([=] { std::memcpy(to, from, bytes); });
    if (wait) stream->queue->wait_for(stream->queue->last_pushed());
  });
}

rill_status copy_from_host(rill_plugin_stream* stream, void* buffer, int64_t offset,
                           const void* host, int64_t bytes, bool wait) {
  return copy(stream, static_cast<char*>(buffer) + offset, host, bytes, wait);
}

rill_status copy_to_host(rill_plugin_stream* stream, void* host, void* buffer, int64_t offset,
                         int64_t bytes, bool wait) {
  return copy(stream, host, static_cast<char*>(buffer) + offset, bytes, wait);
}

// Streams and events.

rill_status stream_create(rill_plugin_device* device, bool /*is_own*/,
                          rill_plugin_stream** stream) {
  return guarded([&] { *stream = new rill_plugin_stream{device, std::make_shared<Queue>()}; });
}

rill_status stream_native(rill_plugin_stream* /*stream*/, void** native) {
  *native = nullptr;
  return RILL_OK;
}

rill_status stream_synchronize(rill_plugin_stream* stream) {
  return guarded([&] { stream->queue->wait_for(stream->queue->last_pushed()); });
}

rill_status stream_wait_event(rill_plugin_stream* stream, rill_plugin_event* event) {
  return guarded([&] { stream->queue->push([kept = *event] { kept.queue->wait_for(kept.job); }); });
}

rill_status event_record(rill_plugin_stream* stream, bool timed, rill_plugin_event** event) {
  return guarded([&] {
    const auto time = std::make_shared<Clock::time_point>();
    Queue& queue = *stream->queue;
    const int64_t job = timed ? queue.push([time] { *time = Clock::now(); }) : queue.last_pushed();
    *event = new rill_plugin_event{stream->queue, job, time};
  });
}

rill_status event_query(rill_plugin_event* event, bool* done) {
  return guarded([&] { *done = event->queue->has_finished(event->job); });
}

rill_status event_synchronize(rill_plugin_event* event) {
  return guarded([&] { event->queue->wait_for(event->job); });
}

rill_status event_elapsed(rill_plugin_event* start, rill_plugin_event* end, double* milliseconds) {
  *milliseconds = std::chrono::duration<double, std::milli>(*end->time - *start->time).count();
  return RILL_OK;
}

// Work. All that can fail comes before it is queued.

template <class Work>
rill_status launch(const rill_plugin_call* call, const Work* work) {
  return guarded([&] {
    call->stream->push(rill::delay::make_job(*work));
    if (call->stream->queue) {
      ++call->stream->device->launches;
    } else {
      ++call->stream->recorded_launches;
    }
  });
}

// With no native streams, every task is host code.
rill_status run_callback(rill_plugin_stream* stream, const rill_plugin_callback* callback) {
  return guarded([&] { stream->push([kept = *callback] { kept.function(kept.context); }); });
}

// Graphs.

rill_status graph_begin(rill_plugin_device* device, rill_plugin_graph** graph,
                        rill_plugin_stream** recorder) {
  return guarded([&] {
    *graph = new rill_plugin_graph{{device}};
    *recorder = &(*graph)->recorder;
  });
}

rill_status graph_launch(rill_plugin_graph* graph, rill_plugin_stream* stream) {
  return guarded([&] {
    stream->push([graph] {
      for (const Job& job : graph->recorder.recorded) job();
    });
    stream->device->launches += graph->recorder.recorded_launches;
  });
}

constexpr rill_plugin kTable = {
    .operations = rill_plugin_operations,
    .abi = RILL_PLUGIN_ABI,
    .last_error = []() -> const char* { return message; },
    .initialize = initialize,
    .device_describe = device_describe,
    .device_open = device_open,
    .device_counters = device_counters,
    .device_clear_plans = [](rill_plugin_device*) -> rill_status { return RILL_OK; },
    .memory_allocate = memory_allocate,
    .memory_free = memory_free,
    .copy_from_host = copy_from_host,
    .copy_to_host = copy_to_host,
    .stream_create = stream_create,
    .stream_destroy = destroy,
    .stream_native = stream_native,
    .stream_synchronize = stream_synchronize,
    .stream_wait_event = stream_wait_event,
    .event_record = event_record,
    .event_destroy = destroy,
    .event_query = event_query,
    .event_synchronize = event_synchronize,
    .event_elapsed = event_elapsed,
    .run_program = launch,
    .run_primitive = launch,
    .run_callback = run_callback,
    .host_allocate = memory_allocate,
    .host_free = memory_free,
    .graph_begin = graph_begin,
    .graph_end = [](rill_plugin_graph*) -> rill_status { return RILL_OK; },
    .graph_launch = graph_launch,
    .graph_destroy = destroy,
};

}  // namespace

const rill_plugin* rill_plugin_entry(void) { return &kTable; }
