// .npy files by path or through Python's functions, and replacing a file safely.
#include <cerrno>
#include <cstring>
#include <exception>

#include "binding.hpp"
#include "call.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

// The functions get and give bytes objects, since they might keep a view of librill's memory.
constexpr int64_t kMostBytes = int64_t{1} << 20;

// A function that librill calls on this thread, during one call. What it raises is raised from
// that.
class FileFunction {
 public:
  explicit FileFunction(nb::handle function) : function_(function) {}

  // Runs body(self) with the GIL. Returns `failed` if that throws.
  template <class Result, class Body>
  static Result attempt(void* context, Result failed, const Body& body) noexcept {
    FileFunction& self = *static_cast<FileFunction*>(context);
    const PyGILState_STATE state = unless_exiting(PyGILState_Ensure);
    Result result = failed;
    try {
      result = body(self);
    } catch (...) {
      self.failure_ = std::current_exception();
    }
    PyGILState_Release(state);
    return result;
  }

  nb::object operator()(nb::handle argument) const {
    return checked(
        unless_exiting([&] { return PyObject_CallOneArg(function_.ptr(), argument.ptr()); }));
  }

  void finish(rill_status status) const {
    if (failure_) std::rethrow_exception(failure_);
    if (status != RILL_OK) raise_status(status);
  }

 private:
  nb::handle function_;
  std::exception_ptr failure_;
};

int64_t read_some(void* context, void* buffer, int64_t bytes) {
  return FileFunction::attempt(context, int64_t{-EIO}, [&](const FileFunction& read) {
    const int64_t wanted = std::min(bytes, kMostBytes);
    const nb::object piece = checked(PyBytes_FromObject(read(nb::int_(wanted)).ptr()));
    const int64_t count = PyBytes_GET_SIZE(piece.ptr());
    if (count > wanted) raise(PyExc_ValueError, "read gave more bytes than it was asked for");
    std::memcpy(buffer, PyBytes_AS_STRING(piece.ptr()), count);
    return count;
  });
}

int64_t write_some(void* context, const void* buffer, int64_t bytes) {
  return FileFunction::attempt(context, int64_t{-EIO}, [&](const FileFunction& write) {
    const auto* start = static_cast<const char*>(buffer);
    return integer_of(
        write(checked(PyBytes_FromStringAndSize(start, std::min(bytes, kMostBytes)))));
  });
}

rill_status fill_file(void* context, int32_t descriptor) {
  return FileFunction::attempt(context, RILL_ERROR_CALLBACK, [&](const FileFunction& fill) {
    fill(nb::int_(descriptor));
    return RILL_OK;
  });
}

// Of bytes, as os.fsencode gives them. It refuses a 0 among them.
const char* c_string(nb::handle path) {
  char* text = nullptr;
  if (PyBytes_AsStringAndSize(path.ptr(), &text, nullptr) != 0) nb::raise_python_error();
  return text;
}

nb::object load_npy(nb::handle path, rill_device device) {
  Call call({});
  call.set_device(device);
  return wrap_array(query(rill_load_npy, c_string(path), call.options()));
}

// `read` is a file's. An empty name is none.
nb::object read_npy(nb::handle read, int64_t length, nb::handle name, rill_device device) {
  Call call({});
  call.set_device(device);
  FileFunction function(read);
  const char* text = c_string(name);
  const rill_reader reader{sizeof reader, &function, read_some, length,
                           *text == '\0' ? nullptr : text};
  rill_array result = 0;
  function.finish(try_invoke(rill_read_npy, &result, &reader, call.options()));
  return wrap_array(result);
}

void save_npy(nb::handle path, nb::handle x) {
  Call call({});
  invoke(rill_save_npy, c_string(path), call.array(x), nullptr);
}

// `write` returns how many bytes it has taken.
void write_npy(nb::handle write, nb::handle x) {
  Call call({});
  FileFunction function(write);
  const rill_writer writer{sizeof writer, &function, write_some, nullptr};
  function.finish(try_invoke(rill_write_npy, &writer, call.array(x), nullptr));
}

void replace_file(nb::handle path, nb::handle fill) {
  FileFunction function(fill);
  function.finish(try_invoke(rill_replace_file, c_string(path), fill_file, &function));
}

}  // namespace

void bind_files(nb::module_& module) {
  module.def("load_npy", load_npy);
  module.def("read_npy", read_npy);
  module.def("save_npy", save_npy, nb::arg(), nb::arg().none());
  module.def("write_npy", write_npy, nb::arg(), nb::arg().none());
  module.def("replace_file", replace_file);
}

}  // namespace rill::python
