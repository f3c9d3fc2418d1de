#include "cuda/sort/radix_sort.hpp"

#include <algorithm>

#include "common/dtype.hpp"
#include "common/gpu/sort/sort_kernel.hpp"
#include "cuda/memory.hpp"
#include "cuda/sort/radix_job.hpp"

// radix_kernels.cu, compiled.
extern "C" const unsigned long long rill_radix_image[];

namespace rill::backend::cuda {
namespace {

constexpr int64_t kProgressBytes = 256;
static_assert(sizeof(RadixProgress) <= kProgressBytes);

// What follows from a sort's type and size.
struct Shape {
  explicit Shape(const SortWork& sort)
      : key_bytes(dtype_bytes(sort.dtype)),
        position_bytes(sort.length < kWideRowLength ? 4 : 8),
        with_indices(sort.indices.buffer != nullptr),
        tiles_per_row(gpu::pieces_of(
            sort.length,
            int64_t{kScatterThreads} * scatter_items(key_bytes, position_bytes, with_indices))),
        row_count_bytes(sort.rows * key_bytes * kDigitCount * position_bytes),
        zeroed_bytes(kProgressBytes + row_count_bytes +
                     sort.rows * tiles_per_row * kDigitCount * position_bytes) {}

  int key_bytes;
  int position_bytes;
  bool with_indices;
  int64_t tiles_per_row;
  int64_t row_count_bytes;
  int64_t zeroed_bytes;
};

// Only the last pass writes indices, and it reads from buffers [1]. Until then their memory serves
// as buffers [0]: for positions, and for keys that are not wanted, if both fit.
void assign_buffers(RadixJob& job, const SortWork& sort, const Shape& shape,
                    const Workspace& workspace) {
  const int64_t count = sort.rows * sort.length;
  job.key_buffers[0] = element_at(sort.sorted.buffer, sort.sorted.offset, shape.key_bytes);
  job.position_buffers[0] = job.indices;
  if (!job.wants_keys) {
    job.key_buffers[0] = shape.key_bytes + shape.position_bytes <= int{sizeof(int64_t)}
                             ? element_at(job.indices, count, shape.position_bytes)
                             : workspace.allocate(count * shape.key_bytes);
  }
  if (shape.key_bytes == 1) return;  // one pass
  job.key_buffers[1] = workspace.allocate(count * shape.key_bytes);
  if (shape.with_indices)
    job.position_buffers[1] = workspace.allocate(count * shape.position_bytes);
}

RadixJob make_job(const SortWork& sort, const Shape& shape, const Workspace& workspace) {
  RadixJob job{};
  job.keys = element_at(sort.keys.buffer, sort.keys.offset, shape.key_bytes);
  job.indices =
      static_cast<int64_t*>(element_at(sort.indices.buffer, sort.indices.offset, sizeof(int64_t)));
  job.length = sort.length;
  const gpu::KeyOrder order(sort);
  job.flip = order.sign ^ order.reversal;
  job.infinity = order.infinity;
  job.wants_keys = sort.sorted.buffer != nullptr;
  assign_buffers(job, sort, shape, workspace);
  auto* zeroed = static_cast<char*>(workspace.allocate(shape.zeroed_bytes));
  job.progress = reinterpret_cast<RadixProgress*>(zeroed);
  job.row_counts = zeroed + kProgressBytes;
  job.tile_counts = zeroed + kProgressBytes + shape.row_count_bytes;
  return job;
}

// Enough to fill the device, and to keep each block's counts within 32 bits.
int64_t counting_blocks_per_row(const SortWork& sort, int compute_units) {
  const int64_t wanted = std::max(gpu::pieces_of(int64_t{compute_units} * 16, sort.rows),
                                  gpu::pieces_of(sort.length, kWideRowLength));
  return std::min(wanted, gpu::pieces_of(sort.length, int64_t{kCountThreads} * kCountItems));
}

void launch(CUfunction kernel, CUstream stream, int64_t rows, int threads, RadixJob job) {
  void* argument = &job;
  check(driver().cuLaunchKernel(kernel, rows * job.blocks_per_row, 1, 1, threads, 1, 1, 0, stream,
                                &argument, nullptr),
        "launch a sort");
}

}  // namespace

CUfunction RadixSort::kernel(const std::string& name) {
  const std::lock_guard lock(mutex_);
  if (const auto found = kernels_.find(name); found != kernels_.end()) return found->second;
  if (module_ == nullptr) {
    CUmodule module = nullptr;
    check(driver().cuModuleLoadData(&module, rill_radix_image), "load the sort kernels");
    module_ = module;
  }
  CUfunction function = nullptr;
  check(driver().cuModuleGetFunction(&function, module_, name.c_str()), "load a sort kernel");
  return kernels_[name] = function;
}

void RadixSort::sort(CUstream stream, const SortWork& sort, const Workspace& workspace) {
  const Shape shape(sort);
  const std::string suffix = (dtype_kind(sort.dtype) == 'f' ? "f" : "i") +
                             std::to_string(shape.key_bytes) + "_" +
                             std::to_string(shape.position_bytes);
  CUfunction count = kernel("rill_count_" + suffix);
  CUfunction scatter = kernel((shape.with_indices ? "rill_argsort_" : "rill_sort_") + suffix);
  RadixJob job = make_job(sort, shape, workspace);

  check(driver().cuMemsetD32Async(device_address(job.progress), 0, shape.zeroed_bytes / 4, stream),
        "prepare a sort");
  job.blocks_per_row = counting_blocks_per_row(sort, compute_units_);
  launch(count, stream, sort.rows, kCountThreads, job);
  job.blocks_per_row = shape.tiles_per_row;
  for (job.pass = 0; job.pass < shape.key_bytes; ++job.pass) {
    launch(scatter, stream, sort.rows, kScatterThreads, job);
  }
}

}  // namespace rill::backend::cuda
