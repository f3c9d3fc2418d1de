#include "opencl/compiler.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace rill::backend::opencl {
namespace {
constexpr const char* kPrelude = "#pragma OPENCL FP_CONTRACT OFF\n#line 1\n";

template <class Value>
void query_each(cl_program program, cl_program_info name, std::vector<Value>& values) {
  check(clGetProgramInfo(program, name, std::span(values).size_bytes(), values.data(), nullptr),
        "clGetProgramInfo");
}

// A program has a binary for each device of its context, and a user's context may have several.
std::string binary_of(cl_program program, cl_device_id id) {
  const auto count = query<cl_uint>(clGetProgramInfo, program, CL_PROGRAM_NUM_DEVICES);
  std::vector<cl_device_id> ids(count);
  std::vector<size_t> sizes(count);
  query_each(program, CL_PROGRAM_DEVICES, ids);
  query_each(program, CL_PROGRAM_BINARY_SIZES, sizes);
  std::vector<std::string> binaries(count);
  std::vector<char*> targets(count);
  for (cl_uint i = 0; i < count; ++i) {
    binaries[i].resize(sizes[i]);
    targets[i] = binaries[i].data();
  }
  query_each(program, CL_PROGRAM_BINARIES, targets);
  return std::move(binaries.at(std::find(ids.begin(), ids.end(), id) - ids.begin()));
}

}  // namespace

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
  return binary_of(program.get(), hardware_.id);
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

// PoCL has a cache of its own, and may abort if two processes write one program to it at once.
bool ClCompiler::needs_turns() const {
  return query_text(clGetPlatformInfo, hardware_.platform, CL_PLATFORM_NAME) ==
         "Portable Computing Language";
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
