#include "opencl/cl.hpp"

#include "common/error.hpp"

namespace rill::backend::opencl {
namespace {

// The statuses that a user can cause or cure.
const char* meaning(cl_int status) {
  switch (status) {
    case CL_DEVICE_NOT_AVAILABLE: return " (the device is not available)";
    case CL_COMPILER_NOT_AVAILABLE: return " (the driver has no compiler)";
    case CL_MEM_OBJECT_ALLOCATION_FAILURE: return " (out of device memory)";
    case CL_OUT_OF_RESOURCES: return " (out of resources, or a kernel failed)";
    case CL_OUT_OF_HOST_MEMORY: return " (out of host memory)";
    case CL_INVALID_MEM_OBJECT: return " (a buffer is not a cl_mem)";
    case CL_INVALID_CONTEXT: return " (an object belongs to another context)";
    default: return "";
  }
}

}  // namespace

void fail(cl_int status, const char* call) {
  const bool no_memory =
      status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_OUT_OF_HOST_MEMORY;
  throw Error(
      no_memory ? RILL_ERROR_OUT_OF_MEMORY : RILL_ERROR_BACKEND,
      std::string(call) + " failed with status " + std::to_string(status) + meaning(status));
}

std::string trimmed(std::string text) {
  text.erase(text.find_last_not_of(std::string_view(" \n\0", 3)) + 1);
  return text;
}

}  // namespace rill::backend::opencl
