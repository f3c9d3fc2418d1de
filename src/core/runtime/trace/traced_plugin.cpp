#include "core/runtime/trace/traced_plugin.hpp"

#include <map>
#include <mutex>

#include "core/base/dtype.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/runtime/cause.hpp"
#include "core/runtime/trace/program_text.hpp"
#include "core/runtime/trace/trace_log.hpp"

namespace rill::core {
namespace {

constexpr size_t kMaxKernelNameBytes = 100;

struct Observed {
  const rill_plugin* plugin = nullptr;
  bool has_ranges = false;
  rill_plugin_device* device = nullptr;
  TraceClock* clock = nullptr;
  TraceTrack* track = nullptr;
  rill_plugin_stream* recorder = nullptr;
};

// The table's functions have no context but their handles, so each handle is looked up.
class Observations {
 public:
  // Its plugin is NULL if it is not there.
  Observed find(const void* handle) {
    const std::lock_guard lock(trace_mutex);
    const auto found = by_handle_.find(handle);
    return found == by_handle_.end() ? Observed{} : found->second;
  }
  void add(const void* handle, const Observed& value) {
    const std::lock_guard lock(trace_mutex);
    by_handle_[handle] = value;
  }
  Observed remove(const void* handle) {
    const std::lock_guard lock(trace_mutex);
    return by_handle_.extract(handle).mapped();
  }

 private:
  std::map<const void*, Observed> by_handle_;
};

Observations& observations() {
  static auto* const all = new Observations;
  return *all;
}

rill_status add_stream(rill_status status, Observed device, rill_plugin_stream* const* stream,
                       const char* kind) {
  if (status != RILL_OK) return status;
  if (device.clock != nullptr) device.track = begin_trace_track(*device.clock, *stream, kind);
  observations().add(*stream, device);
  return status;
}

int64_t kernels_compiled(const Observed& on) {
  rill_plugin_counters counters{};
  on.plugin->device_counters(on.device, &counters);
  return counters.kernels_compiled;
}

// Calls enqueue(const rill_plugin&).
template <class Enqueue>
rill_status observe(rill_plugin_stream* stream, TraceSpan span, const Enqueue& enqueue) {
  const Observed on = observations().find(stream);
  const rill_plugin& plugin = *on.plugin;
  const bool is_timed =
      on.track != nullptr && plugin.event_record(stream, true, &span.start) == RILL_OK;
  const int64_t compiled = kernels_compiled(on);
  if (on.has_ranges) plugin.range_push(span.name.c_str());
  const rill_status status = enqueue(plugin);
  if (on.has_ranges) plugin.range_pop();
  if (!is_timed) return status;
  if (status != RILL_OK || plugin.event_record(stream, true, &span.end) != RILL_OK) {
    plugin.event_destroy(span.start);
    return status;
  }
  if (kernels_compiled(on) != compiled) {
    span.details += text_of(span.details.empty() ? "" : ",", R"("includes_compiling":true)");
  }
  add_trace_span(*on.track, std::move(span));
  return status;
}

std::string json_shape(std::span<const int64_t> shape) {
  std::string text;
  for (const int64_t length : shape) text += text_of(text.empty() ? "" : ",", length);
  return R"("shape":[)" + text + "]";
}

TraceSpan span_of(const rill_program& program) {
  const std::string operations = operations_of(program);
  return {"kernel", printable(operations, kMaxKernelNameBytes),
          text_of(json_shape({program.shape, static_cast<size_t>(program.rank)}),
                  R"(,"operations":)", in_quotes(operations), R"(,"steps":)", program_note.steps,
                  R"(,"cause":)", in_quotes(kCauseNames[static_cast<int>(program_note.cause)]))};
}

TraceSpan span_of(const rill_primitive& primitive) {
  return {"library", rill_primitive_names[primitive.kind],
          text_of(json_shape({primitive.shape, static_cast<size_t>(primitive.rank)}),
                  R"(,"dtype":")", name_of(primitive.operands[0].dtype), "\"")};
}

template <auto Entry>
void observe_work(rill_plugin& table) {
  if (table.*Entry == nullptr) return;
  table.*Entry = [](const rill_plugin_call* call, const auto* work) {
    return observe(call->stream, span_of(*work),
                   [&](const rill_plugin& plugin) { return (plugin.*Entry)(call, work); });
  };
}

void observe_streams(rill_plugin& table) {
  table.stream_create = [](rill_plugin_device* device, bool is_own, rill_plugin_stream** stream) {
    const Observed on = observations().find(device);
    return add_stream(on.plugin->stream_create(device, is_own, stream), on, stream,
                      is_own ? "own stream" : "stream");
  };
  table.stream_destroy = [](rill_plugin_stream* stream) {
    const Observed on = observations().remove(stream);
    if (on.track != nullptr) end_trace_track(on.track);
    return on.plugin->stream_destroy(stream);
  };
  if (table.stream_wrap == nullptr) return;
  table.stream_wrap = [](rill_plugin_device* device, void* native, rill_plugin_stream** stream) {
    const Observed on = observations().find(device);
    return add_stream(on.plugin->stream_wrap(device, native, stream), on, stream, "wrapped stream");
  };
}

void observe_copies(rill_plugin& table) {
  table.copy_from_host = [](rill_plugin_stream* stream, void* buffer, int64_t offset,
                            const void* host, int64_t bytes, bool wait) {
    return observe(stream, {"copy", "copy from host", text_of(R"("bytes":)", bytes)},
                   [&](const rill_plugin& plugin) {
                     return plugin.copy_from_host(stream, buffer, offset, host, bytes, wait);
                   });
  };
  table.copy_to_host = [](rill_plugin_stream* stream, void* host, void* buffer, int64_t offset,
                          int64_t bytes, bool wait) {
    return observe(stream, {"copy", "copy to host", text_of(R"("bytes":)", bytes)},
                   [&](const rill_plugin& plugin) {
                     return plugin.copy_to_host(stream, host, buffer, offset, bytes, wait);
                   });
  };
}

void observe_tasks(rill_plugin& table) {
  if (table.run_callback == nullptr) return;
  table.run_callback = [](rill_plugin_stream* stream, const rill_plugin_callback* callback) {
    return observe(stream, {"task", callback->name}, [&](const rill_plugin& plugin) {
      return plugin.run_callback(stream, callback);
    });
  };
}

// What is recorded does not run, so only launches are shown.
void observe_graphs(rill_plugin& table) {
  if (table.graph_begin == nullptr) return;
  table.graph_begin = [](rill_plugin_device* device, rill_plugin_graph** graph,
                         rill_plugin_stream** recorder) {
    const rill_plugin* plugin = observations().find(device).plugin;
    const rill_status status = plugin->graph_begin(device, graph, recorder);
    if (status != RILL_OK) return status;
    const Observed on{.plugin = plugin, .device = device, .recorder = *recorder};
    observations().add(*graph, on);
    observations().add(*recorder, on);
    return status;
  };
  table.graph_launch = [](rill_plugin_graph* graph, rill_plugin_stream* stream) {
    return observe(stream, {"graph", "graph replay"},
                   [&](const rill_plugin& plugin) { return plugin.graph_launch(graph, stream); });
  };
  table.graph_destroy = [](rill_plugin_graph* graph) {
    const Observed on = observations().remove(graph);
    if (static_cast<void*>(on.recorder) != graph) observations().remove(on.recorder);
    return on.plugin->graph_destroy(graph);
  };
}

}  // namespace

const rill_plugin& observed(const rill_plugin& plugin, const rill_plugin_device_info& info) {
  const bool has_ranges = (info.flags & RILL_DEVICE_RANGES) != 0 && plugin.range_push != nullptr &&
                          plugin.range_pop != nullptr;
  if (!has_ranges && !is_tracing()) return plugin;
  auto& table = *new rill_plugin(plugin);
  table.run_at_once = nullptr;  // so that all programs are on a stream's track
  observe_streams(table);
  observe_copies(table);
  observe_tasks(table);
  observe_graphs(table);
  observe_work<&rill_plugin::run_program>(table);
  observe_work<&rill_plugin::run_primitive>(table);
  observations().add(&table, {&plugin, has_ranges});
  return table;
}

void observe_device(const rill_plugin& table, rill_plugin_device* device,
                    const std::string& label) {
  Observed on = observations().find(&table);
  if (on.plugin == nullptr) return;
  on.device = device;
  if (is_tracing()) on.clock = begin_trace_device(*on.plugin, label);
  observations().add(device, on);
}

}  // namespace rill::core
