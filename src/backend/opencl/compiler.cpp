#include "opencl/compiler.hpp"

#include <array>

namespace rill::backend::opencl {
namespace {
constexpr const char* kPrelude = "#pragma OPENCL FP_CONTRACT OFF\n#line 1\n";
}

void Kernel::enqueue(cl_command_queue queue, const gpu::Launch& launch) {
  const size_t group_size = launch.group_size;
  const size_t items = group_size * launch.groups;
  const std::lock_guard lock(mutex_);
  cl_uint index = 0;
  for (void* const& buffer : launch.buffers) {
    check(clSetKernelArg(kernel_.get(), index++, sizeof buffer, &buffer), "clSetKernelArg");
  }
  if (!launch.parameters.empty()) {
    check(clSetKernelArg(kernel_.get(), index, launch.parameters.size(), launch.parameters.data()),
          "clSetKernelArg");
  }
  check(clEnqueueNDRangeKernel(queue, kernel_.get(), 1, nullptr, &items, &group_size, 0, nullptr,
                               nullptr),
        "clEnqueueNDRangeKernel");
}

// Without -w, some drivers print a count of warnings on the user's terminal.
ClCompiler::ClCompiler(const Hardware& hardware, cl_context context)
    : hardware_(hardware), context_(context), options_("-cl-std=CL1.2 -w") {
  if (hardware.rounds_division) options_ += " -cl-fp32-correctly-rounded-divide-sqrt";
}

std::string ClCompiler::identity() const {
  return "opencl\n" + hardware_.name + "\n" + hardware_.driver + "\n" +
         query_text(clGetPlatformInfo, hardware_.platform, CL_PLATFORM_VERSION) + "\n" +
         query_text(clGetDeviceInfo, hardware_.id, CL_DEVICE_VERSION) + "\n" + options_ + "\n" +
         kPrelude;
}

std::string ClCompiler::compile(const std::string& source) {
  std::array<const char*, 2> parts = {kPrelude, source.c_str()};
  const auto program = create<OwnedProgram>("clCreateProgramWithSource", clCreateProgramWithSource,
                                            context_, parts.size(), parts.data(), nullptr);
  build(program.get());
  std::string binary(query<size_t>(clGetProgramInfo, program.get(), CL_PROGRAM_BINARY_SIZES), '\0');
  char* target = binary.data();
  check(clGetProgramInfo(program.get(), CL_PROGRAM_BINARIES, sizeof target, &target, nullptr),
        "clGetProgramInfo");
  return binary;
}

void* ClCompiler::load(const std::string& binary) {
  const size_t size = binary.size();
  const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
  const auto program = create<OwnedProgram>("clCreateProgramWithBinary", clCreateProgramWithBinary,
                                            context_, 1, &hardware_.id, &size, &bytes, nullptr);
  build(program.get());
  return new Kernel(
      create<OwnedKernel>("clCreateKernel", clCreateKernel, program.get(), "rill_kernel"));
}

void ClCompiler::build(cl_program program) const {
  const cl_int status =
      clBuildProgram(program, 1, &hardware_.id, options_.c_str(), nullptr, nullptr);
  if (status == CL_BUILD_PROGRAM_FAILURE) {
    throw Error(RILL_ERROR_BACKEND,
                "a kernel did not compile for " + hardware_.name + ":\n" +
                    query_text(clGetProgramBuildInfo, program, hardware_.id, CL_PROGRAM_BUILD_LOG));
  }
  check(status, "clBuildProgram");
}

}  // namespace rill::backend::opencl
