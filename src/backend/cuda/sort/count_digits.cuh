// The radix sort's first step: one read of the keys counts the digits of every pass, row by row.
#pragma once

#include "cuda/sort/key_order.cuh"

namespace rill::backend::cuda {

template <class Order, class Position>
__device__ void count_digits(const RadixJob& job) {
  using Key = typename Order::Key;
  constexpr int kPasses = sizeof(Key);
  constexpr int kTile = kCountThreads * kCountItems;
  __shared__ uint32_t counts[kPasses][kDigitCount];
  for (int pass = 0; pass < kPasses; ++pass) counts[pass][threadIdx.x] = 0;
  __syncthreads();

  const auto count = [&](Key key) {
#pragma unroll
    for (int pass = 0; pass < kPasses; ++pass) {
      atomicAdd(&counts[pass][digit_of<Order>(key, job, pass)], 1U);
    }
  };
  const int64_t row = blockIdx.x / job.blocks_per_row;
  const Key* keys = static_cast<const Key*>(job.keys) + row * job.length;
  int64_t start = int64_t{blockIdx.x % job.blocks_per_row} * kTile;
  for (; start + kTile <= job.length; start += int64_t{job.blocks_per_row} * kTile) {
    const Key* own = keys + start + threadIdx.x;
    Key loaded[kCountItems];
#pragma unroll
    for (int item = 0; item < kCountItems; ++item) loaded[item] = own[item * kCountThreads];
#pragma unroll
    for (int item = 0; item < kCountItems; ++item) count(loaded[item]);
  }
#pragma unroll 1
  for (int64_t at = start + threadIdx.x; at < job.length; at += kCountThreads) count(keys[at]);
  __syncthreads();

  Position* row_counts = static_cast<Position*>(job.row_counts) + row * kPasses * kDigitCount;
  const Key first = keys[0];
  uint32_t varying_bytes = 0;
  for (int pass = 0; pass < kPasses; ++pass) {
    const Position found = counts[pass][threadIdx.x];
    if (found > 0) atomicAdd(&row_counts[pass * kDigitCount + threadIdx.x], found);
    if (__syncthreads_or(found > 0 && threadIdx.x != digit_of<Order>(first, job, pass))) {
      varying_bytes |= 1U << pass;
    }
  }
  if (threadIdx.x == 0) atomicOr(&job.progress->varying_bytes, varying_bytes);
}

}  // namespace rill::backend::cuda
