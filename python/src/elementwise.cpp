// The functions of operations.def and the operators. This is the hot path, so it uses Python's own
// calling conventions.
#include "call.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

using Unary = rill_status (*)(rill_array*, rill_array, const rill_options*);
using Binary = rill_status (*)(rill_array*, rill_array, rill_array, const rill_options*);
using Ternary = rill_status (*)(rill_array*, rill_array, rill_array, rill_array,
                                const rill_options*);

// By Python's constants, Py_LT to Py_GE.
constexpr std::array<Binary, 6> kComparisons = {
    rill_less, rill_less_equal, rill_equal, rill_not_equal, rill_greater, rill_greater_equal};

struct Function {
  constexpr Function(const char* name, Unary function) : name(name), arity(1), unary(function) {}
  constexpr Function(const char* name, Binary function) : name(name), arity(2), binary(function) {}
  constexpr Function(const char* name, Ternary function)
      : name(name), arity(3), ternary(function) {}

  const char* name;
  int arity;
  Unary unary = nullptr;
  Binary binary = nullptr;
  Ternary ternary = nullptr;
};

constexpr Function kFunctions[] = {
#define RILL_OPERATION(name, ...) {#name, rill_##name},
#define RILL_INTERNAL_OPERATION(...)
#include <rill/operations.def>
};

nb::object apply(const Function& function, Call& call, PyObject* const* operands) {
  for (const Binary comparison : kComparisons) {
    if (function.binary == comparison) call.set_compares();
  }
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

[[gnu::noinline]] PyObject* call_function(const Function& function, PyObject* const* arguments,
                                          Py_ssize_t count, PyObject* keywords) {
  return guarded([&] {
    // As in NumPy, `out` may follow the operands.
    if (count != function.arity && count != function.arity + 1) {
      raise(PyExc_TypeError, "%s() takes %d operands, and %zd were given", function.name,
            function.arity, count);
    }
    Call call({arguments, static_cast<size_t>(function.arity)});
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

template <size_t kIndex>
PyObject* entry(PyObject* /*module*/, PyObject* const* arguments, Py_ssize_t count,
                PyObject* keywords) {
  return call_function(kFunctions[kIndex], arguments, count, keywords);
}

template <size_t... kIndices>
constexpr auto all_entries(std::index_sequence<kIndices...> /*indices*/) {
  return std::array{entry<kIndices>...};
}

// `describe` gives the docstring for a name and an arity.
nb::dict create_functions(nb::handle describe) {
  constexpr auto kEntries = all_entries(std::make_index_sequence<std::size(kFunctions)>());
  const nb::str module_name("rill");
  nb::dict functions;
  for (size_t i = 0; i < kEntries.size(); ++i) {
    const Function& function = kFunctions[i];
    // Python keeps pointers to the docstring and the definition for ever.
    const nb::handle docstring = describe(function.name, function.arity).release();
    auto* definition = new PyMethodDef{
        function.name, reinterpret_cast<PyCFunction>(reinterpret_cast<void*>(kEntries[i])),
        METH_FASTCALL | METH_KEYWORDS, nb::cast<const char*>(docstring)};
    functions[function.name] = checked(PyCFunction_NewEx(definition, nullptr, module_name.ptr()));
  }
  return functions;
}

// Most operands are one of these two, which need no Call.
bool is_plain(PyObject* operand) { return is_array(operand) || PyFloat_CheckExact(operand); }
nb::object plain_operand(PyObject* operand) {
  return is_array(operand) ? nb::borrow(operand) : weak_float(PyFloat_AS_DOUBLE(operand));
}

[[gnu::noinline]] PyObject* call_operator(Binary function, PyObject* left, PyObject* right,
                                          bool is_in_place) {
  if (!is_in_place && is_plain(left) && is_plain(right)) {
    return guarded([&] {
      const nb::object x1 = plain_operand(left);
      const nb::object x2 = plain_operand(right);
      return wrap_array(query(function, array_handle(x1), array_handle(x2), nullptr));
    });
  }
  if (!is_operand(left) || !is_operand(right)) Py_RETURN_NOTIMPLEMENTED;
  return guarded([&] {
    const std::array operands = {left, right};
    Call call(operands);
    if (is_in_place) call.set_out(left);
    return apply({nullptr, function}, call, operands.data());
  });
}

template <Unary kFunction>
PyObject* unary_operator(PyObject* self) {
  return guarded([&] { return wrap_array(query(kFunction, array_handle(self), nullptr)); });
}

template <Binary kFunction, bool kIsInPlace>
PyObject* binary_operator(PyObject* left, PyObject* right) {
  return call_operator(kFunction, left, right, kIsInPlace);
}

template <bool kIsInPlace>
PyObject* power_operator(PyObject* base, PyObject* exponent, PyObject* modulus) {
  if (modulus != Py_None) Py_RETURN_NOTIMPLEMENTED;
  return call_operator(rill_pow, base, exponent, kIsInPlace);
}

PyObject* compare(PyObject* self, PyObject* other, int comparison) {
  return call_operator(kComparisons[comparison], self, other, false);
}

PyObject* divide_with_remainder(PyObject* left, PyObject* right) {
  if (!is_operand(left) || !is_operand(right)) Py_RETURN_NOTIMPLEMENTED;
  return guarded([&] {
    const nb::object quotient = checked(call_operator(rill_floor_divide, left, right, false));
    return nb::make_tuple(quotient, checked(call_operator(rill_remainder, left, right, false)));
  });
}

template <class Implementation>
void add_slot(Slots& slots, int slot, Implementation* implementation) {
  slots.push_back({slot, reinterpret_cast<void*>(implementation)});
}

template <Binary kFunction>
void add_binary_slots(Slots& slots, int plain, int in_place) {
  add_slot(slots, plain, binary_operator<kFunction, false>);
  add_slot(slots, in_place, binary_operator<kFunction, true>);
}

}  // namespace

void add_operator_slots(Slots& slots) {
  add_binary_slots<rill_add>(slots, Py_nb_add, Py_nb_inplace_add);
  add_binary_slots<rill_subtract>(slots, Py_nb_subtract, Py_nb_inplace_subtract);
  add_binary_slots<rill_multiply>(slots, Py_nb_multiply, Py_nb_inplace_multiply);
  add_binary_slots<rill_divide>(slots, Py_nb_true_divide, Py_nb_inplace_true_divide);
  add_binary_slots<rill_floor_divide>(slots, Py_nb_floor_divide, Py_nb_inplace_floor_divide);
  add_binary_slots<rill_remainder>(slots, Py_nb_remainder, Py_nb_inplace_remainder);
  add_binary_slots<rill_matmul>(slots, Py_nb_matrix_multiply, Py_nb_inplace_matrix_multiply);
  add_binary_slots<rill_bitwise_and>(slots, Py_nb_and, Py_nb_inplace_and);
  add_binary_slots<rill_bitwise_or>(slots, Py_nb_or, Py_nb_inplace_or);
  add_binary_slots<rill_bitwise_xor>(slots, Py_nb_xor, Py_nb_inplace_xor);
  add_binary_slots<rill_bitwise_left_shift>(slots, Py_nb_lshift, Py_nb_inplace_lshift);
  add_binary_slots<rill_bitwise_right_shift>(slots, Py_nb_rshift, Py_nb_inplace_rshift);
  add_slot(slots, Py_nb_power, power_operator<false>);
  add_slot(slots, Py_nb_inplace_power, power_operator<true>);
  add_slot(slots, Py_nb_divmod, divide_with_remainder);
  add_slot(slots, Py_nb_negative, unary_operator<rill_negative>);
  add_slot(slots, Py_nb_positive, unary_operator<rill_positive>);
  add_slot(slots, Py_nb_absolute, unary_operator<rill_abs>);
  add_slot(slots, Py_nb_invert, unary_operator<rill_bitwise_invert>);
  add_slot(slots, Py_tp_richcompare, compare);
}

void bind_elementwise(nb::module_& module) { module.def("create_functions", create_functions); }

}  // namespace rill::python
