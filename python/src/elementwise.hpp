// Calling a function of operations.def, as both the operators and the ufuncs do.
#pragma once

#include "call.hpp"

namespace rill::python {

using Unary = rill_status (*)(rill_array*, rill_array, const rill_options*);
using Binary = rill_status (*)(rill_array*, rill_array, rill_array, const rill_options*);
using Ternary = rill_status (*)(rill_array*, rill_array, rill_array, rill_array,
                                const rill_options*);

// By Python's constants, Py_LT to Py_GE.
inline constexpr std::array<Binary, 6> kComparisons = {
    rill_less, rill_less_equal, rill_equal, rill_not_equal, rill_greater, rill_greater_equal};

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

inline nb::object apply(const Function& function, Call& call, PyObject* const* operands) {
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

// Spares most results the question of their rank.
inline nb::object wrap_result(rill_array result, bool has_axes) {
  return has_axes ? wrap_with_axes(result) : wrap_scalar(result);
}

}  // namespace rill::python
