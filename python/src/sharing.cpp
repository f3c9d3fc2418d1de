// DLPack capsules and raw device memory. rill/_sharing.py holds the protocols around them.
#include <memory>

#include "call.hpp"
#include "callback.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

// DLManagedTensor, of DLPack before 1.0.
struct LegacyTensor {
  rill_dlpack_tensor tensor;
  void* manager_ctx;
  void (*deleter)(LegacyTensor* self);
};

template <class Tensor>
constexpr const char* kCapsuleName = "dltensor_versioned";
template <>
constexpr const char* kCapsuleName<LegacyTensor> = "dltensor";

template <class Tensor>
void end_tensor(Tensor* tensor) {
  if (tensor->deleter != nullptr) tensor->deleter(tensor);
}

// The same tensor in the other version's struct, which then owns it.
template <class Outer, class Inner>
Outer* repackage(Inner* inner) {
  auto* outer = new Outer{};
  outer->tensor = inner->tensor;
  outer->manager_ctx = inner;
  outer->deleter = [](Outer* self) {
    end_tensor(static_cast<Inner*>(self->manager_ctx));
    delete self;
  };
  return outer;
}

// NULL if the capsule holds something else, or a consumer has renamed it to take the tensor.
template <class Tensor>
Tensor* tensor_in(PyObject* capsule) {
  if (PyCapsule_IsValid(capsule, kCapsuleName<Tensor>) == 0) return nullptr;
  return static_cast<Tensor*>(PyCapsule_GetPointer(capsule, kCapsuleName<Tensor>));
}

template <class Tensor>
nb::object make_capsule(Tensor* tensor) {
  PyObject* capsule = PyCapsule_New(tensor, kCapsuleName<Tensor>, [](PyObject* self) {
    const nb::error_scope kept_error;
    if (auto* unused = tensor_in<Tensor>(self)) end_tensor(unused);
  });
  if (capsule == nullptr) end_tensor(tensor);
  return checked(capsule);
}

// Rill's handle keeps an OpenCL queue alive, so the queue can stay tied until the loan ends.
rill_dlpack* keeping_stream(rill_dlpack* tensor, rill_stream stream) {
  struct Keeper {
    rill_dlpack outer;
    rill_dlpack* inner;
    rill_stream stream = 0;
  };
  auto* keeper = new Keeper{*tensor, tensor};
  rill_retain(&keeper->stream, stream);
  keeper->outer.manager_ctx = keeper;
  keeper->outer.deleter = [](rill_dlpack* self) {
    const std::unique_ptr<Keeper> ended(static_cast<Keeper*>(self->manager_ctx));
    end_tensor(ended->inner);
    rill_release(ended->stream);
  };
  return &keeper->outer;
}

nb::object export_tensor(nb::handle x, nb::handle stream, bool is_versioned, bool is_copied) {
  const rill_options options{.size = sizeof options, .stream = handle_of(stream, "stream")};
  rill_dlpack* tensor = query(rill_to_dlpack, array_handle(required_array(x)), &options);
  if (is_copied) tensor->flags |= RILL_DLPACK_IS_COPIED;
  if (tensor->tensor.device_type == RILL_DLPACK_OPENCL)
    tensor = keeping_stream(tensor, options.stream);
  return is_versioned ? make_capsule(tensor) : make_capsule(repackage<LegacyTensor>(tensor));
}

// The array, and whether the producer made a copy for it.
nb::tuple import_tensor(nb::handle capsule, nb::handle stream) {
  const rill_options options{.size = sizeof options, .stream = handle_of(stream, "stream")};
  auto* tensor = tensor_in<rill_dlpack>(capsule.ptr());
  std::unique_ptr<rill_dlpack> repackaged;
  if (auto* legacy = tensor_in<LegacyTensor>(capsule.ptr())) {
    repackaged.reset(tensor = repackage<rill_dlpack>(legacy));
    tensor->major = RILL_DLPACK_MAJOR;
    // It cannot say whether its memory may be written, and that of JAX may not.
    tensor->flags = RILL_DLPACK_READ_ONLY;
  }
  if (tensor == nullptr) raise(PyExc_BufferError, "%R is no unused DLPack capsule", capsule.ptr());
  const bool is_copied = (tensor->flags & RILL_DLPACK_IS_COPIED) != 0;

  // Renamed first, since other threads may run during the call.
  const char* name = PyCapsule_GetName(capsule.ptr());
  PyCapsule_SetName(capsule.ptr(), repackaged ? "used_dltensor" : "used_dltensor_versioned");
  rill_array array = 0;
  const rill_status status = try_invoke(rill_from_dlpack, &array, tensor, &options);
  if (status != RILL_OK) {
    PyCapsule_SetName(capsule.ptr(), name);
    raise_status(status);
  }
  std::ignore = repackaged.release();
  return nb::make_tuple(wrap_array(array), is_copied);
}

nb::tuple dlpack_name(rill_device device) {
  int32_t type = 0;
  int32_t id = 0;
  invoke(rill_device_to_dlpack, &type, &id, device);
  return nb::make_tuple(type, id);
}

nb::tuple borrow_buffer(nb::handle x, nb::handle stream) {
  const rill_options options{.size = sizeof options, .stream = handle_of(stream, "stream")};
  void* buffer = nullptr;
  int64_t offset = 0;
  invoke(rill_borrow_buffer, &buffer, &offset, array_handle(required_array(x)), &options);
  return nb::make_tuple(address_of(buffer), offset);
}

// An array over memory on the stream's device, which keeps `owner` alive.
nb::object adopt_buffer(uintptr_t address, int64_t offset, nb::handle shape, nb::handle strides,
                        nb::handle dtype, bool read_only, nb::object owner, nb::handle stream) {
  const std::vector<int64_t> lengths = integers_of(shape);
  const std::vector<int64_t> steps = strides.is_none() ? lengths : integers_of(strides);
  if (steps.size() != lengths.size()) {
    raise(PyExc_ValueError, "strides %R do not fit shape %R", strides.ptr(), shape.ptr());
  }
  const rill_buffer buffer{.size = sizeof buffer,
                           .buffer = pointer_at(address),
                           .offset = offset,
                           .shape = lengths.data(),
                           .strides = strides.is_none() ? nullptr : steps.data(),
                           .rank = static_cast<int32_t>(lengths.size()),
                           .dtype = dtype_of(dtype),
                           .deleter = release_context,
                           .context = owner.ptr(),
                           .read_only = read_only ? 1 : 0};
  const rill_options options{.size = sizeof options, .stream = handle_of(stream, "stream")};
  const rill_array array = query(rill_from_buffer, &buffer, &options);
  owner.release();
  return wrap_array(array);
}

}  // namespace

void bind_sharing(nb::module_& module) {
  module.def("to_dlpack", export_tensor);
  module.def("from_dlpack", import_tensor, nb::arg(), nb::arg().none());
  module.def("device_to_dlpack", dlpack_name);
  module.def("device_from_dlpack",
             [](int32_t type, int32_t id) { return query(rill_device_from_dlpack, type, id); });
  module.def("borrow_buffer", borrow_buffer, nb::arg(), nb::arg().none());
  module.def("from_buffer", adopt_buffer, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(),
             nb::arg(), nb::arg(), nb::arg(), nb::arg());
}

}  // namespace rill::python
