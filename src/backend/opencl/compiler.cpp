#include "opencl/compiler.hpp"

#include <algorithm>
#include <vector>

#include "common/gpu/compile_error.hpp"

namespace rill::backend::opencl {
namespace {
constexpr const char* kPrelude = "#pragma OPENCL FP_CONTRACT OFF\n#line 1\n";

// A program has a binary for each device of its context, and a user's context may have several.
// Boost.Compute's own calls for binaries and builds take no device.
std::string binary_of(const compute::program& program, cl_device_id id) {
  const auto ids = program.get_info<std::vector<cl_device_id>>(CL_PROGRAM_DEVICES);
  std::vector<std::string> binaries;
  for (const size_t size : program.get_info<std::vector<size_t>>(CL_PROGRAM_BINARY_SIZES)) {
    binaries.emplace_back(size, '\0');
  }
  std::vector<char*> targets(binaries.size());
  std::ranges::transform(binaries, targets.begin(), [](std::string& text) { return text.data(); });
  check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, std::span(targets).size_bytes(),
                         targets.data(), nullptr),
        "clGetProgramInfo");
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
ClCompiler::ClCompiler(const Hardware& hardware, compute::context context)
    : hardware_(hardware), context_(std::move(context)), options_("-cl-std=CL1.2 -w") {
  if (hardware.rounds_division) options_ += " -cl-fp32-correctly-rounded-divide-sqrt";
}

std::string ClCompiler::identity() const {
  return "opencl\n" + hardware_.name + "\n" + hardware_.driver + "\n" +
         compute::platform(hardware_.platform).version() + "\n" +
         compute::device(hardware_.id).version() + "\n" + options_ + "\n" + kPrelude;
}

std::string ClCompiler::compile(const std::string& source) {
  return checked("compiling a kernel", [&] {
    const auto program = compute::program::create_with_source(kPrelude + source, context_);
    build(program);
    return binary_of(program, hardware_.id);
  });
}

void* ClCompiler::load(const std::string& binary) {
  const size_t size = binary.size();
  const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
  cl_int status = CL_SUCCESS;
  const compute::program program(
      clCreateProgramWithBinary(context_, 1, &hardware_.id, &size, &bytes, nullptr, &status),
      false);
  check(status, "clCreateProgramWithBinary");
  return checked("loading a kernel", [&] {
    build(program);
    return new Kernel(compute::kernel(program, "rill_kernel"));
  });
}

// PoCL has a cache of its own, and may abort if two processes write one program to it at once.
bool ClCompiler::needs_turns() const {
  return compute::platform(hardware_.platform).name() == "Portable Computing Language";
}

void ClCompiler::build(const compute::program& program) const {
  const cl_int status =
      clBuildProgram(program, 1, &hardware_.id, options_.c_str(), nullptr, nullptr);
  if (status == CL_BUILD_PROGRAM_FAILURE) {
    throw gpu::CompileError("a kernel did not compile for " + hardware_.name,
                            trimmed(program.get_build_info<std::string>(
                                CL_PROGRAM_BUILD_LOG, compute::device(hardware_.id))));
  }
  check(status, "clBuildProgram");
}

}  // namespace rill::backend::opencl
