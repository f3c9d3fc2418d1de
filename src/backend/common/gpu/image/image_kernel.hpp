// Puts together and launches the kernels of splines and distances.
#pragma once

#include <initializer_list>

#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

struct ImageKernel {
  const char* name;
  int group;
  std::string macros;
  std::initializer_list<const char*> texts;  // which the name stands for
};

// The greatest power of two up to `wanted` that the device allows.
int image_group_size(const Launcher& launcher, int wanted);

// A buffer that is NULL must go unused.
void launch_image_kernel(Launcher& launcher, const ImageKernel& kernel, int64_t groups,
                         std::initializer_list<void*> buffers,
                         std::span<const std::byte> parameters);

template <class Parameters>
std::span<const std::byte> parameter_bytes(const Parameters& parameters) {
  return std::as_bytes(std::span(&parameters, 1));
}

}  // namespace rill::backend::gpu
