// OpenCL through Boost.Compute, whose wrappers own the handles and make the queries. Kernels and
// copies are queued with the C API, since the wrappers would make an event for each.
#pragma once

#include <boost/compute/buffer.hpp>
#include <boost/compute/command_queue.hpp>
#include <boost/compute/context.hpp>
#include <boost/compute/device.hpp>
#include <boost/compute/event.hpp>
#include <boost/compute/kernel.hpp>
#include <boost/compute/platform.hpp>
#include <boost/compute/program.hpp>
#include <boost/compute/user_event.hpp>

namespace rill::backend::opencl {

namespace compute = boost::compute;

// Throws an Error that names `call` and the status.
[[noreturn]] void fail(cl_int status, const char* call);

inline void check(cl_int status, const char* call) {
  if (status != CL_SUCCESS) fail(status, call);
}

// Without the padding that some drivers leave at the end of a text.
std::string trimmed(std::string text);

// Runs calls of Boost.Compute, and reports their failure as one of `doing`.
auto checked(const char* doing, const auto& calls) {
  try {
    return calls();
  } catch (const compute::opencl_error& error) {
    fail(error.error_code(), doing);
  }
}

}  // namespace rill::backend::opencl
