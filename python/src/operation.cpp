#include "operation.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <forward_list>

#include "call.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

using Kind = Parameter::Kind;

int32_t small_integer_of(nb::handle object) {
  const int64_t value = integer_of(object);
  if (value != static_cast<int32_t>(value))
    raise(PyExc_OverflowError, "%R is too large", object.ptr());
  return static_cast<int32_t>(value);
}

double real_of(nb::handle object) {
  const double value = PyFloat_AsDouble(object.ptr());
  if (value == -1 && PyErr_Occurred() != nullptr) nb::raise_python_error();
  return value;
}

bool flag_of(nb::handle object) { return static_cast<bool>(nb::bool_(object)); }

// A string, or bytes as os.fsencode gives them. Neither may hold a 0.
const char* text_of(nb::handle object) {
  const char* text = nullptr;
  if (PyArg_Parse(object.ptr(), PyBytes_Check(object.ptr()) ? "y" : "s", &text) == 0) {
    nb::raise_python_error();
  }
  return text;
}

nb::handle sequence(nb::handle object, const char* name) {
  if (PySequence_Size(object.ptr()) >= 0) return object;
  PyErr_Clear();
  raise(PyExc_TypeError, "%s is one %s, not a sequence", name, Py_TYPE(object.ptr())->tp_name);
}

// Reads one call's arguments, and owns what their slots point to.
class Reader {
 public:
  explicit Reader(Call& call) : call_(call) {}

  Slot read(const Parameter& parameter, nb::handle object) {
    if (object.is_none() && parameter.is_optional) return {};
    const auto array = [&](nb::handle x) { return call_.array(x); };
    const auto operand = [&](nb::handle x) { return call_.operand(x); };
    const auto viewed = [&](nb::handle x) { return call_.keep(viewable(call_.as_array(x))); };
    switch (parameter.kind) {
      case Kind::kArray: return whole(array(object));
      case Kind::kOperand: return whole(operand(object));
      case Kind::kIndices: return whole(call_.indices(object));
      case Kind::kViewed:
        // With no axes, a view is of its parent's kind.
        if (!is_scalar(object)) call_.set_no_axes(NoAxes::kArray);
        return whole(viewed(object));
      case Kind::kTarget: return whole(array_handle(written(object, parameter.name)));
      case Kind::kGenerator: return whole(handle_of(object, parameter.name));
      case Kind::kInt32: return whole(small_integer_of(object));
      case Kind::kInt64: return whole(integer_of(object));
      case Kind::kReal: return {.real = real_of(object)};
      case Kind::kFlag: return whole(flag_of(object));
      case Kind::kDtype: return whole(dtype_of(object));
      case Kind::kText: return {.pointer = text_of(object)};
      case Kind::kArrays: return list(sequence(object, parameter.name), array);
      case Kind::kOperands: return list(sequence(object, parameter.name), operand);
      case Kind::kViewedArrays: return list(sequence(object, parameter.name), viewed);
      case Kind::kInt32s: return list(object, small_integer_of);
      case Kind::kShape:
        if (object.is_none())
          raise(PyExc_TypeError, "a shape is an integer or a sequence, not None");
        [[fallthrough]];
      case Kind::kInt64s: return list(object, integer_of);
      case Kind::kReals: return list(object, real_of);
      default: return list(object, flag_of);
    }
  }

 private:
  struct List {
    nb::object elements;  // owns the arrays, whatever another thread does to a list
    std::vector<uint64_t> memory;
  };

  template <class T>
  static Slot whole(T value) {
    return {.integer = static_cast<int64_t>(value)};
  }

  template <class Read>
  Slot list(nb::handle object, const Read& read_element) {
    const bool is_lone = PySequence_Size(object.ptr()) < 0;
    if (is_lone) PyErr_Clear();
    List& list = lists_.emplace_front();
    list.elements = is_lone ? nb::make_tuple(object) : checked(PySequence_Tuple(object.ptr()));
    const auto count = static_cast<int32_t>(nb::len(list.elements));
    list.memory.resize(count + 1);  // so that an empty list is not NULL
    auto* place = reinterpret_cast<char*>(list.memory.data());
    for (const nb::handle element : nb::borrow<nb::tuple>(list.elements)) {
      const auto value = read_element(element);
      place = static_cast<char*>(std::memcpy(place, &value, sizeof value)) + sizeof value;
    }
    Slot slot{.pointer = list.memory.data()};
    slot.count = count;
    return slot;
  }

  Call& call_;
  std::forward_list<List> lists_;
};

// Lists that share a count in C must be equally long, if they are given.
void share_counts(const Operation& operation, std::span<Slot> slots) {
  for (size_t i = 0; i < slots.size(); ++i) {
    const int owner = operation.parameters[i].counted_by;
    if (owner < 0 || slots[i].pointer == nullptr) continue;
    if (slots[owner].pointer != nullptr && slots[owner].count != slots[i].count) {
      raise(PyExc_ValueError, "%s: %s has %d values, and %s has %d", operation.name,
            operation.parameters[i].name, slots[i].count, operation.parameters[owner].name,
            slots[owner].count);
    }
    slots[owner].count = slots[i].count;
  }
}

uint32_t unwanted_results(nb::handle flags) {
  uint32_t unwanted = 0;
  if (flags.is_none()) return unwanted;
  for (size_t i = 0; i < nb::len(flags); ++i) unwanted |= flag_of(flags[i]) ? 0 : 1U << i;
  return unwanted;
}

int64_t room_for_list(const Operation& operation, std::span<const Slot> slots) {
  int64_t room =
      std::max<int64_t>(RILL_MAX_RANK, operation.room < 0 ? 0 : slots[operation.room].integer);
  for (const Slot& slot : slots) room = std::max<int64_t>(room, slot.count + 1);
  return room;
}

// Gives a `base` to those results that have turned out to be views of the first argument.
nb::object with_bases(const Operation& operation, nb::handle first, nb::object results) {
  const Kind kind = operation.parameters[0].kind;
  if (kind != Kind::kViewed && kind != Kind::kViewedArrays) return results;
  const auto note = [](nb::handle parent, nb::handle result) {
    if (is_ndarray(parent) && is_ndarray(result) &&
        query(rill_may_share_memory, array_handle(parent), array_handle(result))) {
      as_view_of(parent, nb::borrow(result));
    }
  };
  if (is_array(results)) note(first, results);
  for (size_t i = 0; !is_array(results) && i < nb::len(results); ++i) {
    note(kind == Kind::kViewed ? nb::borrow(first) : nb::object(first[i]), results[i]);
  }
  return results;
}

nb::object run(const Operation& operation, std::span<PyObject* const> given) {
  const auto has = [&](Trait trait) { return (operation.traits & trait) != 0; };
  const auto count =
      static_cast<size_t>(std::ranges::find(operation.parameters, Kind::kNone, &Parameter::kind) -
                          operation.parameters.begin());
  const size_t expected =
      count +
      std::popcount<unsigned>(operation.traits & (kTakesDtype | kTakesDevice | kChoosesResults)) +
      1;
  if (given.size() != expected) {
    raise(PyExc_TypeError, "%s takes %zu arguments", operation.name, expected);
  }

  Call call(given.first(expected - 1));
  call.set_options(given.back());
  size_t next = count;
  if (has(kTakesDtype)) call.set_dtype(given[next++]);
  if (has(kTakesDevice)) call.set_device(nb::cast<rill_device>(nb::handle(given[next++])));
  if (has(kGivesArray)) call.set_no_axes(NoAxes::kArray);
  if (has(kPairsElements)) call.check_labels();
  Reader reader(call);
  std::array<Slot, Operation::kMaxParameters> slots;
  for (size_t i = 0; i < count; ++i) slots[i] = reader.read(operation.parameters[i], given[i]);
  share_counts(operation, std::span(slots).first(count));

  Results results(has(kGivesList) ? room_for_list(operation, slots) : operation.result_count,
                  has(kChoosesResults) ? unwanted_results(given[next]) : 0);
  invoke(operation.call, slots.data(), std::ref(results), call.options());
  std::span<const rill_array> handles = results.all();
  if (has(kGivesList)) {
    return with_bases(operation, given[0],
                      call.results({handles.begin(), std::ranges::find(handles, 0)}));
  }
  if (handles.size() == 1) {
    if (call.options() != nullptr && call.options()->out != 0) return call.result(handles[0]);
    return with_bases(operation, given[0], call.result(handles[0]));
  }
  return handles.empty() ? nb::none() : call.results(handles);
}

PyObject* call_operation(PyObject* index, PyObject* const* arguments, Py_ssize_t count) {
  return guarded([&] {
    return run(operations()[PyLong_AsSize_t(index)], {arguments, static_cast<size_t>(count)});
  });
}

}  // namespace

Results::Results(int64_t room, uint32_t unwanted)
    : many_(room > std::ssize(few_) ? room : 0),
      all_(many_.empty() ? few_.data() : many_.data(), room),
      unwanted_(unwanted) {}

void bind_spec(nb::module_& module) {
  size_t index = 0;
  for (const Operation& operation : operations()) {
    // Python keeps a pointer to the definition for ever.
    auto* definition = new PyMethodDef{
        operation.name, reinterpret_cast<PyCFunction>(reinterpret_cast<void*>(call_operation)),
        METH_FASTCALL};
    module.attr(operation.name) = checked(PyCFunction_New(definition, nb::int_(index++).ptr()));
  }
}

}  // namespace rill::python
