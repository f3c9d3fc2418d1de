#include "call.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace rill::python {
namespace {

// Loops use the same few scalars again and again, so the latest ones are kept.
template <class T>
nb::object cached_scalar(rill_status (*create)(rill_array*, T), T value) {
  struct Entry {
    uint64_t bits;
    PyObject* scalar;
  };
  static std::array<Entry, 64> cache;
  const auto bits = std::bit_cast<uint64_t>(value);
  Entry& entry = cache[bits * 0x9e3779b97f4a7c15 >> 58];
  if (entry.scalar != nullptr && entry.bits == bits) return nb::borrow(entry.scalar);
  nb::object scalar = wrap_array(query(create, value));
  Py_XDECREF(std::exchange(entry, {bits, scalar.inc_ref().ptr()}).scalar);
  return scalar;
}

bool is_named(nb::handle name, const char* text) {
  return PyUnicode_CompareWithASCIIString(name.ptr(), text) == 0;
}

}  // namespace

bool is_list_or_tuple(nb::handle object) {
  return PyList_Check(object.ptr()) || PyTuple_Check(object.ptr());
}

nb::handle written(nb::handle object, const char* name) {
  if (is_ndarray(object)) return object;
  if (is_scalar(object)) {
    raise(PyExc_TypeError, "%s is a scalar, which keeps its value; rill.array makes an array of it",
          name);
  }
  raise(PyExc_TypeError, "%s is a %s, not a rill.Array", name, Py_TYPE(object.ptr())->tp_name);
}

nb::handle required_array(nb::handle object) {
  if (is_array(object)) return object;
  raise(PyExc_TypeError, "expected a rill.Array, not a %s", Py_TYPE(object.ptr())->tp_name);
}

bool is_operand(nb::handle object) {
  PyObject* raw = object.ptr();
  return is_array(object) || PyLong_Check(raw) || PyFloat_Check(raw) || PyComplex_Check(raw) ||
         is_list_or_tuple(object) || PyRange_Check(raw) ||
         (PyObject_CheckBuffer(raw) != 0 && !PyBytes_Check(raw) && !PyUnicode_Check(raw));
}

int64_t integer_of(nb::handle object) {
  const int64_t value = PyLong_AsLongLong(object.ptr());
  if (value == -1 && PyErr_Occurred() != nullptr) nb::raise_python_error();
  return value;
}

std::vector<int64_t> integers_of(nb::handle object) {
  if (PySequence_Size(object.ptr()) < 0) {
    PyErr_Clear();
    return {integer_of(object)};
  }
  std::vector<int64_t> values;
  for (const nb::handle element : object) values.push_back(integer_of(element));
  return values;
}

nb::object weak_float(double value) { return cached_scalar(rill_scalar_float, value); }

nb::object weak_int64(int64_t value) { return cached_scalar(rill_scalar_int, value); }

rill_dtype numpy_scalar_type(nb::handle object) {
  const auto* const found = std::ranges::find(package.scalar_types, object.type().ptr());
  return found == package.scalar_types.end()
             ? RILL_DTYPE_DEFAULT
             : static_cast<rill_dtype>(found - package.scalar_types.begin());
}

nb::object weak_beside(nb::handle scalar, nb::handle array) {
  const rill_dtype dtype = numpy_scalar_type(scalar);
  if (dtype == RILL_DTYPE_DEFAULT || dtype == RILL_BOOL || dtype == RILL_UINT64) return {};
  const rill_dtype beside = array_dtype(array);
  if (dtype != beside && query(rill_promote_types, dtype, beside) != beside) return {};
  if (!is_inexact(dtype)) return weak_int64(integer_of(scalar));
  const Py_complex value = dtype < RILL_COMPLEX64 ? Py_complex{PyFloat_AsDouble(scalar.ptr()), 0}
                                                  : PyComplex_AsCComplex(scalar.ptr());
  return dtype < RILL_COMPLEX64 ? weak_float(value.real)
                                : wrap_array(query(rill_scalar_complex, value.real, value.imag));
}

bool Call::set_option(nb::handle name, nb::handle value) {
  if (is_named(name, "out")) {
    set_out(value);
  } else if (is_named(name, "stream")) {
    options_.stream = handle_of(value, "stream");
  } else if (is_named(name, "allocator")) {
    options_.allocator = handle_of(value, "allocator");
  } else if (is_named(name, "dtype")) {
    set_dtype(value);
  } else {
    return false;
  }
  return true;
}

void Call::set_options(nb::handle keywords) {
  if (keywords.is_none() || (PyDict_Check(keywords.ptr()) && PyDict_GET_SIZE(keywords.ptr()) == 0))
    return;
  for (const auto [name, value] : nb::cast<nb::dict>(keywords)) {
    if (is_named(name, "dtype") || !set_option(name, value)) {
      raise(PyExc_TypeError, "unexpected keyword argument %R", name.ptr());
    }
  }
}

void Call::set_out(nb::handle out) {
  if (out.is_none()) return;
  if (PyTuple_Check(out.ptr()) && nb::len(out) == 1) out = PyTuple_GET_ITEM(out.ptr(), 0);
  out_ = written(out, "out");
  options_.out = array_handle(out);
}

// A call runs where its stream is.
void Call::set_device(rill_device device) {
  if (device == 0) return;
  if (options_.stream == 0) {
    options_.stream = query(rill_current_stream, device);
    kept_.push_back(wrap_handle(options_.stream));
  } else if (query(rill_stream_device, options_.stream) != device) {
    raise(PyExc_ValueError, "stream belongs to another device than the result's");
  }
}

const rill_options* Call::options() const {
  const bool has_any = (options_.out | options_.stream | options_.allocator) != 0;
  return has_any || options_.dtype != RILL_DTYPE_DEFAULT ? &options_ : nullptr;
}

void Call::check_labels() const {
  if (is_operand(arguments_[0]) || is_operand(arguments_[1])) return;
  nb::handle(package.foreign)
      .attr("check_labels")(nb::handle(arguments_[0]), nb::handle(arguments_[1]));
}

nb::object Call::result(rill_array handle) const {
  if (!out_) return with_indices_checked(wrap(handle, no_axes_));
  if (handle != 0) invoke(rill_release, handle);
  return nb::borrow(out_);
}

nb::object Call::results(std::span<const rill_array> handles) const {
  nb::list arrays;
  for (const rill_array handle : handles) {
    arrays.append(handle == 0 ? nb::object(nb::none()) : wrap(handle, no_axes_));
  }
  if (out_ && !handles.empty()) arrays[0] = out_;
  return nb::tuple(arrays);
}

rill_array Call::keep(nb::object array) {
  const rill_array handle = array_handle(array);
  if (first_kept_) {
    kept_.push_back(std::move(array));
  } else {
    first_kept_ = std::move(array);
  }
  return handle;
}

nb::object Call::as_array(nb::handle object) const {
  return is_array(object) ? nb::borrow(object) : nb::handle(package.as_array)(object, device());
}

rill_array Call::array(nb::handle object) {
  return is_array(object) ? array_handle(object) : keep(as_array(object));
}

rill_array Call::indices(nb::handle object) {
  // An empty list has no type of its own, and would become float64.
  const bool is_empty =
      (is_list_or_tuple(object) || PyRange_Check(object.ptr())) && nb::len(object) == 0;
  const rill_array found =
      is_empty ? keep(nb::handle(package.as_array)(object, device(), "int64")) : operand(object);
  note_indices(object, found);
  return found;
}

// Exact types only: NumPy's float64 is a float, and is not weak.
rill_array Call::convert_operand(nb::handle object) {
  PyObject* raw = object.ptr();
  if (PyFloat_CheckExact(raw)) return keep(weak_float(PyFloat_AS_DOUBLE(raw)));
  if (PyLong_CheckExact(raw)) return keep(weak_integer(object));
  if (PyBool_Check(raw)) return keep(wrap_array(query(rill_scalar_bool, raw == Py_True)));
  if (!PyComplex_CheckExact(raw)) return array(object);
  const Py_complex value = PyComplex_AsCComplex(raw);
  return keep(wrap_array(query(rill_scalar_complex, value.real, value.imag)));
}

void Call::note_indices(nb::handle object, rill_array indices) {
  has_unchecked_indices_ |= !is_array(object) &&
                            query(rill_array_size, indices) > RILL_MAX_KNOWN_INDICES &&
                            query(rill_array_dtype, indices) != RILL_BOOL;
}

void Call::read_first(rill_array x) const {
  if (query(rill_array_size, x) == 0) return;
  const std::vector<rill_index_item> origin(query(rill_array_rank, x), {.kind = RILL_ITEM_INTEGER});
  const nb::object first = wrap_array(
      query(rill_get_item, x, origin.data(), static_cast<int32_t>(origin.size()), nullptr));
  std::array<double, 2> value{};
  const rill_options placement{.size = sizeof placement, .stream = options_.stream};
  const rill_status status =
      try_invoke(rill_to_host, value.data(), sizeof value, array_handle(first), &placement);
  // A capture leaves the check to its replays.
  if (status != RILL_OK && status != RILL_ERROR_CAPTURE) raise_status(status);
}

nb::object Call::weak_integer(nb::handle integer) const {
  int overflow = 0;
  const int64_t value = PyLong_AsLongLongAndOverflow(integer.ptr(), &overflow);
  if (overflow == 0) return weak_int64(value);
  const uint64_t large = PyLong_AsUnsignedLongLong(integer.ptr());
  if (PyErr_Occurred() == nullptr) return cached_scalar(rill_scalar_uint, large);
  PyErr_Clear();
  if (is_inexact_call()) {
    return weak_float(PyFloat_AS_DOUBLE(checked(PyNumber_Float(integer.ptr())).ptr()));
  }
  if (!compares_) raise(PyExc_OverflowError, "the scalar %R fits no integer type", integer.ptr());
  return weak_float(overflow * HUGE_VAL);
}

bool Call::is_inexact_call() const {
  for (PyObject* argument : arguments_) {
    if (PyFloat_Check(argument) || PyComplex_Check(argument)) return true;
    if (is_array(argument) && is_inexact(query(rill_array_dtype, array_handle(argument)))) {
      return true;
    }
    for (rill_dtype dtype = RILL_FLOAT16; dtype < kDtypeCount; ++dtype) {
      if (argument == package.dtypes[dtype]) return true;
    }
  }
  return computes_in_floats_ || is_inexact(options_.dtype);
}

rill_device Call::device() const {
  for (const nb::handle argument : arguments_) {
    if (is_array(argument)) return query(rill_array_device, array_handle(argument));
    if (!is_list_or_tuple(argument)) continue;
    for (const nb::handle element : argument) {
      if (is_array(element)) return query(rill_array_device, array_handle(element));
    }
  }
  if (options_.out != 0) return query(rill_array_device, options_.out);
  return options_.stream != 0 ? query(rill_stream_device, options_.stream) : 0;
}

}  // namespace rill::python
