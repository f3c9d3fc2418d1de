// The C table over the classes of backend.hpp. No exception gets past it.
#include <cstring>
#include <new>

#include "common/backend.hpp"
#include "common/host.hpp"

namespace rill::backend {
namespace {

Backend* backend = nullptr;
// Not a std::string: calls still come after the thread's destructors have run.
thread_local char last_message[4096];

rill_status fail(rill_status status, const char* message) {
  std::strncpy(last_message, message, sizeof last_message - 1);
  return status;
}

template <class Body>
rill_status guard(const Body& body) noexcept {
  try {
    body();
    return RILL_OK;
  } catch (const Error& error) {
    return fail(error.status(), error.what());
  } catch (const std::bad_alloc&) {
    return fail(RILL_ERROR_OUT_OF_MEMORY, "out of host memory");
  } catch (const std::exception& error) {
    return fail(RILL_ERROR_BACKEND, error.what());
  } catch (...) {
    return fail(RILL_ERROR_BACKEND, "an unknown exception");
  }
}

Device& unwrap(rill_plugin_device* device) { return *reinterpret_cast<Device*>(device); }
Stream& unwrap(rill_plugin_stream* stream) { return *reinterpret_cast<Stream*>(stream); }
Event& unwrap(rill_plugin_event* event) { return *reinterpret_cast<Event*>(event); }
Graph& unwrap(rill_plugin_graph* graph) { return *reinterpret_cast<Graph*>(graph); }

template <class Work>
rill_status enqueue(const rill_plugin_call* call, const Work* work) {
  return guard([&] { unwrap(call->stream).run(*work, Workspace(*call)); });
}

void add_devices(rill_plugin& table) {
  table.initialize = [](const rill_plugin_host* host, int32_t* device_count) {
    return guard([&] {
      set_host(host);
      if (backend == nullptr) backend = create_backend().release();
      *device_count = backend->device_count();
    });
  };
  table.device_describe = [](int32_t index, rill_plugin_device_info* info) {
    return guard([&] { *info = backend->describe(index); });
  };
  table.device_open = [](int32_t index, rill_plugin_device** device) {
    return guard(
        [&] { *device = reinterpret_cast<rill_plugin_device*>(backend->open(index).release()); });
  };
  table.device_counters = [](rill_plugin_device* device, rill_plugin_counters* counters) {
    return guard([&] {
      const Counters& counted = unwrap(device).counters();
      *counters = {counted.kernels_launched + counted.kernels_run_at_once, counted.kernels_compiled,
                   counted.kernels_replayed, counted.kernels_interpreted};
    });
  };
  table.device_clear_plans = [](rill_plugin_device* device) {
    return guard([&] { unwrap(device).clear_plans(); });
  };
}

void add_memory(rill_plugin& table) {
  table.memory_allocate = [](rill_plugin_device* device, int64_t bytes, void** buffer) {
    return guard([&] { *buffer = unwrap(device).allocate(bytes); });
  };
  table.memory_free = [](rill_plugin_device* device, void* buffer, int64_t bytes) {
    return guard([&] { unwrap(device).free(buffer, bytes); });
  };
  table.copy_from_host = [](rill_plugin_stream* stream, void* buffer, int64_t offset,
                            const void* host, int64_t bytes, bool wait) {
    return guard([&] { unwrap(stream).copy_from_host(buffer, offset, host, bytes, wait); });
  };
  table.copy_to_host = [](rill_plugin_stream* stream, void* host, void* buffer, int64_t offset,
                          int64_t bytes, bool wait) {
    return guard([&] { unwrap(stream).copy_to_host(host, buffer, offset, bytes, wait); });
  };
}

void add_streams(rill_plugin& table) {
  table.stream_create = [](rill_plugin_device* device, bool is_own, rill_plugin_stream** stream) {
    return guard([&] {
      *stream =
          reinterpret_cast<rill_plugin_stream*>(unwrap(device).create_stream(is_own).release());
    });
  };
  table.stream_destroy = [](rill_plugin_stream* stream) {
    return guard([&] { delete &unwrap(stream); });
  };
  table.stream_native = [](rill_plugin_stream* stream, void** native) {
    return guard([&] { *native = unwrap(stream).native(); });
  };
  table.stream_synchronize = [](rill_plugin_stream* stream) {
    return guard([&] { unwrap(stream).synchronize(); });
  };
  table.stream_wait_event = [](rill_plugin_stream* stream, rill_plugin_event* event) {
    return guard([&] { unwrap(stream).wait(unwrap(event)); });
  };
}

void add_events(rill_plugin& table) {
  table.event_record = [](rill_plugin_stream* stream, bool timed, rill_plugin_event** event) {
    return guard([&] {
      *event = reinterpret_cast<rill_plugin_event*>(unwrap(stream).record(timed).release());
    });
  };
  table.event_destroy = [](rill_plugin_event* event) {
    return guard([&] { delete &unwrap(event); });
  };
  table.event_query = [](rill_plugin_event* event, bool* done) {
    return guard([&] { *done = unwrap(event).done(); });
  };
  table.event_synchronize = [](rill_plugin_event* event) {
    return guard([&] { unwrap(event).synchronize(); });
  };
  table.event_elapsed = [](rill_plugin_event* start, rill_plugin_event* end, double* milliseconds) {
    return guard([&] { *milliseconds = unwrap(end).milliseconds_since(unwrap(start)); });
  };
}

void add_user_code(rill_plugin& table) {
  table.run_callback = [](rill_plugin_stream* stream, const rill_plugin_callback* callback) {
    return guard([&] { unwrap(stream).run_callback(*callback); });
  };
  table.stream_find_device = [](void* native, int32_t preferred, int32_t* index) {
    return guard([&] { *index = backend->find_stream_device(native, preferred); });
  };
  table.stream_wrap = [](rill_plugin_device* device, void* native, rill_plugin_stream** stream) {
    return guard([&] {
      *stream = reinterpret_cast<rill_plugin_stream*>(unwrap(device).wrap_stream(native).release());
    });
  };
  table.host_allocate = [](rill_plugin_device* device, int64_t bytes, void** host) {
    return guard([&] { *host = unwrap(device).allocate_host(bytes); });
  };
  table.host_free = [](rill_plugin_device* device, void* host, int64_t bytes) {
    return guard([&] { unwrap(device).free_host(host, bytes); });
  };
  table.range_push = [](const char* name) { backend->push_range(name); };
  table.range_pop = [] { backend->pop_range(); };
}

void add_host_values(rill_plugin& table) {
  table.stream_is_idle = [](rill_plugin_stream* stream) { return unwrap(stream).is_idle(); };
  table.compute = [](const rill_instruction* instruction, rill_dtype input_type,
                     const rill_scalar_bits* arguments, rill_scalar_bits* result) {
    return guard([&] { backend->compute(*instruction, input_type, arguments, *result); });
  };
  table.run_at_once = [](rill_plugin_device* device, const rill_program* program) {
    return guard([&] {
      unwrap(device).run_at_once(*program);
      std::atomic<int64_t>& count = unwrap(device).counters().kernels_run_at_once;
      count.store(count.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
    });
  };
}

void add_graphs(rill_plugin& table) {
  table.graph_begin = [](rill_plugin_device* device, rill_plugin_graph** graph,
                         rill_plugin_stream** recorder) {
    return guard([&] {
      std::unique_ptr<Graph> made = unwrap(device).create_graph();
      *recorder = reinterpret_cast<rill_plugin_stream*>(&made->recorder());
      *graph = reinterpret_cast<rill_plugin_graph*>(made.release());
    });
  };
  table.graph_end = [](rill_plugin_graph* graph) { return guard([&] { unwrap(graph).end(); }); };
  table.graph_launch = [](rill_plugin_graph* graph, rill_plugin_stream* stream) {
    return guard([&] { unwrap(graph).launch(unwrap(stream)); });
  };
  table.graph_destroy = [](rill_plugin_graph* graph) {
    return guard([&] { delete &unwrap(graph); });
  };
}

rill_plugin make_table() {
  rill_plugin table{.operations = rill_plugin_operations, .abi = RILL_PLUGIN_ABI};
  table.last_error = []() -> const char* { return last_message; };
  add_devices(table);
  add_memory(table);
  add_streams(table);
  add_events(table);
  add_user_code(table);
  add_host_values(table);
  add_graphs(table);
  table.run_program = enqueue;
  table.run_primitive = enqueue;
  return table;
}

}  // namespace
}  // namespace rill::backend

const rill_plugin* rill_plugin_entry(void) {
  static const rill_plugin table = rill::backend::make_table();
  return &table;
}
