// Moves elements between layouts.
#pragma once

#include <rill/types.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "cpu/program/kernels/kernels.hpp"

namespace rill::backend::cpu {

// Strides count elements.
struct CopyAxis {
  int64_t length;
  int64_t to;
  int64_t from;
};

struct CopyShape {
  int rank = 0;
  std::array<CopyAxis, RILL_MAX_RANK> axes;  // the fastest is last
};

// Reorders the axes of `shape` as it sees fit.
void copy_box(std::byte* to, const std::byte* from, CopyShape& shape, int element_bytes);

// Repeats the element at `block` to fill kUniformBytes.
void make_uniform(std::byte* block, int element_bytes);

// Writes past the caches. Call finish_streaming() before another thread may read.
// Prefetches as many bytes from `upcoming`, unless that is null.
void stream_bytes(std::byte* to, Source from, int64_t bytes, const std::byte* upcoming);
void finish_streaming();

}  // namespace rill::backend::cpu
