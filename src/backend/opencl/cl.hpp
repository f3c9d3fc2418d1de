// OpenCL's C API with owned handles and exceptions.
#pragma once

#include <CL/cl.h>

#include <memory>
#include <string>
#include <type_traits>

namespace rill::backend::opencl {

// Throws an Error that names `call` and the status.
[[noreturn]] void fail(cl_int status, const char* call);

inline void check(cl_int status, const char* call) {
  if (status != CL_SUCCESS) fail(status, call);
}

template <auto Release>
struct Releaser {
  void operator()(auto* handle) const { Release(handle); }
};

template <class Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Release>>;

using OwnedBuffer = Owned<cl_mem, clReleaseMemObject>;
using OwnedContext = Owned<cl_context, clReleaseContext>;
using OwnedEvent = Owned<cl_event, clReleaseEvent>;
using OwnedKernel = Owned<cl_kernel, clReleaseKernel>;
using OwnedProgram = Owned<cl_program, clReleaseProgram>;
using OwnedQueue = Owned<cl_command_queue, clReleaseCommandQueue>;

inline OwnedContext retained(cl_context context) {
  check(clRetainContext(context), "clRetainContext");
  return OwnedContext(context);
}

// Calls a clCreate function, which reports through its last argument.
template <class Result>
Result create(const char* call, auto function, auto... arguments) {
  cl_int status = CL_SUCCESS;
  Result result(function(arguments..., &status));
  check(status, call);
  return result;
}

// Calls a clGetInfo function for a string.
std::string query_text(auto function, auto... arguments) {
  size_t size = 0;
  check(function(arguments..., 0, nullptr, &size), "clGetInfo");
  std::string text(size, '\0');
  check(function(arguments..., size, text.data(), nullptr), "clGetInfo");
  text.erase(text.find_last_not_of(std::string_view(" \n\0", 3)) + 1);
  return text;
}

// Calls a clGetInfo function for a number.
template <class Value>
Value query(auto function, auto... arguments) {
  Value value{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): some values are handles
  check(function(arguments..., sizeof value, &value, nullptr), "clGetInfo");
  return value;
}

}  // namespace rill::backend::opencl
