// Short nested lists of numbers, which programs turn into arrays inside their loops.
#include <algorithm>
#include <bit>

#include "call.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

// Regular lists and tuples whose items are floats, int64 integers, or Rill's scalars of those
// types.
class NumberList {
 public:
  // False if it is anything else, or long. No Python code runs, so the lists cannot change.
  bool read(PyObject* nested) {
    for (PyObject* level = nested; is_sequence(level); level = PySequence_Fast_GET_ITEM(level, 0)) {
      if (rank_ == kDeepest || PySequence_Fast_GET_SIZE(level) == 0) return false;
      shape_[rank_++] = PySequence_Fast_GET_SIZE(level);
    }
    return rank_ > 0 && read_level(nested, 0);
  }

  nb::object to_array() const { return device_ == 0 ? uploaded() : stacked(); }

 private:
  static constexpr int kDeepest = 4;
  static constexpr int kLongest = 256;

  static bool is_sequence(PyObject* x) { return PyList_CheckExact(x) || PyTuple_CheckExact(x); }

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than kDeepest
  bool read_level(PyObject* x, int axis) {
    if (axis == rank_) return read_item(x);
    if (!is_sequence(x) || PySequence_Fast_GET_SIZE(x) != shape_[axis]) return false;
    for (int64_t i = 0; i < shape_[axis]; ++i) {
      if (!read_level(PySequence_Fast_GET_ITEM(x, i), axis + 1)) return false;
    }
    return true;
  }

  bool read_item(PyObject* x) {
    if (count_ == kLongest) return false;
    items_[count_++] = x;
    if (is_scalar(x)) {
      const rill_device own = query(rill_array_device, array_handle(x));
      if (device_ == 0) device_ = own;
      has_floats_ |= array_dtype(x) == RILL_FLOAT64;
      return own == device_ && (array_dtype(x) == RILL_FLOAT64 || array_dtype(x) == RILL_INT64);
    }
    if (PyFloat_CheckExact(x)) return has_floats_ = true;
    int64_t value = 0;
    return read_small(x, value);
  }

  nb::object uploaded() const {
    std::array<int64_t, kLongest> words;
    std::transform(items_.begin(), items_.begin() + count_, words.begin(), [&](PyObject* x) {
      return has_floats_ ? std::bit_cast<int64_t>(PyFloat_AsDouble(x)) : PyLong_AsLongLong(x);
    });
    return wrap_array(query(rill_from_host, words.data(), has_floats_ ? RILL_FLOAT64 : RILL_INT64,
                            rank_, shape_.data(), nullptr));
  }

  nb::object stacked() const {
    // A call may let other threads run, and they may empty the lists.
    std::vector<nb::object> operands(count_);
    std::transform(items_.begin(), items_.begin() + count_, operands.begin(),
                   nb::borrow<nb::object>);
    std::array<rill_array, kLongest> handles;
    for (int i = 0; i < count_; ++i) {
      operands[i] = plain_operand(operands[i].ptr(), Py_None);
      handles[i] = array_handle(operands[i]);
    }
    nb::object flat = wrap_array(query(rill_stack, handles.data(), count_, 0, nullptr));
    if (rank_ == 1) return flat;
    return wrap_array(
        query(rill_reshape, array_handle(flat), rank_, shape_.data(), RILL_COPY_NEVER, nullptr));
  }

  std::array<int64_t, kDeepest> shape_{};
  std::array<PyObject*, kLongest> items_{};
  int32_t rank_ = 0;
  int32_t count_ = 0;
  rill_device device_ = 0;  // of the scalars
  bool has_floats_ = false;
};

nb::object from_short_list(nb::handle nested) {
  NumberList list;
  return list.read(nested.ptr()) ? list.to_array() : nb::none();
}

}  // namespace

void bind_lists(nb::module_& module) { module.def("from_short_list", from_short_list); }

}  // namespace rill::python
