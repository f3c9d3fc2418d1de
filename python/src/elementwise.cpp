// The functions of operations.def and the operators. This is the hot path, so it uses Python's own
// calling conventions.
#include <string_view>

#include "call.hpp"
#include "topics.hpp"

// After Python.h.
#include <structmember.h>

namespace rill::python {
namespace {

using Unary = rill_status (*)(rill_array*, rill_array, const rill_options*);
using Binary = rill_status (*)(rill_array*, rill_array, rill_array, const rill_options*);
using Ternary = rill_status (*)(rill_array*, rill_array, rill_array, rill_array,
                                const rill_options*);

// By Python's constants, Py_LT to Py_GE.
constexpr std::array<Binary, 6> kComparisons = {
    rill_less, rill_less_equal, rill_equal, rill_not_equal, rill_greater, rill_greater_equal};
constexpr std::array<const char*, 6> kComparisonNames = {"lt", "le", "eq", "ne", "gt", "ge"};

struct Function {
  constexpr Function(const char* name, Unary function, bool is_inexact)
      : name(name), arity(1), is_inexact(is_inexact), unary(function) {}
  constexpr Function(const char* name, Binary function, bool is_inexact)
      : name(name), arity(2), is_inexact(is_inexact), binary(function) {}
  constexpr Function(const char* name, Ternary function, bool is_inexact)
      : name(name), arity(3), is_inexact(is_inexact), ternary(function) {}

  const char* name;
  int arity;
  bool is_inexact;  // even for integers
  Unary unary = nullptr;
  Binary binary = nullptr;
  Ternary ternary = nullptr;
};

constexpr bool is_inexact_rule(std::string_view rule) {
  return rule == "kFloat" || rule == "kQuotient";
}

constexpr Function kFunctions[] = {
#define RILL_OPERATION(name, arity, rule, ...) {#name, rill_##name, is_inexact_rule(#rule)},
#define RILL_INTERNAL_OPERATION(...)
#include <rill/operations.def>
};

nb::object apply(const Function& function, Call& call, PyObject* const* operands) {
  for (const Binary comparison : kComparisons) {
    if (function.binary == comparison) call.set_compares();
  }
  if (function.is_inexact) call.set_computes_in_floats();
  if (function.ternary == rill_where) call.set_no_axes(NoAxes::kArray);
  std::array<rill_array, 3> x{};
  for (int i = 0; i < function.arity; ++i) x[i] = call.operand(operands[i]);
  if (function.arity == 1) {
    invoke(function.unary, call.result_pointer(), x[0], call.options());
  } else if (function.arity == 2) {
    invoke(function.binary, call.result_pointer(), x[0], x[1], call.options());
  } else {
    invoke(function.ternary, call.result_pointer(), x[0], x[1], x[2], call.options());
  }
  return call.result();
}

// Most operands are arrays, floats or small integers, which need no Call.
[[gnu::always_inline]] inline nb::object plain_operand(PyObject* operand) {
  if (is_array(operand)) return nb::borrow(operand);
  if (PyFloat_CheckExact(operand)) return weak_float(PyFloat_AS_DOUBLE(operand));
  if (!PyLong_CheckExact(operand)) return {};
  int overflow = 0;
  const int64_t value = PyLong_AsLongLongAndOverflow(operand, &overflow);
  return overflow == 0 ? weak_int64(value) : nb::object();
}

// Spares most results the question of their rank.
nb::object wrap_result(rill_array result, bool has_axes) {
  return has_axes ? wrap_with_axes(result) : wrap_scalar(result);
}

// rill/_ufuncs.py adds the name, the documentation and the methods.
struct UfuncObject {
  PyObject base;
  vectorcallfunc call;
  const Function* function;
  PyObject* attributes;
};

PyObject* call_ufunc(PyObject* self, PyObject* const* arguments, size_t flagged_count,
                     PyObject* keywords) {
  const Function& function = *reinterpret_cast<UfuncObject*>(self)->function;
  const Py_ssize_t count = PyVectorcall_NARGS(flagged_count);
  return guarded([&] {
    if (keywords == nullptr && count == function.arity && count <= 2 && is_array(arguments[0]) &&
        is_array(arguments[count - 1])) {
      const nb::handle x1 = arguments[0];
      const nb::handle x2 = arguments[count - 1];
      return wrap_result(count == 1
                             ? query(function.unary, array_handle(x1), nullptr)
                             : query(function.binary, array_handle(x1), array_handle(x2), nullptr),
                         fields_of(x1).has_axes || fields_of(x2).has_axes);
    }
    // As in NumPy, `out` may follow the operands.
    if (count != function.arity && count != function.arity + 1) {
      raise(PyExc_TypeError, "%s() takes %d operands, and %zd were given", function.name,
            function.arity, count);
    }
    Call call({arguments, static_cast<size_t>(function.arity)});
    if (function.arity == 2) call.check_labels();
    if (count > function.arity) call.set_out(arguments[function.arity]);
    for (Py_ssize_t i = 0; keywords != nullptr && i < PyTuple_GET_SIZE(keywords); ++i) {
      PyObject* name = PyTuple_GET_ITEM(keywords, i);
      const bool is_repeated =
          count > function.arity && PyUnicode_CompareWithASCIIString(name, "out") == 0;
      if (is_repeated || !call.set_option(name, arguments[count + i])) {
        raise(PyExc_TypeError, "%s() got an unexpected keyword argument %R", function.name, name);
      }
    }
    return apply(function, call, arguments);
  });
}

nb::object create_ufunc_type() {
  static PyMemberDef members[] = {
      {"__vectorcalloffset__", T_PYSSIZET, offsetof(UfuncObject, call), READONLY},
      {"__dictoffset__", T_PYSSIZET, offsetof(UfuncObject, attributes), READONLY},
      {}};
  Slots slots = {{Py_tp_members, members}};
  add_slot(slots, Py_tp_call, PyVectorcall_Call);
  slots.push_back({});
  PyType_Spec spec{
      "rill.ufunc", sizeof(UfuncObject), 0,
      Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_DISALLOW_INSTANTIATION,
      slots.data()};
  return checked(PyType_FromSpec(&spec));
}

// It lives as long as the process.
nb::handle create_ufunc(nb::handle type, const Function& function) {
  const nb::handle ufunc =
      checked(PyType_GenericAlloc(reinterpret_cast<PyTypeObject*>(type.ptr()), 0)).release();
  auto& fields = *reinterpret_cast<UfuncObject*>(ufunc.ptr());
  fields.call = call_ufunc;
  fields.function = &function;
  return ufunc;
}

// `name` is the operator's in Python's module `operator`.
[[gnu::noinline]] PyObject* call_operator(Binary function, const char* name, PyObject* left,
                                          PyObject* right) {
  return guarded([&] {
    if (const nb::object x1 = plain_operand(left), x2 = plain_operand(right); x1 && x2) {
      const rill_array result = query(function, array_handle(x1), array_handle(x2), nullptr);
      if (function == rill_matmul) return wrap_value(result);
      return wrap_result(result, fields_of(x1).has_axes || fields_of(x2).has_axes);
    }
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

}  // namespace

void add_operator_slots(Slots& reading, Slots& writing) {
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

void bind_elementwise(nb::module_& module) {
  const nb::object type = create_ufunc_type();
  nb::dict ufuncs;
  for (const Function& function : kFunctions) ufuncs[function.name] = create_ufunc(type, function);
  module.attr("UfuncBase") = type;
  module.attr("ufuncs") = ufuncs;
}

}  // namespace rill::python
