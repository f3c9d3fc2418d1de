// Binds a C function from a list of its parameters' kinds. Each kind reads one Python argument and
// gives the C arguments that it stands for. A dict of options, or None, follows the last one.
#pragma once

#include <tuple>

#include "call.hpp"

namespace rill::python {

template <class T>
struct Value {
  auto c_arguments() const { return std::tuple(value); }
  T value;
};

// An array, or what asarray takes.
struct Input : Value<rill_array> {
  Input(Call& call, nb::handle object) : Value{call.array(object)} {}
};
// The same, but a Python number is weak.
struct Operand : Value<rill_array> {
  Operand(Call& call, nb::handle object) : Value{call.operand(object)} {}
};
// An Input or an Operand that holds indices.
template <class Kind>
struct Indices : Kind {
  Indices(Call& call, nb::handle object) : Kind(call, object) {
    call.note_indices(object, this->value);
  }
};
struct Optional : Value<rill_array> {
  Optional(Call& call, nb::handle object) : Value{object.is_none() ? 0 : call.operand(object)} {}
};
struct Target : Value<rill_array> {
  Target(Call& /*call*/, nb::handle object)
      : Value{array_handle(written(object, "the destination"))} {}
  static nb::handle required(nb::handle object) {
    if (is_array(object)) return object;
    raise(PyExc_TypeError, "expected a rill.Array, not a %s", Py_TYPE(object.ptr())->tp_name);
  }
};
struct Dtype : Value<rill_dtype> {
  Dtype(Call& /*call*/, nb::handle object) : Value{dtype_of(object)} {}
};
struct Integer : Value<int64_t> {
  Integer(Call& /*call*/, nb::handle object) : Value{integer_of(object)} {}
};
// An axis or a constant.
struct Small : Value<int32_t> {
  Small(Call& /*call*/, nb::handle object) : Value{static_cast<int32_t>(integer_of(object))} {
    if (value != integer_of(object)) raise(PyExc_OverflowError, "%R is too large", object.ptr());
  }
};
struct Flag : Value<bool> {
  Flag(Call& /*call*/, nb::handle object) : Value{static_cast<bool>(nb::bool_(object))} {}
};
struct Real : Value<double> {
  Real(Call& /*call*/, nb::handle object) : Value{PyFloat_AsDouble(object.ptr())} {
    if (value == -1 && PyErr_Occurred() != nullptr) nb::raise_python_error();
  }
};
// Bytes, as os.fsencode gives them.
struct Path : Value<const char*> {
  Path(Call& /*call*/, nb::handle object) : Value{} {
    char* text = nullptr;
    if (PyBytes_AsStringAndSize(object.ptr(), &text, nullptr) != 0) nb::raise_python_error();
    value = text;
  }
};

// These two go into the options. A device is its handle, or 0.
struct DtypeOption {
  DtypeOption(Call& call, nb::handle object) { call.set_dtype(object); }
  static std::tuple<> c_arguments() { return {}; }
};
struct DeviceOption {
  DeviceOption(Call& call, nb::handle object) { call.set_device(nb::cast<rill_device>(object)); }
  static std::tuple<> c_arguments() { return {}; }
};

// A sequence, a lone value, or None for a NULL pointer.
template <class Element>
class List {
 public:
  using T = decltype(Element::value);
  List(Call& call, nb::handle object) : is_none_(object.is_none()) {
    values_.reserve(4);  // so that an empty list is not NULL
    if (is_none_) return;
    if (PySequence_Size(object.ptr()) < 0) {
      PyErr_Clear();
      values_.push_back(Element(call, object).value);
      return;
    }
    elements_ = checked(PySequence_Tuple(object.ptr()));
    for (const nb::handle element : elements_) values_.push_back(Element(call, element).value);
  }
  const T* data() const { return is_none_ ? nullptr : values_.data(); }
  int32_t count() const { return static_cast<int32_t>(values_.size()); }
  auto c_arguments() const { return std::tuple(data(), count()); }

 private:
  bool is_none_;
  nb::object elements_;  // owns the arrays, whatever another thread does to a list
  std::vector<T> values_;
};
using Axes = List<Small>;
using Integers = List<Integer>;
using Inputs = List<Input>;

struct Shape : Integers {
  Shape(Call& call, nb::handle object) : Integers(call, object) {
    if (object.is_none()) raise(PyExc_TypeError, "a shape is an integer or a sequence, not None");
  }
  auto c_arguments() const { return std::tuple(count(), data()); }
};
// A list whose count comes with another, which the package has made as long.
template <class Element>
struct Uncounted : List<Element> {
  using List<Element>::List;
  auto c_arguments() const { return std::tuple(this->data()); }
};

// Reads the arguments, and gives `body` the call and a tuple of the C arguments.
template <class... Kinds, class Body, size_t... kIndices>
nb::object with_arguments(const nb::args& given, const Body& body,
                          std::index_sequence<kIndices...> /*indices*/) {
  constexpr size_t kCount = sizeof...(Kinds);
  if (given.size() != kCount + 1) raise(PyExc_TypeError, "expected %zu arguments", kCount + 1);
  PyObject* const* arguments = &PyTuple_GET_ITEM(given.ptr(), 0);
  Call call({arguments, kCount});
  call.set_options(arguments[kCount]);
  const auto run = [&](const Kinds&... kinds) {
    return body(call, std::tuple_cat(kinds.c_arguments()...));
  };
  return run(Kinds(call, arguments[kIndices])...);
}

template <class... Kinds, class Body>
void define(nb::module_& module, const char* name, Body body) {
  module.def(name, [body](const nb::args& given) {
    return with_arguments<Kinds...>(given, body, std::index_sequence_for<Kinds...>());
  });
}

// Calls function(results..., arguments..., options).
template <class Function, class Arguments, class... Results>
void invoke_with(Function* function, Call& call, const Arguments& arguments, Results... results) {
  std::apply([&](auto... values) { invoke(function, results..., values..., call.options()); },
             arguments);
}

// A function with one result.
template <class... Kinds, class Function>
void operation(nb::module_& module, const char* name, Function* function) {
  define<Kinds...>(module, name, [function](Call& call, const auto& arguments) {
    invoke_with(function, call, arguments, call.result_pointer());
    return call.result();
  });
}

// One whose result is an ndarray even if it has no axes.
template <class... Kinds, class Function>
void array_operation(nb::module_& module, const char* name, Function* function) {
  define<Kinds...>(module, name, [function](Call& call, const auto& arguments) {
    invoke_with(function, call, arguments, call.result_pointer());
    call.set_no_axes(NoAxes::kArray);
    return call.result();
  });
}

// A function with none.
template <class... Kinds, class Function>
void procedure(nb::module_& module, const char* name, Function* function) {
  define<Kinds...>(module, name, [function](Call& call, const auto& arguments) -> nb::object {
    invoke_with(function, call, arguments);
    return nb::none();
  });
}

// A function with two.
template <class... Kinds, class Function>
void pair_operation(nb::module_& module, const char* name, Function* function) {
  define<Kinds...>(module, name, [function](Call& call, const auto& arguments) {
    std::array<rill_array, 2> results{};
    invoke_with(function, call, arguments, &results[0], &results[1]);
    return call.results(results);
  });
}

}  // namespace rill::python
