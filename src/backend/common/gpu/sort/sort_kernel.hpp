// What the sorting kernels share. Keys move as raw bits and are compared through order(), which
// takes the type and the direction as arguments, so only a key's width picks a kernel.
#pragma once

#include <initializer_list>

#include "common/gpu/launcher.hpp"
#include "common/primitives.hpp"

namespace rill::backend::gpu {

// `Order` in kernels.
struct KeyOrder {
  explicit KeyOrder(const SortWork& sort);

  uint64_t float_sign = 0;    // the sign bit, for a floating type
  uint64_t sign = 0;          // the sign bit, for any signed type
  uint64_t infinity = ~0ULL;  // a larger magnitude is a NaN
  uint64_t reversal = 0;      // all of a key's bits, for a descending sort
};

// One kernel's text and the macros that it is compiled with. The text may use Key, its register
// type Bits, Order, order(), and GPU_UNROLL before a loop that a CPU would only compile slower.
struct SortKernel {
  struct Macro {
    const char* name;
    int value;
  };

  const char* name;  // one per `text`
  std::initializer_list<const char*> text;
  int key_bytes;
  int group_size;  // GROUP
  std::initializer_list<Macro> macros;
};

void launch_sort_kernel(Launcher& launcher, const SortKernel& kernel, int64_t groups,
                        std::initializer_list<void*> buffers,
                        std::span<const std::byte> parameters);

template <class Parameters>
std::span<const std::byte> bytes_of(const Parameters& parameters) {
  return std::as_bytes(std::span(&parameters, 1));
}

constexpr int64_t pieces_of(int64_t total, int64_t piece) { return (total + piece - 1) / piece; }

}  // namespace rill::backend::gpu
