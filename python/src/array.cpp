// The Array type: a handle, its attributes and its slots. rill/_array.py adds the methods.
#include "topics.hpp"

// After Python.h.
#include <structmember.h>

namespace rill::python {
namespace {

void destroy_array(PyObject* self) {
  if (reinterpret_cast<ArrayObject*>(self)->weak_references != nullptr)
    PyObject_ClearWeakRefs(self);
  try_invoke(rill_release, array_handle(self));
  PyObject_Free(self);
  Py_DECREF(array_type);
}

nb::object per_axis(rill_status (*read)(int64_t*, int32_t, rill_array), rill_array x) {
  std::array<int64_t, RILL_MAX_RANK> values;
  invoke(read, values.data(), RILL_MAX_RANK, x);
  const int32_t rank = query(rill_array_rank, x);
  nb::object tuple = checked(PyTuple_New(rank));
  for (int32_t axis = 0; axis < rank; ++axis) {
    PyTuple_SET_ITEM(tuple.ptr(), axis, nb::int_(values[axis]).release().ptr());
  }
  return tuple;
}

nb::object read_shape(rill_array x) { return per_axis(rill_array_shape, x); }
nb::object read_strides(rill_array x) { return per_axis(rill_array_strides, x); }
nb::object read_dtype(rill_array x) {
  return nb::borrow(package.dtypes[query(rill_array_dtype, x)]);
}
template <auto kFunction>
nb::object read_value(rill_array x) {
  return nb::cast(query(kFunction, x));
}

template <nb::object (*kRead)(rill_array)>
PyObject* getter(PyObject* self, void* /*closure*/) {
  return guarded([&] { return kRead(array_handle(self)); });
}

}  // namespace

void bind_array(nb::module_& module) {
  static PyGetSetDef attributes[] = {
      {"shape", getter<read_shape>, nullptr, "The length of each axis."},
      {"dtype", getter<read_dtype>, nullptr, "The type of the elements."},
      {"ndim", getter<read_value<rill_array_rank>>, nullptr, "The number of axes."},
      {"size", getter<read_value<rill_array_size>>, nullptr, "The number of elements."},
      {"writable", getter<read_value<rill_array_is_writable>>, nullptr,
       "False for a broadcast view, and for read-only memory."},
      {"_strides", getter<read_strides>},
      {"_device", getter<read_value<rill_array_device>>},
      {}};
  static PyMemberDef members[] = {
      {"__weaklistoffset__", T_PYSSIZET, offsetof(ArrayObject, weak_references), READONLY},
      {"_handle_value", T_ULONGLONG, offsetof(ArrayObject, handle), READONLY},
      {}};
  Slots slots = {{Py_tp_dealloc, reinterpret_cast<void*>(destroy_array)},
                 {Py_tp_getset, attributes},
                 {Py_tp_members, members}};
  add_operator_slots(slots);
  add_subscript_slots(slots);
  slots.push_back({});
  PyType_Spec spec{"rill.Array", sizeof(ArrayObject), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots.data()};
  const nb::handle type = checked(PyType_FromSpec(&spec)).release();
  array_type = reinterpret_cast<PyTypeObject*>(type.ptr());
  module.attr("ArrayBase") = type;
}

}  // namespace rill::python
