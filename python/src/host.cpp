// Between arrays and Python's buffers and numbers.
#include <memory>

#include "signature.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

class HostBuffer {
 public:
  HostBuffer(nb::handle object, int flags) {
    if (PyObject_GetBuffer(object.ptr(), &view_, flags) != 0) nb::raise_python_error();
  }
  HostBuffer(const HostBuffer&) = delete;
  HostBuffer& operator=(const HostBuffer&) = delete;
  ~HostBuffer() { PyBuffer_Release(&view_); }
  const Py_buffer& view() const { return view_; }

 private:
  Py_buffer view_{};
};

template <int kFlags>
struct Dense : HostBuffer {
  Dense(Call& /*call*/, nb::handle object) : HostBuffer(object, kFlags) {}
  auto c_arguments() const { return std::tuple(view().buf, int64_t{view().len}); }
};

rill_status from_bytes(rill_array* result, void* host, int64_t bytes, rill_dtype dtype,
                       int32_t rank, const int64_t* shape, const rill_options* options) {
  auto needed = static_cast<long double>(query(rill_dtype_size, dtype));
  for (int32_t axis = 0; axis < rank; ++axis) needed *= shape[axis];
  if (needed != bytes) {
    raise(PyExc_ValueError, "%lld bytes are not an array of that shape and type",
          static_cast<long long>(bytes));
  }
  return rill_from_host(result, host, dtype, rank, shape, options);
}

// The address of a class's pinned buffer and, for a copy into it, its size.
struct Pinned {
  Pinned(Call& /*call*/, nb::handle object) {
    invoke(rill_host_buffer_data, &data, &bytes, handle_of(object, "buffer"));
  }
  auto c_arguments() const { return std::tuple(data); }
  void* data = nullptr;
  int64_t bytes = 0;
};
struct PinnedTarget : Pinned {
  using Pinned::Pinned;
  auto c_arguments() const { return std::tuple(data, bytes); }
};

void bind_pinned(nb::module_& module) {
  module.def("host_buffer_create", [](rill_device device, int64_t bytes) {
    return wrap_handle(query(rill_host_buffer_create, device, bytes));
  });
  module.def("host_buffer_address", [](rill_host_buffer buffer) {
    return reinterpret_cast<uintptr_t>(query(rill_host_buffer_data, nullptr, buffer));
  });
  array_operation<Pinned, Dtype, Shape, DeviceOption>(module, "from_host_async",
                                                      rill_from_host_async);
  procedure<PinnedTarget, Input, DtypeOption>(module, "to_host_async", rill_to_host_async);
}

void release_shared(void* buffer) {
  if (!is_python_alive()) return;
  const nb::gil_scoped_acquire gil;
  delete static_cast<HostBuffer*>(buffer);
}

nb::object share_buffer(nb::handle object, nb::handle dtype, rill_device device) {
  auto host = std::make_unique<HostBuffer>(object, PyBUF_STRIDED_RO);
  const Py_buffer& view = host->view();
  const std::vector<int64_t> shape(view.shape, view.shape + view.ndim);
  std::vector<int64_t> strides;
  int64_t offset = 0;
  bool is_aligned =
      reinterpret_cast<uintptr_t>(view.buf) % std::min<int64_t>(view.itemsize, 8) == 0;
  for (int axis = 0; view.strides != nullptr && axis < view.ndim; ++axis) {
    is_aligned &= view.strides[axis] % view.itemsize == 0;
    strides.push_back(view.strides[axis] / view.itemsize);
    if (strides[axis] < 0 && view.len > 0) offset -= strides[axis] * (shape[axis] - 1);
  }
  if (!is_aligned) raise(PyExc_ValueError, "copy is False, and the buffer is not aligned");
  const rill_buffer buffer{.size = sizeof buffer,
                           .device = device,
                           .buffer = static_cast<char*>(view.buf) - offset * view.itemsize,
                           .offset = offset,
                           .shape = shape.data(),
                           .strides = strides.empty() ? nullptr : strides.data(),
                           .rank = view.ndim,
                           .dtype = dtype_of(dtype),
                           .deleter = release_shared,
                           .context = host.get(),
                           .read_only = view.readonly};
  const rill_array array = query(rill_from_buffer, &buffer, nullptr);
  std::ignore = host.release();
  return wrap_array(array);
}

template <class T>
T read_element(rill_array x, rill_dtype dtype) {
  T value{};
  const rill_options options{.size = sizeof options, .dtype = dtype};
  invoke(rill_to_host, &value, sizeof value, x, &options);
  return value;
}

// Only halves are converted on the device, since that takes a kernel.
nb::object item(nb::handle array) {
  const rill_array x = array_handle(Target::required(array));
  switch (const rill_dtype dtype = query(rill_array_dtype, x)) {
    case RILL_BOOL: return nb::cast(read_element<bool>(x, dtype));
    case RILL_INT8: return nb::int_(int{read_element<int8_t>(x, dtype)});
    case RILL_INT16: return nb::int_(read_element<int16_t>(x, dtype));
    case RILL_INT32: return nb::int_(read_element<int32_t>(x, dtype));
    case RILL_INT64: return nb::int_(read_element<int64_t>(x, dtype));
    case RILL_UINT8: return nb::int_(int{read_element<uint8_t>(x, dtype)});
    case RILL_UINT16: return nb::int_(read_element<uint16_t>(x, dtype));
    case RILL_UINT32: return nb::int_(read_element<uint32_t>(x, dtype));
    case RILL_UINT64: return nb::int_(read_element<uint64_t>(x, dtype));
    case RILL_FLOAT64: return nb::float_(read_element<double>(x, dtype));
    case RILL_COMPLEX64: {
      const auto [real, imag] = read_element<std::array<float, 2>>(x, dtype);
      return checked(PyComplex_FromDoubles(real, imag));
    }
    case RILL_COMPLEX128:
      return checked(PyComplex_FromCComplex(read_element<Py_complex>(x, dtype)));
    default: return nb::float_(double{read_element<float>(x, RILL_FLOAT32)});
  }
}

}  // namespace

void bind_host(nb::module_& module) {
  array_operation<Dense<PyBUF_C_CONTIGUOUS>, Dtype, Shape, DtypeOption, DeviceOption>(
      module, "from_host", from_bytes);
  procedure<Dense<PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE>, Input, DtypeOption>(module, "to_host",
                                                                            rill_to_host);
  bind_pinned(module);
  module.def("share_buffer", share_buffer);
  module.def("item", item);
}

}  // namespace rill::python
