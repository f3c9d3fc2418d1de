// The objects that elementwise functions are. Calling one is a hot path, so it uses Python's own
// calling conventions, and leaves the rarer keywords to rill/_ufuncs.py.
#include <string_view>

#include "elementwise.hpp"
#include "topics.hpp"

// After Python.h.
#include <structmember.h>

namespace rill::python {
namespace {

constexpr bool is_inexact_rule(std::string_view rule) {
  return rule == "kFloat" || rule == "kQuotient";
}

constexpr Function kFunctions[] = {
#define RILL_OPERATION(name, arity, rule, ...) {#name, rill_##name, is_inexact_rule(#rule)},
#define RILL_INTERNAL_OPERATION(...)
#include <rill/operations.def>
};

// rill/_ufuncs.py adds the name, the documentation and the methods.
struct UfuncObject {
  PyObject base;
  vectorcallfunc call;
  const Function* function;  // NULL for a composed one
  PyObject* composition;     // a Python function of the operands
  Py_ssize_t operand_count;
  PyObject* attributes;
};

PyObject* call_in_python(PyObject* self, PyObject* const* arguments, size_t flagged_count,
                         PyObject* keywords) {
  const nb::object method = nb::steal(PyObject_GetAttrString(self, "_call"));
  return method ? PyObject_Vectorcall(method.ptr(), arguments, flagged_count, keywords) : nullptr;
}

bool is_keyword(PyObject* name, const char* text) {
  return PyUnicode_CompareWithASCIIString(name, text) == 0;
}

// NumPy's dtype is the result's type, and the library's is the one to compute in.
bool may_differ_from_computed(const Function& function, rill_dtype dtype) {
  return dtype == RILL_BOOL ||
         (function.unary == rill_abs && dtype != RILL_DTYPE_DEFAULT && dtype < RILL_COMPLEX64);
}

// False if the keywords are more than the library's options.
bool read_options(const Function& function, Call& call, PyObject* const* arguments,
                  Py_ssize_t count, PyObject* keywords) {
  const auto is_plain_out = [](PyObject* out) { return out == Py_None || is_ndarray(out); };
  // As in NumPy, `out` may follow the operands.
  const bool has_out = count > function.arity;
  if (has_out && !is_plain_out(arguments[function.arity])) return false;
  if (has_out) call.set_out(arguments[function.arity]);
  for (Py_ssize_t i = 0; keywords != nullptr && i < PyTuple_GET_SIZE(keywords); ++i) {
    PyObject* name = PyTuple_GET_ITEM(keywords, i);
    PyObject* value = arguments[count + i];
    if (is_keyword(name, "out")) {
      if (has_out || !is_plain_out(value)) return false;
    } else if (is_keyword(name, "dtype") && may_differ_from_computed(function, dtype_of(value))) {
      return false;
    }
    if (!call.set_option(name, value)) return false;
  }
  return true;
}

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
    if (count != function.arity && count != function.arity + 1) {
      raise(PyExc_TypeError, "%s() takes %d operands, and %zd were given", function.name,
            function.arity, count);
    }
    Call call({arguments, static_cast<size_t>(function.arity)});
    if (!read_options(function, call, arguments, count, keywords)) {
      return checked(call_in_python(self, arguments, flagged_count, keywords));
    }
    if (function.arity == 2) call.check_labels();
    return apply(function, call, arguments);
  });
}

PyObject* call_composed(PyObject* self, PyObject* const* arguments, size_t flagged_count,
                        PyObject* keywords) {
  const auto& fields = *reinterpret_cast<UfuncObject*>(self);
  if (keywords != nullptr || PyVectorcall_NARGS(flagged_count) != fields.operand_count) {
    return call_in_python(self, arguments, flagged_count, keywords);
  }
  return PyObject_Vectorcall(fields.composition, arguments, flagged_count, nullptr);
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
UfuncObject& create_ufunc(nb::handle type, vectorcallfunc call) {
  const nb::handle ufunc =
      checked(PyType_GenericAlloc(reinterpret_cast<PyTypeObject*>(type.ptr()), 0)).release();
  auto& fields = *reinterpret_cast<UfuncObject*>(ufunc.ptr());
  fields.call = call;
  return fields;
}

}  // namespace

void bind_ufuncs(nb::module_& module) {
  const nb::handle type = create_ufunc_type().release();
  nb::dict ufuncs;
  for (const Function& function : kFunctions) {
    UfuncObject& ufunc = create_ufunc(type, call_ufunc);
    ufunc.function = &function;
    ufuncs[function.name] = nb::handle(&ufunc.base);
  }
  module.attr("UfuncBase") = type;
  module.attr("ufuncs") = ufuncs;
  module.def("composed_ufunc", [type](nb::handle composition, Py_ssize_t operand_count) {
    UfuncObject& ufunc = create_ufunc(type, call_composed);
    ufunc.composition = composition.inc_ref().ptr();
    ufunc.operand_count = operand_count;
    return nb::borrow(&ufunc.base);
  });
}

}  // namespace rill::python
