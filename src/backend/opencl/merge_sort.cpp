// Boost.Compute's public sorts make buffers of their own, and know no order for NaN.
#include "opencl/merge_sort.hpp"

#include "common/dtype.hpp"
#include "common/gpu/sort/sort.hpp"
#include "common/gpu/sort/sort_kernel.hpp"
#include "embedded/opencl_kernels.hpp"

namespace rill::backend::opencl {
namespace {

// Always the same, since a driver may compile a kernel again for each size of launch.
constexpr int kShares = 256;
constexpr int kFirstRun = 16;
// A longer row would take over twenty passes, where the radix sort takes eight at most.
constexpr int64_t kLongestRow = 1 << 24;

struct MergeParameters {
  gpu::KeyOrder order;
  int64_t keys_at, sorted_at, indices_at, length, share, run;
};

struct Pairs {
  Pairs(const SortWork& sort, const Workspace& workspace)
      : keys(workspace.allocate(sort.length * dtype_bytes(sort.dtype))),
        positions(workspace.allocate(sort.length * 4)) {}

  void* keys;
  void* positions;
};

}  // namespace

bool suits_merge_sort(const gpu::Traits& traits, const SortWork& sort) {
  // Narrower keys take only one or two radix passes.
  return traits.is_cpu && sort.rows == 1 && dtype_bytes(sort.dtype) >= 4 &&
         sort.length <= kLongestRow && !gpu::sorts_in_one_group(traits, sort);
}

void merge_sort(gpu::Launcher& launcher, const SortWork& sort, const Workspace& workspace) {
  Pairs from(sort, workspace);
  Pairs to(sort, workspace);
  const int64_t share = gpu::pieces_of(sort.length, kShares * kFirstRun) * kFirstRun;
  for (int64_t run = 0;; run = std::max<int64_t>(2 * run, kFirstRun)) {
    const MergeParameters parameters = {gpu::KeyOrder(sort),
                                        sort.keys.offset,
                                        sort.sorted.offset,
                                        sort.indices.offset,
                                        sort.length,
                                        share,
                                        run};
    gpu::launch_sort_kernel(launcher,
                            {"merge sort",
                             {embedded::kMergeSort},
                             dtype_bytes(sort.dtype),
                             1,
                             {{"FIRST_RUN", kFirstRun}}},
                            kShares,
                            {sort.keys.buffer, from.keys, from.positions, to.keys, to.positions,
                             sort.sorted.buffer, sort.indices.buffer},
                            gpu::bytes_of(parameters));
    if (run >= sort.length) return;
    std::swap(from, to);
  }
}

}  // namespace rill::backend::opencl
