// x[key] and x[key] = values.
#include <algorithm>
#include <string_view>

#include "call.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

[[noreturn]] void refuse_index(const char* what) {
  raise(PyExc_IndexError,
        "an index is an integer, a slice, None, ... or an array of integers or bools, not %s",
        what);
}

rill_index_item slice_item(nb::handle slice) {
  Py_ssize_t start = 0;
  Py_ssize_t stop = 0;
  Py_ssize_t step = 0;
  if (PySlice_Unpack(slice.ptr(), &start, &stop, &step) != 0) nb::raise_python_error();
  return {.kind = RILL_ITEM_SLICE, .start = start, .stop = stop, .step = step};
}

rill_index_item integer_item(nb::handle integer) {
  const Py_ssize_t index = PyNumber_AsSsize_t(integer.ptr(), PyExc_IndexError);
  if (index == -1 && PyErr_Occurred() != nullptr) nb::raise_python_error();
  return {.kind = RILL_ITEM_INTEGER, .start = index};
}

rill_index_item array_item(Call& call, nb::handle key) {
  if (!is_operand(key)) refuse_index(Py_TYPE(key.ptr())->tp_name);
  rill_array array = call.operand(key);
  const rill_dtype dtype = query(rill_array_dtype, array);
  if (is_inexact(dtype)) {
    // An empty list has no type of its own.
    const bool is_list = PyList_Check(key.ptr()) || PyTuple_Check(key.ptr());
    if (!is_list || query(rill_array_size, array) != 0) {
      refuse_index(query(rill_dtype_name, dtype));
    }
    array = call.keep(wrap_array(query(rill_astype, array, RILL_INT64, nullptr)));
  }
  return {.kind = RILL_ITEM_ARRAY, .array = array};
}

rill_index_item read_item(Call& call, nb::handle key) {
  PyObject* raw = key.ptr();
  if (PyLong_CheckExact(raw)) return integer_item(key);
  if (PySlice_Check(raw)) return slice_item(key);
  if (raw == Py_None) return {.kind = RILL_ITEM_NEW_AXIS};
  if (raw == Py_Ellipsis) return {.kind = RILL_ITEM_ELLIPSIS};
  // Arrays have __index__ too, and so has NumPy's bool in some versions.
  const bool is_integer = PyIndex_Check(raw) != 0 && !PyBool_Check(raw) && !is_array(key) &&
                          PySequence_Check(raw) == 0 &&
                          std::string_view(Py_TYPE(raw)->tp_name).find("numpy.bool") != 0;
  return is_integer ? integer_item(key) : array_item(call, key);
}

class Items {
 public:
  Items(Call& call, nb::handle key) {
    if (!PyTuple_Check(key.ptr())) {
      items_[count_++] = read_item(call, key);
      return;
    }
    if (nb::len(key) > items_.size())
      raise(PyExc_IndexError, "too many indices: %zu", nb::len(key));
    for (const nb::handle element : nb::borrow<nb::tuple>(key)) {
      items_[count_++] = read_item(call, element);
    }
  }

  const rill_index_item* data() const { return items_.data(); }
  int32_t count() const { return count_; }
  bool are_integers() const {
    return std::all_of(data(), data() + count_,
                       [](const rill_index_item& item) { return item.kind == RILL_ITEM_INTEGER; });
  }

 private:
  std::array<rill_index_item, 2 * RILL_MAX_RANK + 1> items_;
  int32_t count_ = 0;
};

PyObject* get_item(PyObject* self, PyObject* key) {
  return guarded([&] {
    Call call({&self, 1});
    const Items items(call, key);
    nb::object result =
        wrap_array(query(rill_get_item, array_handle(self), items.data(), items.count(), nullptr));
    // One element is a value, as NumPy's scalar is, so that `a[i], a[j] = a[j], a[i]` swaps.
    if (!items.are_integers() || query(rill_array_rank, array_handle(result)) != 0) return result;
    return wrap_array(query(rill_copy, array_handle(result), nullptr));
  });
}

int set_item(PyObject* self, PyObject* key, PyObject* values) {
  try {
    if (values == nullptr) raise(PyExc_ValueError, "cannot delete an array's elements");
    Call call({&self, 1});
    const Items items(call, key);
    // A list is read as the destination's type, which keeps large integers exact and checked.
    const bool is_list = PyList_Check(values) || PyTuple_Check(values);
    const rill_array source = is_list ? call.keep(nb::handle(package.as_array)(
                                            nb::handle(values), nb::handle(self).attr("_device"),
                                            nb::handle(self).attr("dtype")))
                                      : call.operand(values);
    invoke(rill_set_item, array_handle(self), items.data(), items.count(), source, nullptr);
    return 0;
  } catch (...) {
    restore_exception();
    return -1;
  }
}

}  // namespace

void add_subscript_slots(Slots& slots) {
  slots.push_back({Py_mp_subscript, reinterpret_cast<void*>(get_item)});
  slots.push_back({Py_mp_ass_subscript, reinterpret_cast<void*>(set_item)});
}

}  // namespace rill::python
