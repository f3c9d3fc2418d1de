#include "opencl/hardware.hpp"

#include <CL/cl_ext.h>

#include <algorithm>

#include "common/backend.hpp"

namespace rill::backend::opencl {
namespace {

template <class Value>
Value property(cl_device_id id, cl_device_info name) {
  return query<Value>(clGetDeviceInfo, id, name);
}

template <class Value>
int capped_property(cl_device_id id, cl_device_info name, Value cap) {
  return static_cast<int>(std::min(property<Value>(id, name), cap));
}

gpu::Traits read_traits(cl_device_id id) {
  const std::string extensions = query_text(clGetDeviceInfo, id, CL_DEVICE_EXTENSIONS);
  const auto offers = [&](const char* name) { return extensions.find(name) != std::string::npos; };
  gpu::Traits traits;
  traits.dialect = gpu::Dialect::kOpenCl;
  traits.is_nvidia = offers("cl_nv_compiler_options") && offers("cl_nv_device_attribute_query");
  traits.is_cpu = (property<cl_device_type>(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0;
  traits.has_float64 = offers("cl_khr_fp64");
  traits.has_int64_atomics = offers("cl_khr_int64_base_atomics");
  if (traits.is_nvidia) {
    traits.compute_capability =
        static_cast<int>(10 * property<cl_uint>(id, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) +
                         property<cl_uint>(id, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV));
  }
  traits.compute_units = static_cast<int>(property<cl_uint>(id, CL_DEVICE_MAX_COMPUTE_UNITS));
  // Capped at CUDA's limits, which the shared kernels are written for.
  traits.max_group_size = capped_property<size_t>(id, CL_DEVICE_MAX_WORK_GROUP_SIZE, 1024);
  traits.shared_bytes = capped_property<cl_ulong>(id, CL_DEVICE_LOCAL_MEM_SIZE, 49152);
  traits.max_argument_bytes = capped_property<size_t>(id, CL_DEVICE_MAX_PARAMETER_SIZE, 4096);
  return traits;
}

std::vector<cl_platform_id> list_platforms() {
  cl_uint count = 0;
  const cl_int status = clGetPlatformIDs(0, nullptr, &count);
  if (status != CL_SUCCESS || count == 0) {
    throw Error(RILL_ERROR_UNAVAILABLE,
                "no OpenCL platform is installed (clGetPlatformIDs gave status " +
                    std::to_string(status) + "); install a GPU driver, or pocl-opencl-icd");
  }
  std::vector<cl_platform_id> platforms(count);
  check(clGetPlatformIDs(count, platforms.data(), nullptr), "clGetPlatformIDs");
  return platforms;
}

// A platform whose hardware is absent has no devices, and must not hide the other platforms.
std::vector<cl_device_id> list_devices(cl_platform_id platform) {
  cl_uint count = 0;
  if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS) return {};
  std::vector<cl_device_id> ids(count);
  if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, ids.data(), nullptr) != CL_SUCCESS) {
    return {};
  }
  return ids;
}

}  // namespace

Hardware read_hardware(cl_device_id id) {
  auto* platform = property<cl_platform_id>(id, CL_DEVICE_PLATFORM);
  Hardware hardware;
  hardware.platform = platform;
  hardware.id = id;
  hardware.name = query_text(clGetDeviceInfo, id, CL_DEVICE_NAME);
  hardware.driver = query_text(clGetPlatformInfo, platform, CL_PLATFORM_NAME) + " " +
                    query_text(clGetDeviceInfo, id, CL_DRIVER_VERSION);
  if (property<cl_bool>(id, CL_DEVICE_AVAILABLE) == CL_FALSE ||
      property<cl_bool>(id, CL_DEVICE_COMPILER_AVAILABLE) == CL_FALSE) {
    throw Error(RILL_ERROR_UNAVAILABLE, hardware.name + " is not available or has no compiler");
  }
  const std::string version = query_text(clGetDeviceInfo, id, CL_DEVICE_VERSION);
  if (version.starts_with("OpenCL 1.0") || version.starts_with("OpenCL 1.1")) {
    throw Error(RILL_ERROR_UNAVAILABLE, hardware.name + " has " + version + "; 1.2 is needed");
  }
  hardware.memory_bytes = property<cl_long>(id, CL_DEVICE_GLOBAL_MEM_SIZE);
  hardware.max_buffer_bytes = property<cl_long>(id, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  hardware.is_gpu = (property<cl_device_type>(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0;
  hardware.rounds_division = (property<cl_device_fp_config>(id, CL_DEVICE_SINGLE_FP_CONFIG) &
                              CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
  hardware.traits = read_traits(id);
  return hardware;
}

std::vector<Hardware> find_hardware() {
  std::vector<Hardware> found;
  std::string refusals;
  for (cl_platform_id platform : list_platforms()) {
    for (cl_device_id id : list_devices(platform)) {
      try {
        found.push_back(read_hardware(id));
      } catch (const Error& error) {
        log(RILL_LOG_WARNING, std::string("skipping an OpenCL device: ") + error.what());
        refusals.append("; ").append(error.what());
      }
    }
  }
  if (found.empty()) {
    throw Error(RILL_ERROR_UNAVAILABLE, "no OpenCL platform has a usable device" + refusals);
  }
  std::stable_partition(found.begin(), found.end(), [](const Hardware& h) { return h.is_gpu; });
  return found;
}

}  // namespace rill::backend::opencl
