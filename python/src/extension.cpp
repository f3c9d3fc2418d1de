// Where librill runs the user's Python: allocators, tasks and traced functions; and graphs.
#include <exception>
#include <string>

#include "call.hpp"
#include "callback.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

// `functions` is (allocate, deallocate).
nb::object create_allocator(rill_device device, nb::tuple functions) {
  const rill_allocator_callbacks callbacks{
      .size = sizeof callbacks,
      .context = functions.ptr(),
      .allocate =
          [](void* context, int64_t bytes, void* stream) {
            uintptr_t address = 0;
            call_back(context, [&](nb::handle given) {
              address = nb::cast<uintptr_t>(given[0](bytes, address_of(stream)));
            });
            return pointer_at(address);
          },
      .deallocate =
          [](void* context, void* buffer, int64_t bytes, void* stream) {
            call_back(context, [&](nb::handle given) {
              given[1](address_of(buffer), bytes, address_of(stream));
            });
          },
      .destroy = release_context};
  const rill_allocator allocator = query(rill_allocator_create, device, &callbacks);
  functions.release();
  return wrap_handle(allocator);
}

nb::tuple integer_tuple(const int64_t* values, int32_t count) {
  nb::list list;
  for (const int64_t value : std::span(values, count)) list.append(value);
  return nb::tuple(list);
}

// `accesses` has a pair of an array and its RILL_TASK_* constant for each argument.
void submit_task(nb::handle run, const char* name, const nb::tuple& accesses, bool is_host,
                 int64_t workspace_bytes, const nb::dict& options) {
  Call call({});
  call.set_options(options);
  std::vector<rill_task_argument> arguments;
  for (const nb::handle pair : accesses) {
    const auto access = nb::cast<int32_t>(pair[1]);
    const nb::handle array = access == RILL_TASK_READ ? required_array(pair[0])
                                                      : written(pair[0], "what the task writes");
    arguments.push_back({array_handle(array), access, 0});
  }
  const rill_task task{.size = sizeof task,
                       .name = name,
                       .arguments = arguments.data(),
                       .count = static_cast<int32_t>(arguments.size()),
                       .flags = is_host ? RILL_TASK_HOST : 0,
                       .workspace_bytes = workspace_bytes,
                       .run = run_task,
                       .destroy = release_context,
                       .context = run.ptr()};
  // The task may end, and release this reference, before the call returns.
  const nb::handle tasks_reference = run.inc_ref();
  const rill_status status = try_invoke(rill_task_submit, &task, call.options());
  if (status == RILL_OK) return;
  tasks_reference.dec_ref();
  raise_status(status);
}

nb::str task_graph_dot(rill_device device) {
  int64_t length = 0;
  invoke(rill_task_graph_dot, nullptr, 0, &length, device);
  // Other threads may add tasks between the two calls.
  std::string text(2 * length + 4096, '\0');
  invoke(rill_task_graph_dot, text.data(), std::ssize(text), &length, device);
  return nb::str(text.data(), length);
}

struct Trace {
  nb::handle transform;
  nb::handle combine;
  std::exception_ptr failure;
};

template <nb::handle Trace::*kFunction>
rill_status run_traced(rill_array* result, const rill_array* arguments, int32_t count,
                       void* context) {
  Trace& trace = *static_cast<Trace*>(context);
  const nb::gil_scoped_acquire gil;
  try {
    nb::list symbols;
    for (const rill_array argument : std::span(arguments, count)) {
      symbols.append(wrap_value(query(rill_retain, argument)));
    }
    const nb::object value = (trace.*kFunction)(*symbols);
    if (!is_operand(value)) {
      raise(PyExc_TypeError, "%R returned %R, not an array or a number", (trace.*kFunction).ptr(),
            value.ptr());
    }
    Call call({});
    *result = query(rill_retain, call.operand(value));
    return RILL_OK;
  } catch (...) {
    trace.failure = std::current_exception();
    return RILL_ERROR_CALLBACK;
  }
}

nb::object transform_reduce(nb::handle inputs, nb::handle transform, nb::handle combine,
                            nb::handle initial, nb::handle dtype, nb::handle options) {
  const nb::tuple listed(inputs);
  const std::array arguments = {listed.ptr(), initial.ptr(), dtype.ptr()};
  Call call(arguments);
  call.set_options(options);
  call.set_dtype(dtype);
  std::vector<rill_array> arrays;
  for (const nb::handle input : listed) arrays.push_back(call.array(input));
  const rill_array first = initial.is_none() ? 0 : call.operand(initial);
  Trace trace{transform, combine, nullptr};
  const rill_status status =
      try_invoke(rill_transform_reduce, call.result_pointer(), arrays.data(),
                 static_cast<int32_t>(arrays.size()),
                 transform.is_none() ? nullptr : run_traced<&Trace::transform>,
                 run_traced<&Trace::combine>, &trace, first, call.options());
  if (trace.failure) std::rethrow_exception(trace.failure);
  if (status != RILL_OK) raise_status(status);
  return call.result();
}

// On the stream's device. It is one call, since Ctrl-C could come between any two in Python and
// leave the capture open.
nb::tuple capture(rill_stream stream, nb::handle record) {
  const rill_device outer = query(rill_thread_device);
  const rill_device device = query(rill_stream_device, stream);
  invoke(rill_capture_begin, stream);
  nb::object outputs;
  try {
    invoke(rill_set_thread_device, device);
    outputs = record();
  } catch (...) {
    try_invoke(rill_set_thread_device, outer);
    try_invoke(rill_capture_abort, stream);
    throw;
  }
  try_invoke(rill_set_thread_device, outer);
  return nb::make_tuple(wrap_handle(query(rill_capture_end, stream)), outputs);
}

void bind_graphs(nb::module_& module) {
  module.def("capture", capture);
  module.def(
      "graph_replay",
      [](rill_graph graph, nb::handle stream) {
        const rill_options options{.size = sizeof options, .stream = handle_of(stream, "stream")};
        invoke(rill_graph_replay, graph, &options);
      },
      nb::arg(), nb::arg().none());
}

}  // namespace

int32_t run_task(void* context, const rill_task_frame* frame) {
  int32_t status = 1;
  call_back(context, [&](nb::handle run) {
    nb::list arrays;
    for (const rill_task_array& array : std::span(frame->arrays, frame->count)) {
      arrays.append(nb::make_tuple(
          address_of(array.buffer), array.offset, integer_tuple(array.shape, array.rank),
          integer_tuple(array.strides, array.rank), nb::handle(package.dtypes.at(array.dtype))));
    }
    const nb::object outcome =
        run(address_of(frame->native_stream), arrays, address_of(frame->workspace));
    status = nb::cast<int32_t>(outcome[0]);
    // Not through `invoke`, whose hooks need the lock that host code may not take.
    if (status != 0) rill_task_set_error(frame, nb::cast<const char*>(outcome[1]));
  });
  return status;
}

void bind_extension(nb::module_& module) {
  module.def("allocator_create", create_allocator);
  module.def("pool_allocator",
             [](rill_device device) { return wrap_handle(query(rill_pool_allocator, device)); });
  module.def("set_allocator", [](rill_allocator allocator, rill_device device) {
    invoke(rill_set_allocator, allocator, device);
  });
  module.def("task_submit", submit_task);
  module.def("task_graph_dot", task_graph_dot);
  module.def("clear_task_graph", [](rill_device device) { invoke(rill_clear_task_graph, device); });
  define_taking_none(module, "transform_reduce", transform_reduce);
  bind_graphs(module);
}

}  // namespace rill::python
