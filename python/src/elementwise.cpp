// The operators. This is the hot path, so it uses Python's own calling conventions.
#include "elementwise.hpp"

#include "topics.hpp"

namespace rill::python {
namespace {

// By Python's constants, Py_LT to Py_GE.
constexpr std::array<const char*, 6> kComparisonNames = {"lt", "le", "eq", "ne", "gt", "ge"};

// Empty unless both operands are plain.
[[gnu::always_inline]] inline nb::object try_plain_operator(Binary function, PyObject* left,
                                                            PyObject* right) {
  const nb::object x1 = plain_operand(left, right);
  const nb::object x2 = plain_operand(right, left);
  if (!x1 || !x2) return {};
  const rill_array result = query(function, array_handle(x1), array_handle(x2), nullptr);
  if (function == rill_matmul) return wrap_value(result);
  return wrap_result(result, fields_of(x1).has_axes || fields_of(x2).has_axes);
}

// `name` is the operator's in Python's module `operator`.
[[gnu::noinline]] PyObject* call_operator(Binary function, const char* name, PyObject* left,
                                          PyObject* right) {
  return guarded([&] {
    if (nb::object result = try_plain_operator(function, left, right)) return result;
    // A list times a scalar repeats the list.
    const bool repeats = function == rill_multiply && (is_scalar(left) || is_scalar(right)) &&
                         (is_list_or_tuple(left) || is_list_or_tuple(right));
    if (repeats) return nb::borrow(Py_NotImplemented);
    if (!is_operand(left) || !is_operand(right)) {
      return nb::handle(package.foreign)
          .attr("apply_operator")(name, nb::handle(left), nb::handle(right));
    }
    const std::array operands = {left, right};
    Call call(operands);
    return apply({nullptr, function, function == rill_divide}, call, operands.data());
  });
}

template <Binary kFunction>
PyObject* in_place_operator(PyObject* self, PyObject* other) {
  return guarded([&] {
    if (const nb::object operand = plain_operand(other, self)) {
      const rill_options options{.size = sizeof options, .out = array_handle(self)};
      invoke(kFunction, nullptr, options.out, array_handle(operand), &options);
      return nb::borrow(self);
    }
    const std::array operands = {self, other};
    Call call(operands);
    call.set_out(self);
    // Left to Python, `x += series` would bind x anew, and lose the write.
    return apply({nullptr, kFunction, kFunction == rill_divide}, call, operands.data());
  });
}

template <Unary kFunction>
PyObject* unary_operator(PyObject* self) {
  return guarded([&] {
    return wrap_result(query(kFunction, array_handle(self), nullptr), fields_of(self).has_axes);
  });
}

PyObject* power_operator(PyObject* base, PyObject* exponent, PyObject* modulus) {
  if (modulus != Py_None) Py_RETURN_NOTIMPLEMENTED;
  return call_operator(rill_pow, "pow", base, exponent);
}

PyObject* in_place_power_operator(PyObject* self, PyObject* exponent, PyObject* /*modulus*/) {
  return in_place_operator<rill_pow>(self, exponent);
}

PyObject* compare(PyObject* self, PyObject* other, int comparison) {
  return call_operator(kComparisons[comparison], kComparisonNames[comparison], self, other);
}

PyObject* divide_with_remainder(PyObject* left, PyObject* right) {
  if (!is_operand(left) || !is_operand(right)) Py_RETURN_NOTIMPLEMENTED;
  return guarded([&] {
    const nb::object quotient = checked(call_operator(rill_floor_divide, "floordiv", left, right));
    return nb::make_tuple(quotient, checked(call_operator(rill_remainder, "mod", left, right)));
  });
}

// NumPy's ufunc for each operator of arithmetic.
std::vector<std::pair<PyObject*, Binary>> arithmetic_ufuncs;

// `__array_ufunc__`. A NumPy scalar on the left of an operator comes here, on each turn of a loop.
PyObject* take_numpy_ufunc(PyObject* self, PyObject* const* arguments, Py_ssize_t count,
                           PyObject* keywords) {
  return guarded([&] {
    if (count == 4 && keywords == nullptr && arguments[3] == self &&
        PyUnicode_Check(arguments[1]) &&
        PyUnicode_CompareWithASCIIString(arguments[1], "__call__") == 0) {
      for (const auto& [ufunc, function] : arithmetic_ufuncs) {
        if (ufunc != arguments[0]) continue;
        if (nb::object result = try_plain_operator(function, arguments[2], self)) return result;
      }
    }
    const nb::object method = nb::getattr(self, "_run_numpy_ufunc");
    return checked(PyObject_Vectorcall(method.ptr(), arguments, count, keywords));
  });
}

void add_numpy_ufuncs(Slots& reading) {
  const nb::module_ numpy = nb::module_::import_("numpy");
  for (const auto& [name, function] : {std::pair<const char*, Binary>{"add", rill_add},
                                       {"subtract", rill_subtract},
                                       {"multiply", rill_multiply},
                                       {"divide", rill_divide}}) {
    arithmetic_ufuncs.emplace_back(nb::getattr(numpy, name).release().ptr(), function);
  }
  static PyMethodDef methods[] = {
      {"__array_ufunc__", reinterpret_cast<PyCFunction>(reinterpret_cast<void*>(take_numpy_ufunc)),
       METH_FASTCALL | METH_KEYWORDS, "Runs a ufunc of NumPy's as Rill's own."},
      {}};
  add_slot(reading, Py_tp_methods, methods);
}

}  // namespace

void add_operator_slots(Slots& reading, Slots& writing) {
  add_numpy_ufuncs(reading);
#define RILL_OPERATOR(function, name, slot)                                           \
  add_slot(                                                                           \
      reading, Py_nb_##slot,                                                          \
      +[](PyObject* a, PyObject* b) { return call_operator(function, name, a, b); }); \
  add_slot(writing, Py_nb_inplace_##slot, in_place_operator<function>)
  RILL_OPERATOR(rill_add, "add", add);
  RILL_OPERATOR(rill_subtract, "sub", subtract);
  RILL_OPERATOR(rill_multiply, "mul", multiply);
  RILL_OPERATOR(rill_divide, "truediv", true_divide);
  RILL_OPERATOR(rill_floor_divide, "floordiv", floor_divide);
  RILL_OPERATOR(rill_remainder, "mod", remainder);
  RILL_OPERATOR(rill_matmul, "matmul", matrix_multiply);
  RILL_OPERATOR(rill_bitwise_and, "and_", and);
  RILL_OPERATOR(rill_bitwise_or, "or_", or);
  RILL_OPERATOR(rill_bitwise_xor, "xor", xor);
  RILL_OPERATOR(rill_bitwise_left_shift, "lshift", lshift);
  RILL_OPERATOR(rill_bitwise_right_shift, "rshift", rshift);
#undef RILL_OPERATOR
  add_slot(reading, Py_nb_power, power_operator);
  add_slot(writing, Py_nb_inplace_power, in_place_power_operator);
  add_slot(reading, Py_nb_divmod, divide_with_remainder);
  add_slot(reading, Py_nb_negative, unary_operator<rill_negative>);
  add_slot(reading, Py_nb_positive, unary_operator<rill_positive>);
  add_slot(reading, Py_nb_absolute, unary_operator<rill_abs>);
  add_slot(reading, Py_nb_invert, unary_operator<rill_bitwise_invert>);
  add_slot(reading, Py_tp_richcompare, compare);
}

}  // namespace rill::python
