#include "common/math/device_math.hpp"

#include <gtest/gtest.h>
#include <rill/program.h>

#include <array>
#include <string>
#include <utility>

#include "common/error.hpp"
#include "every_expression.hpp"

#ifdef RILL_HAS_NVRTC
#include <nvrtc.h>
#endif
#ifdef RILL_HAS_OPENCL
#include <CL/cl.h>
#endif

namespace rill::backend::math {
namespace {

constexpr gpu::Traits kWithoutDoubles = {.dialect = gpu::Dialect::kOpenCl, .has_float64 = false};

TEST(DeviceMath, DefinesOnlyWhatIsUsed) {
  DeviceMath math({});
  math.apply(RILL_OP_sqrt, RILL_COMPLEX64, std::array<std::string, 1>{"x"});
  const std::string source = math.definitions();
  EXPECT_NE(source.find("complex_sqrt_f32"), std::string::npos);
  EXPECT_EQ(source.find("complex_exp"), std::string::npos);
  EXPECT_EQ(source.find("f64"), std::string::npos);
}

TEST(DeviceMath, DefinesOnlyTheSpecialFunctionsThatAreUsed) {
  DeviceMath math({});
  math.apply(RILL_OP_evaluate_j0, RILL_FLOAT64, std::array<std::string, 1>{"x"});
  const std::string source = math.definitions();
  EXPECT_NE(source.find("fit_j0_f64"), std::string::npos);
  EXPECT_EQ(source.find("fit_j1"), std::string::npos);
  EXPECT_EQ(source.find("gamma"), std::string::npos);
}

TEST(DeviceMath, KeepsDoublesFromADeviceWithout) {
  EXPECT_EQ(every_expression(kWithoutDoubles).find("f64"), std::string::npos);
  EXPECT_THROW(DeviceMath(kWithoutDoubles).type(RILL_COMPLEX128), Error);
}

TEST(DeviceMath, EverythingCompilesAsCuda) {
#ifdef RILL_HAS_NVRTC
  // Only float32 has other code before compute capability 8.0.
  constexpr gpu::Traits kTuring = {.is_nvidia = true, .compute_capability = 75};
  constexpr gpu::Traits kHopper = {.is_nvidia = true, .compute_capability = 90};
  for (const auto& [source, architecture] :
       {std::pair{every_expression(kTuring, RILL_FLOAT32), "sm_75"},
        {every_expression(kHopper), "sm_90"},
        {every_special_function(kHopper), "compute_90"}}) {
    const std::string target = std::string("--gpu-architecture=") + architecture;
    const std::array options = {target.c_str(), "--fmad=false"};
    nvrtcProgram program = nullptr;
    ASSERT_EQ(nvrtcCreateProgram(&program, source.c_str(), "every.cu", 0, nullptr, nullptr),
              NVRTC_SUCCESS);
    const nvrtcResult status = nvrtcCompileProgram(program, options.size(), options.data());
    size_t size = 0;
    nvrtcGetProgramLogSize(program, &size);
    std::string log(size, '\0');
    nvrtcGetProgramLog(program, log.data());
    EXPECT_EQ(status, NVRTC_SUCCESS) << log;
    nvrtcDestroyProgram(&program);
  }
#else
  GTEST_SKIP() << "built without the CUDA toolkit";
#endif
}

TEST(DeviceMath, EverythingCompilesAsOpenCl) {
#ifdef RILL_HAS_OPENCL
  cl_platform_id platform = nullptr;
  cl_device_id device = nullptr;
  if (clGetPlatformIDs(1, &platform, nullptr) != CL_SUCCESS ||
      clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr) != CL_SUCCESS) {
    GTEST_SKIP() << "no OpenCL device";
  }
  cl_device_fp_config doubles = 0;
  clGetDeviceInfo(device, CL_DEVICE_DOUBLE_FP_CONFIG, sizeof doubles, &doubles, nullptr);
  const gpu::Traits traits = {.dialect = gpu::Dialect::kOpenCl, .has_float64 = doubles != 0};
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  const auto compile = [&](const std::string& source, const char* options) {
    const char* text = source.c_str();
    cl_program program = clCreateProgramWithSource(context, 1, &text, nullptr, nullptr);
    const cl_int status = clBuildProgram(program, 1, &device, options, nullptr, nullptr);
    size_t size = 0;
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
    std::string log(size, '\0');
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr);
    EXPECT_EQ(status, CL_SUCCESS) << log;
    clReleaseProgram(program);
  };
  compile(every_expression(traits), "-cl-std=CL1.2");
  if (traits.has_float64) compile(every_special_function(traits), "-cl-std=CL1.2 -cl-opt-disable");
  clReleaseContext(context);
#else
  GTEST_SKIP() << "built without OpenCL";
#endif
}

}  // namespace
}  // namespace rill::backend::math
