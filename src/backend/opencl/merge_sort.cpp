// boost::compute::stable_sort_by_key makes buffers of its own and knows no order for NaN. So this
// runs its stages itself, on ordered unsigned keys in the call's workspace.
#include "opencl/merge_sort.hpp"

#include <bit>
#include <boost/compute/algorithm/detail/merge_sort_on_cpu.hpp>
#include <boost/compute/functional/operator.hpp>
#include <boost/compute/utility/program_cache.hpp>
#include <map>

#include "common/dtype.hpp"
#include "common/gpu/sort/sort.hpp"
#include "common/gpu/sort/sort_kernel.hpp"
#include "embedded/opencl_kernels.hpp"

namespace rill::backend::opencl {
namespace {

namespace compute = boost::compute;

constexpr int kGroupSize = 64;
constexpr size_t kFirstRun = 32;
// Boost.Compute sizes its launches in float32, which counts exactly up to here.
constexpr int64_t kLongestRow = 1 << 24;

struct Parameters {
  gpu::KeyOrder order;
  int64_t keys_at, sorted_at, indices_at, length, is_sorted;
};

class Pairs {
 public:
  Pairs(const Workspace& workspace, int64_t count)
      : keys_(static_cast<cl_mem>(workspace.allocate(count * 8))),
        positions_(static_cast<cl_mem>(workspace.allocate(count * 4))) {}

  compute::buffer_iterator<cl_ulong> keys() const { return {keys_, 0}; }
  compute::buffer_iterator<cl_uint> positions() const { return {positions_, 0}; }

  void convert(ClStream& stream, const SortWork& sort, int64_t count, bool is_sorted) const {
    const Parameters parameters = {gpu::KeyOrder(sort), sort.keys.offset, sort.sorted.offset,
                                   sort.indices.offset, sort.length,      is_sorted ? 1 : 0};
    gpu::launch_sort_kernel(
        stream, {"merge pairs", {embedded::kMergePairs}, dtype_bytes(sort.dtype), kGroupSize, {}},
        count / kGroupSize,
        {sort.keys.buffer, keys_.get(), positions_.get(), sort.sorted.buffer, sort.indices.buffer},
        gpu::bytes_of(parameters));
  }

 private:
  compute::buffer keys_;
  compute::buffer positions_;
};

// Boost.Compute's programs are in a static cache with no lock. Holding on to them keeps that
// cache's destructor from calling the driver.
struct Library {
  std::mutex mutex;
  std::map<compute::program_cache*, boost::shared_ptr<compute::program_cache>> held;
};

// Leaves the result in `pairs`.
void sort_pairs(cl_command_queue native_queue, Pairs& pairs, Pairs& spare, size_t count) {
  static auto* const library = new Library;
  const std::lock_guard lock(library->mutex);
  compute::command_queue queue(native_queue);
  const auto programs = compute::program_cache::get_global_cache(queue.get_context());
  library->held.emplace(programs.get(), programs);

  const compute::less<cl_ulong> less;
  compute::detail::block_insertion_sort(pairs.keys(), pairs.positions(), less, count, kFirstRun,
                                        true, queue);
  for (size_t run = kFirstRun; run < count; run *= 2) {
    compute::detail::merge_blocks(pairs.keys(), pairs.positions(), spare.keys(), spare.positions(),
                                  less, count, run, true, queue);
    std::swap(pairs, spare);
  }
}

}  // namespace

bool suits_merge_sort(const gpu::Traits& traits, const SortWork& sort) {
  // Narrower keys take only one or two radix passes.
  return traits.is_cpu && sort.rows == 1 && dtype_bytes(sort.dtype) >= 4 &&
         sort.length <= kLongestRow && !gpu::sorts_in_one_group(traits, sort);
}

void merge_sort(ClStream& stream, const SortWork& sort, const Workspace& workspace) {
  // A driver may compile a kernel again for each launch size; powers of two keep those few.
  const auto count =
      static_cast<int64_t>(std::bit_ceil(std::max<uint64_t>(sort.length, kGroupSize)));
  Pairs pairs(workspace, count);
  Pairs spare(workspace, count);
  pairs.convert(stream, sort, count, false);
  try {
    sort_pairs(stream.queue(), pairs, spare, count);
  } catch (const compute::opencl_error& error) {
    fail(error.error_code(), "Boost.Compute's merge sort");
  }
  ++stream.device().counters().kernels_launched;
  pairs.convert(stream, sort, count, true);
}

}  // namespace rill::backend::opencl
