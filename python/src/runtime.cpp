// Devices, streams, events, pools, generators and types. A handle that goes in is an integer.
#include "call.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

template <class... Parameters>
void command(nb::module_& module, const char* name, rill_status (*function)(Parameters...)) {
  module.def(name, [function](Parameters... arguments) { invoke(function, arguments...); });
}

template <class Result, class... Parameters>
void question(nb::module_& module, const char* name,
              rill_status (*function)(Result*, Parameters...)) {
  module.def(name, [function](Parameters... arguments) { return query(function, arguments...); });
}

template <class... Parameters>
void factory(nb::module_& module, const char* name,
             rill_status (*function)(rill_handle*, Parameters...)) {
  module.def(name, [function](Parameters... arguments) {
    return wrap_handle(query(function, arguments...));
  });
}

nb::dict device_info(rill_device device) {
  rill_device_info info{.size = sizeof info};
  invoke(rill_device_get_info, &info, device);
  nb::dict named;
  named["backend"] = info.backend;
  named["index"] = info.index;
  named["name"] = info.name;
  named["driver"] = info.driver;
  named["memory_bytes"] = info.memory_bytes;
  named["compute_units"] = info.compute_units;
  named["is_gpu"] = info.is_gpu != 0;
  named["has_float64"] = info.has_float64 != 0;
  return named;
}

nb::dict stats(rill_device device) {
  rill_stats counts{.size = sizeof counts};
  invoke(rill_get_stats, &counts, device);
  nb::dict named;
  named["kernels_launched"] = counts.kernels_launched;
  named["kernels_compiled"] = counts.kernels_compiled;
  named["allocations"] = counts.allocations;
  named["bytes_in_use"] = counts.bytes_in_use;
  named["peak_bytes_in_use"] = counts.peak_bytes_in_use;
  named["bytes_reserved"] = counts.bytes_reserved;
  named["kernels_replayed"] = counts.kernels_replayed;
  named["kernels_interpreted"] = counts.kernels_interpreted;
  named["steps_joined"] = counts.steps_joined;
  named["programs_for_values"] = counts.programs_for_values;
  named["programs_for_writes"] = counts.programs_for_writes;
  named["programs_for_reductions"] = counts.programs_for_reductions;
  named["programs_for_synchronization"] = counts.programs_for_synchronization;
  named["programs_for_size"] = counts.programs_for_size;
  named["programs_for_memory"] = counts.programs_for_memory;
  named["programs_for_sharing"] = counts.programs_for_sharing;
  return named;
}

nb::tuple version() {
  std::array<int32_t, 3> parts{};
  invoke(rill_version, &parts[0], &parts[1], &parts[2]);
  return nb::make_tuple(parts[0], parts[1], parts[2]);
}

nb::tuple generator_state(rill_generator generator) {
  uint64_t seed = 0;
  uint64_t counter = 0;
  invoke(rill_generator_get_state, &seed, &counter, generator);
  return nb::make_tuple(seed, counter);
}

void evaluate(const nb::args& arrays) {
  std::vector<rill_array> handles;
  for (const nb::handle array : arrays) handles.push_back(array_handle(required_array(array)));
  invoke(rill_eval, handles.data(), handles.size());
}

void bind_devices(nb::module_& module) {
  module.def("version", version);
  question(module, "backend_count", rill_backend_count);
  question(module, "backend_name", rill_backend_name);
  question(module, "device_count", rill_device_count);
  question(module, "get_device", rill_get_device);
  question(module, "current_device", rill_current_device);
  question(module, "thread_device", rill_thread_device);
  module.def("device_info", device_info);
  command(module, "set_backend", rill_set_backend);
  command(module, "set_device", rill_set_device);
  command(module, "set_thread_device", rill_set_thread_device);
  command(module, "synchronize", rill_synchronize);
  module.def("stats", stats);
  command(module, "reset_peak_bytes", rill_reset_peak_bytes);
  command(module, "set_pool_limit", rill_set_pool_limit);
  command(module, "trim_pool", rill_trim_pool);
  command(module, "clear_plans", rill_clear_plans);
  command(module, "set_allow_tf32", rill_set_allow_tf32);
  question(module, "get_allow_tf32", rill_get_allow_tf32);
}

void bind_streams(nb::module_& module) {
  factory(module, "stream_create", rill_stream_create);
  module.def("stream_wrap", [](rill_device device, uintptr_t native) {
    return wrap_handle(query(rill_stream_wrap, device, reinterpret_cast<void*>(native)));
  });
  factory(module, "current_stream", rill_current_stream);
  command(module, "set_current_stream", rill_set_current_stream);
  question(module, "stream_device", rill_stream_device);
  command(module, "stream_synchronize", rill_stream_synchronize);
  question(module, "stream_query", rill_stream_query);
  module.def("stream_native", [](rill_stream stream) {
    return reinterpret_cast<uintptr_t>(query(rill_stream_native, stream));
  });
  factory(module, "event_record", rill_event_record);
  command(module, "stream_wait_event", rill_stream_wait_event);
  command(module, "event_synchronize", rill_event_synchronize);
  question(module, "event_query", rill_event_query);
  question(module, "event_elapsed", rill_event_elapsed);
}

}  // namespace

void bind_runtime(nb::module_& module) {
  bind_devices(module);
  bind_streams(module);
  factory(module, "generator_create", rill_generator_create);
  module.def("generator_get_state", generator_state);
  command(module, "generator_set_state", rill_generator_set_state);
  question(module, "promote_types", rill_promote_types);
  question(module, "may_share_memory", rill_may_share_memory);
  module.def("eval", evaluate);
}

}  // namespace rill::python
