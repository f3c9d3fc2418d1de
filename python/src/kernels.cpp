// The user's own kernels.
#include <optional>

#include "call.hpp"
#include "callback.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

// A kernel, with what a launch needs to know of its parameters. The outputs are the last of those.
struct KernelLauncher {
  nb::object handle;
  rill_kernel kernel;
  nb::object name;
  std::vector<rill_kernel_role> roles;  // without the outputs
  std::vector<rill_dtype> output_types;
};

// `texts` is (name, source, CUDA source, OpenCL source, header), and each parameter (name, role,
// type).
KernelLauncher create_kernel(const nb::tuple& texts, const nb::list& listed, bool is_strided,
                             nb::handle run) {
  KernelLauncher launcher{.name = texts[0]};
  std::vector<rill_kernel_parameter> parameters;
  for (const nb::handle each : listed) {
    const rill_kernel_parameter parameter = {
        nb::cast<const char*>(each[0]), nb::cast<int32_t>(each[1]), nb::cast<int32_t>(each[2])};
    parameters.push_back(parameter);
    if (parameter.role == RILL_KERNEL_OUTPUT) {
      launcher.output_types.push_back(parameter.dtype);
    } else {
      launcher.roles.push_back(parameter.role);
    }
  }
  const auto text = [&](int index) { return nb::cast<const char*>(texts[index]); };
  const rill_kernel_definition definition{.size = sizeof definition,
                                          .name = text(0),
                                          .parameters = parameters.data(),
                                          .count = static_cast<int32_t>(parameters.size()),
                                          .flags = is_strided ? RILL_KERNEL_STRIDED : 0,
                                          .source = text(1),
                                          .cuda_source = text(2),
                                          .opencl_source = text(3),
                                          .header = text(4),
                                          .host = run.is_none() ? nullptr : run_task,
                                          .destroy = release_context,
                                          .context = run.ptr()};
  launcher.kernel = query(rill_kernel_create, &definition);
  run.inc_ref();
  launcher.handle = wrap_handle(launcher.kernel);
  return launcher;
}

// `model` is the first array that the kernel takes, or 0.
nb::object new_output(rill_dtype dtype, rill_array model, nb::handle shape, rill_options options) {
  if (model == 0 && (shape.is_none() || dtype == RILL_DTYPE_DEFAULT)) {
    raise(PyExc_TypeError,
          "the kernel takes no array, so it needs out, or a shape and outputs with types");
  }
  std::vector<int64_t> lengths;
  if (shape.is_none()) {
    lengths.resize(query(rill_array_rank, model));
    if (!lengths.empty())
      invoke(rill_array_shape, lengths.data(), static_cast<int32_t>(lengths.size()), model);
  } else {
    lengths = integers_of(shape);
  }
  if (dtype == RILL_DTYPE_DEFAULT) dtype = query(rill_array_dtype, model);
  std::optional<Handle> stream;
  if (model != 0 && options.stream == 0) {
    options.stream =
        stream.emplace(query(rill_current_stream, query(rill_array_device, model))).value();
  }
  return wrap_array(
      query(rill_empty, dtype, static_cast<int32_t>(lengths.size()), lengths.data(), &options));
}

nb::object launch_kernel(const KernelLauncher& launcher, const nb::tuple& arguments, nb::handle out,
                         nb::handle shape, nb::handle items, int32_t group_size, nb::handle stream,
                         nb::handle allocator) {
  const size_t given = launcher.roles.size();
  const size_t outputs = launcher.output_types.size();
  if (arguments.size() != given) {
    raise(PyExc_TypeError, "kernel %U takes %zu arguments, and got %zu", launcher.name.ptr(), given,
          arguments.size());
  }
  const int64_t count = items.is_none() ? -1 : integer_of(items);
  if (count < 0 && !items.is_none())
    raise(PyExc_ValueError, "items is %R, which is negative", items.ptr());
  const rill_options options{.size = sizeof options,
                             .stream = handle_of(stream, "stream"),
                             .allocator = handle_of(allocator, "allocator")};
  Call call({PySequence_Fast_ITEMS(arguments.ptr()), given});
  std::array<rill_array, 64> handles;  // the library takes no more parameters
  rill_array model = 0;
  for (size_t i = 0; i < given; ++i) {
    const nb::handle argument = PyTuple_GET_ITEM(arguments.ptr(), i);
    if (launcher.roles[i] == RILL_KERNEL_SCALAR) {
      handles.at(i) = call.operand(argument);
      continue;
    }
    handles.at(i) = array_handle(launcher.roles[i] == RILL_KERNEL_INPUT
                                     ? required_array(argument)
                                     : written(argument, "what the kernel updates"));
    if (model == 0) model = handles.at(i);
  }

  const bool is_listed = is_list_or_tuple(out);
  const nb::tuple results =
      is_listed ? nb::tuple(out)
                : nb::steal<nb::tuple>(
                      checked(PyTuple_New(static_cast<Py_ssize_t>(out.is_none() ? outputs : 1)))
                          .release());
  if (results.size() != outputs) {
    raise(PyExc_TypeError, "kernel %U has %zu outputs, and out has %zu", launcher.name.ptr(),
          outputs, results.size());
  }
  if (!out.is_none() && !shape.is_none())
    raise(PyExc_TypeError, "shape is for new outputs, and there is an out");
  for (size_t i = 0; i < outputs; ++i) {
    if (!is_listed) {
      nb::object result = out.is_none()
                              ? new_output(launcher.output_types[i], model, shape, options)
                              : nb::borrow(out);
      PyTuple_SET_ITEM(results.ptr(), i, result.release().ptr());
    }
    handles.at(given + i) = array_handle(written(PyTuple_GET_ITEM(results.ptr(), i), "out"));
  }
  invoke(rill_kernel_launch, launcher.kernel, handles.data(), static_cast<int32_t>(given + outputs),
         count, group_size, &options);
  return outputs == 0 ? nb::none() : outputs == 1 ? nb::object(results[0]) : nb::object(results);
}

}  // namespace

void bind_kernels(nb::module_& module) {
  nb::class_<KernelLauncher>(module, "KernelLauncher");  // NOLINT(bugprone-unused-raii)
  define_taking_none(module, "kernel_create", create_kernel);
  define_taking_none(module, "kernel_launch", launch_kernel);
}

}  // namespace rill::python
