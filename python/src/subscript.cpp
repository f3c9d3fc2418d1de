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
    if (!is_list_or_tuple(key) || query(rill_array_size, array) != 0) {
      refuse_index(query(rill_dtype_name, dtype));
    }
    array = call.keep(wrap_array(query(rill_astype, array, RILL_INT64, nullptr)));
  }
  call.note_indices(key, array);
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

bool is_integer_scalar(nb::handle key) {
  if (!is_scalar(key)) return false;
  const rill_dtype dtype = array_dtype(key);
  return dtype != RILL_BOOL && !is_inexact(dtype);
}

class Items {
 public:
  Items(Call& call, PyObject* const& key) : keys_(&key, 1) {
    if (PyTuple_Check(key)) keys_ = {&PyTuple_GET_ITEM(key, 0), nb::len(key)};
    if (keys_.size() > items_.size())
      raise(PyExc_IndexError, "too many indices: %zu", keys_.size());
    for (size_t i = 0; i < keys_.size(); ++i) items_[i] = read_item(call, keys_[i]);
  }

  const rill_index_item* data() const { return items_.data(); }
  int32_t count() const { return static_cast<int32_t>(keys_.size()); }
  int32_t count(int32_t kind) const {
    return static_cast<int32_t>(std::count_if(
        data(), data() + count(), [&](const rill_index_item& item) { return item.kind == kind; }));
  }

  // An integer scalar gives a view, as an integer does, and so the host needs its value. One
  // element is no view, and is gathered without that wait.
  void read_scalars(rill_array x) {
    const int32_t arrays = count(RILL_ITEM_ARRAY);
    if (arrays == 0 || arrays != std::ranges::count_if(keys_, is_integer_scalar)) return;
    if (arrays + count(RILL_ITEM_INTEGER) == count() && count() == query(rill_array_rank, x))
      return;
    for (size_t i = 0; i < keys_.size(); ++i) {
      if (items_[i].kind == RILL_ITEM_ARRAY) items_[i] = integer_item(keys_[i]);
    }
  }

 private:
  std::span<PyObject* const> keys_;
  std::array<rill_index_item, 2 * RILL_MAX_RANK + 1> items_;
};

// A key of a few Python integers, slices of those, and None, which is what loops use most.
class PlainKey {
 public:
  explicit PlainKey(PyObject* const& key) {
    std::span<PyObject* const> keys(&key, 1);
    if (PyTuple_CheckExact(key))
      keys = {&PyTuple_GET_ITEM(key, 0), static_cast<size_t>(Py_SIZE(key))};
    if (keys.size() > items_.size()) return;
    for (size_t i = 0; i < keys.size(); ++i) {
      if (!read(keys[i], items_[i])) return;
    }
    count_ = static_cast<int32_t>(keys.size());
  }

  explicit operator bool() const { return count_ > 0; }

  nb::object get(nb::handle x) const {
    if (has_new_axes_ || count_ != rank_of(x)) {
      const rill_array view = query(rill_get_item, array_handle(x), items_.data(), count_, nullptr);
      return as_view_of(x, wrap_with_axes(view));
    }
    std::array<int64_t, kMostItems> positions;
    for (int32_t i = 0; i < count_; ++i) positions[i] = items_[i].start;
    nb::object element =
        wrap_scalar(query(rill_get_element, array_handle(x), positions.data(), count_, nullptr));
    fields_of(element).known_dtype = static_cast<int16_t>(array_dtype(x));
    return element;
  }

  void set(nb::handle x, nb::handle values) const {
    invoke(rill_set_item, array_handle(x), items_.data(), count_, array_handle(values), nullptr);
  }

 private:
  static constexpr size_t kMostItems = 8;

  bool read(PyObject* key, rill_index_item& item) {
    item = {.kind = RILL_ITEM_INTEGER};
    if (read_small(key, item.start)) return true;
    has_new_axes_ = true;
    if (!PySlice_Check(key)) {
      item.kind = RILL_ITEM_NEW_AXIS;
      return key == Py_None;
    }
    const auto& slice = *reinterpret_cast<PySliceObject*>(key);
    item = {.kind = RILL_ITEM_SLICE, .stop = INT64_MAX, .step = 1};
    return slice.step == Py_None &&
           (slice.start == Py_None || read_small(slice.start, item.start)) &&
           (slice.stop == Py_None || read_small(slice.stop, item.stop));
  }

  std::array<rill_index_item, kMostItems> items_;
  int32_t count_ = 0;
  bool has_new_axes_ = false;  // or slices, so that the result is sure to have axes
};

PyObject* get_item(PyObject* self, PyObject* key) {
  return guarded([&] {
    if (const PlainKey plain(key); plain && is_ndarray(self)) return plain.get(self);
    Call call({&self, 1});
    Items items(call, key);
    const nb::object x = viewable(self);
    items.read_scalars(array_handle(x));
    const rill_array result =
        query(rill_get_item, array_handle(x), items.data(), items.count(), nullptr);
    nb::object picked = items.count(RILL_ITEM_SLICE) > 0      ? wrap_with_axes(result)
                        : items.count(RILL_ITEM_ELLIPSIS) > 0 ? wrap_array(result)
                                                              : wrap_value(result);
    if (items.count(RILL_ITEM_ARRAY) > 0) return call.with_indices_checked(std::move(picked));
    if (!is_scalar(picked)) return as_view_of(self, std::move(picked));
    // So far it is a view, which would follow later writes.
    return wrap_value(query(rill_copy, result, nullptr));
  });
}

// Makes an ndarray a sequence to C code, such as pandas', which would take it for a number.
PyObject* get_row(PyObject* self, Py_ssize_t index) {
  return guarded([&] { return checked(get_item(self, nb::int_(index).ptr())); });
}

// A scalar is a value, so one that may not fit an integer type is checked as NumPy checks its own.
void check_scalar_fits(nb::handle values, nb::handle x) {
  const rill_dtype to = array_dtype(x);
  if (to == RILL_BOOL || is_inexact(to)) return;
  const rill_dtype from = is_scalar(values) ? array_dtype(values) : numpy_scalar_type(values);
  if (from == RILL_DTYPE_DEFAULT || from == to || query(rill_promote_types, from, to) == to) return;
  nb::handle(package.foreign).attr("check_fits")(values, x.attr("dtype"));
}

// NumPy refuses Python's own complex numbers, and takes the real parts of the others.
bool loses_imaginary_parts(nb::handle values, rill_array source, nb::handle x) {
  const rill_dtype to = array_dtype(x);
  if (to == RILL_BOOL || is_complex(to) || PyComplex_CheckExact(values.ptr())) return false;
  return is_complex(is_array(values) ? array_dtype(values) : query(rill_array_dtype, source));
}

int set_item(PyObject* self, PyObject* key, PyObject* values) {
  try {
    if (values == nullptr) raise(PyExc_ValueError, "cannot delete an array's elements");
    if (const PlainKey plain(key); plain) {
      const nb::object source = plain_operand(values, self);
      if (source && !loses_imaginary_parts(source, array_handle(source), self)) {
        if (is_scalar(values)) check_scalar_fits(values, self);
        plain.set(self, source);
        return 0;
      }
    }
    Call call({&self, 1});
    const Items items(call, key);
    if (items.count(RILL_ITEM_ARRAY) == 0) check_scalar_fits(values, self);
    // A list is read as the destination's type, which keeps large integers exact and checked.
    rill_array source = is_list_or_tuple(values)
                            ? call.keep(nb::handle(package.as_array)(
                                  nb::handle(values), nb::handle(self).attr("_device"),
                                  nb::handle(self).attr("dtype")))
                            : call.operand(values);
    if (loses_imaginary_parts(values, source, self)) {
      source =
          call.keep(nb::handle(package.foreign)
                        .attr("real_parts")(nb::handle(values), nb::handle(self).attr("_device")));
    }
    invoke(rill_set_item, array_handle(self), items.data(), items.count(), source, nullptr);
    return 0;
  } catch (...) {
    restore_exception();
    return -1;
  }
}

}  // namespace

void add_subscript_slots(Slots& reading, Slots& writing) {
  add_slot(reading, Py_mp_subscript, get_item);
  add_slot(writing, Py_mp_subscript, get_item);  // or __getitem__ would be get_row
  add_slot(writing, Py_sq_item, get_row);
  add_slot(writing, Py_mp_ass_subscript, set_item);
}

}  // namespace rill::python
