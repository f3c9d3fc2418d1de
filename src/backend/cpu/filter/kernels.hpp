// The vector loops of the filters. Result i combines input[i + offset] over a list of offsets.
// Each loop rounds its count up to whole blocks.
#pragma once

#include <cstdint>
#include <span>
#include <tuple>

#include "common/filtering.hpp"

namespace rill::backend::cpu {

inline constexpr int kFilterBlockBytes = 512;

using Offsets = std::span<const int64_t>;

template <class T>
struct SumKernels {
  // Adds to the results.
  void (*accumulate)(T* results, const T* input, Offsets offsets, const T* weights, int64_t count);
};

template <class Key>
struct RankKernels {
  void (*encode)(Key* values, int64_t count, const WindowKeys& keys);
  void (*decode)(Key* values, int64_t count, const WindowKeys& keys);
  // Lowers the results.
  void (*lower)(Key* results, const Key* input, Offsets offsets, int64_t count);
  // `wires` has a block for each offset.
  void (*select)(Key* results, const Key* input, Offsets offsets,
                 std::span<const Comparator> network, int64_t rank, Key* wires, int64_t count);
};

// These two keep to their count.
struct WidthKernels {
  void (*widen)(double* target, const float* source, int64_t count);
  void (*narrow)(float* target, const double* source, int64_t count);
};

using FilterKernels = std::tuple<WidthKernels, SumKernels<uint32_t>, SumKernels<uint64_t>,
                                 SumKernels<float>, SumKernels<double>, RankKernels<int8_t>,
                                 RankKernels<int16_t>, RankKernels<int32_t>, RankKernels<int64_t>>;

const FilterKernels& filter_kernels();

}  // namespace rill::backend::cpu
