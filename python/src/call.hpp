// Turns one Python call's operands and keywords into librill's handles and options.
#pragma once

#include <span>
#include <vector>

#include "binding.hpp"

namespace rill::python {

// Whether an operator takes this, rather than leaving it to the other side.
bool is_operand(nb::handle object);
bool is_list_or_tuple(nb::handle object);
// The object, if it is an ndarray. `name` is the argument's.
nb::handle written(nb::handle object, const char* name);
// The object, if it is an ndarray or a scalar.
nb::handle required_array(nb::handle object);
int64_t integer_of(nb::handle object);
// Of a sequence, or of a lone integer.
std::vector<int64_t> integers_of(nb::handle object);
nb::object weak_float(double value);
nb::object weak_int64(int64_t value);
// RILL_DTYPE_DEFAULT for any other object.
rill_dtype numpy_scalar_type(nb::handle object);
// A NumPy scalar as a weak one, if that means the same beside this array: its type would not widen
// the array's. Otherwise empty. A weak scalar needs no memory on the device.
nb::object weak_beside(nb::handle scalar, nb::handle array);

// False for anything but a Python integer that fits.
inline bool read_small(PyObject* object, int64_t& value) {
  int overflow = 0;
  if (!PyLong_CheckExact(object)) return false;
  value = PyLong_AsLongLongAndOverflow(object, &overflow);
  return overflow == 0;
}

// Most operands are arrays, floats or small integers, which need no Call. Empty for the others.
[[gnu::always_inline]] inline nb::object plain_operand(PyObject* operand, PyObject* other) {
  if (is_array(operand)) return nb::borrow(operand);
  if (PyFloat_CheckExact(operand)) return weak_float(PyFloat_AS_DOUBLE(operand));
  if (int64_t value = 0; read_small(operand, value)) return weak_int64(value);
  return is_array(other) ? weak_beside(operand, other) : nb::object();
}

class Call {
 public:
  // Lists and host arrays go to the device of the first array among `arguments`.
  explicit Call(std::span<PyObject* const> arguments) : arguments_(arguments) {}

  // False unless `name` is out, stream, allocator or dtype.
  bool set_option(nb::handle name, nb::handle value);
  // A dict of out, stream and allocator.
  void set_options(nb::handle keywords);
  void set_out(nb::handle out);
  void set_dtype(nb::handle dtype) { options_.dtype = dtype_of(dtype); }
  // Comes after the stream is set. 0 changes nothing.
  void set_device(rill_device device);
  // Lets an integer of more than 64 bits stand for an infinity.
  void set_compares() { compares_ = true; }
  // Lets it stand for a float.
  void set_computes_in_floats() { computes_in_floats_ = true; }
  // As in NumPy, most results with no axes are scalars.
  void set_no_axes(NoAxes no_axes) { no_axes_ = no_axes; }
  const rill_options* options() const;

  // For a ufunc, whose first two operands pandas and xarray would match by their labels.
  void check_labels() const;

  // These handles live as long as the call. An operand may be a weak scalar.
  rill_array operand(nb::handle object) {
    return is_array(object) ? array_handle(object) : convert_operand(object);
  }
  rill_array array(nb::handle object);
  rill_array indices(nb::handle object);
  nb::object as_array(nb::handle object) const;
  rill_array keep(nb::object array);

  // Indices from the host are checked by the call. For more than librill looks at as they go up,
  // that takes a wait for the result's first element.
  void note_indices(nb::handle object, rill_array indices);
  nb::object with_indices_checked(nb::object result) const {
    if (has_unchecked_indices_) read_first(array_handle(result));
    return result;
  }

  // Where a function with one result writes it, and then what Python gets.
  rill_array* result_pointer() { return out_ ? nullptr : &result_; }
  nb::object result() const { return result(result_); }
  // Takes over the handle, which with an `out` is 0 or another to that.
  nb::object result(rill_array handle) const;
  // A tuple that takes over the handles, with None for 0 and any `out` first.
  nb::object results(std::span<const rill_array> handles) const;

 private:
  void read_first(rill_array x) const;
  rill_array convert_operand(nb::handle object);
  nb::object weak_integer(nb::handle integer) const;
  bool is_inexact_call() const;
  rill_device device() const;

  std::span<PyObject* const> arguments_;
  rill_options options_{.size = sizeof(rill_options)};
  nb::handle out_;
  rill_array result_ = 0;
  bool compares_ = false;
  bool has_unchecked_indices_ = false;
  bool computes_in_floats_ = false;
  NoAxes no_axes_ = NoAxes::kScalar;
  nb::object first_kept_;
  std::vector<nb::object> kept_;
};

}  // namespace rill::python
