#include "common/gpu/image/image_kernel.hpp"

#include <bit>
#include <vector>

#include "common/gpu/dialect.hpp"
#include "common/gpu/text.hpp"
#include "common/image_work.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

std::string image_constants() {
  std::string text;
#define RILL_DEFINE(name) text += fill("#define " #name " $0\n", {name});
  RILL_DEFINE(RILL_BEYOND_FILL)
  RILL_DEFINE(RILL_BEYOND_NEAREST)
  RILL_DEFINE(RILL_BEYOND_REFLECT)
  RILL_DEFINE(RILL_BEYOND_MIRROR)
  RILL_DEFINE(RILL_BEYOND_WRAP)
  RILL_DEFINE(RILL_OUTSIDE_FILLED)
  RILL_DEFINE(RILL_OUTSIDE_OVERLAPPED)
  RILL_DEFINE(RILL_COST_SQUARES)
  RILL_DEFINE(RILL_COST_SUM)
#undef RILL_DEFINE
  return text;
}

std::string image_kernel_source(const Traits& traits, const ImageKernel& kernel) {
  math::DeviceMath math(traits);
  if (traits.has_float64) math.type(RILL_FLOAT64);
  std::string source =
      math.definitions() + dialect_source(traits) + image_constants() +
      fill(
          "#define HAS_FLOAT64 $0\n#define GROUP $1\n#define GPU_UNROLL $2\n#define UNROLL_BY_8 "
          "$3\n",
          {traits.has_float64 ? 1 : 0, kernel.group, traits.is_cpu ? "" : "RILL_UNROLL",
           traits.is_cpu ? "" : "_Pragma(\"unroll 8\")"}) +
      fill("#define IS_OPENCL $0\n", {traits.dialect == Dialect::kOpenCl ? 1 : 0}) +
      embedded::kImageReals + kernel.macros;
  for (const char* text : kernel.texts) source += text;
  return source;
}

}  // namespace

int image_group_size(const Launcher& launcher, int wanted) {
  return static_cast<int>(
      std::bit_floor<unsigned>(std::min(wanted, launcher.traits().max_group_size)));
}

void launch_image_kernel(Launcher& launcher, const ImageKernel& kernel, int64_t groups,
                         std::initializer_list<void*> buffers,
                         std::span<const std::byte> parameters) {
  if (groups > INT32_MAX) {
    throw Error(RILL_ERROR_UNSUPPORTED, "the image needs more than 2^31 - 1 groups");
  }
  std::vector<void*> passed(buffers);
  std::ranges::replace(passed, nullptr, launcher.counters());
  const std::string key = fill("image $0 $1 $2", {kernel.name, kernel.group, kernel.macros});
  const std::function<std::string()> source = [&] {
    return image_kernel_source(launcher.traits(), kernel);
  };
  launcher.launch({key, source, groups, kernel.group, passed, parameters});
}

}  // namespace rill::backend::gpu
