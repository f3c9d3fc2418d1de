#include "common/gpu/sort/sort_kernel.hpp"

#include "common/dtype.hpp"
#include "common/gpu/dialect.hpp"
#include "common/infinity_bits.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

std::string define(const char* name, int value) {
  return std::string("#define ") + name + ' ' + std::to_string(value) + '\n';
}

std::string source_of(const SortKernel& kernel, const Traits& traits) {
  std::string source = math::DeviceMath(traits).definitions() + dialect_source(traits);
  source += define("KEY_BYTES", kernel.key_bytes) + define("GROUP", kernel.group_size);
  for (const auto& macro : kernel.macros) source += define(macro.name, macro.value);
  source += traits.is_cpu ? "#define GPU_UNROLL RILL_NO_UNROLL" : "#define GPU_UNROLL RILL_UNROLL";
  source += embedded::kSortKeys;
  for (const char* part : kernel.text) source += part;
  return source;
}

}  // namespace

KeyOrder::KeyOrder(const SortWork& sort) {
  const uint64_t top_bit = 1ULL << (8 * dtype_bytes(sort.dtype) - 1);
  const char kind = dtype_kind(sort.dtype);
  if (kind == 'i' || kind == 'f') sign = top_bit;
  if (kind == 'f') {
    float_sign = top_bit;
    infinity = infinity_bits(sort.dtype);
  }
  if (sort.descending != 0) reversal = top_bit | (top_bit - 1);
}

void launch_sort_kernel(Launcher& launcher, const SortKernel& kernel, int64_t groups,
                        std::initializer_list<void*> buffers,
                        std::span<const std::byte> parameters) {
  std::string key = kernel.name;
  const auto add = [&](int value) { key.append(" ").append(std::to_string(value)); };
  add(kernel.key_bytes);
  add(kernel.group_size);
  for (const auto& macro : kernel.macros) add(macro.value);
  const std::function<std::string()> source = [&] { return source_of(kernel, launcher.traits()); };
  launcher.launch({key, source, groups, kernel.group_size, buffers, parameters});
}

}  // namespace rill::backend::gpu
