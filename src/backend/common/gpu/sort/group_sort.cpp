// Short rows: a bitonic network over a tile in shared memory, which holds as many rows as fit once
// each is padded to a power of two. An item keeps 16 words in registers, so it runs up to four
// stages of the network between barriers. The network is not stable, so a word holds its key's
// position wherever a tie could be told apart.
#include <algorithm>
#include <bit>

#include "common/dtype.hpp"
#include "common/gpu/sort/sort.hpp"
#include "common/gpu/sort/sort_kernel.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kWordsPerItem = 16;
constexpr int kLargestGroup = 256;

struct Parameters {
  KeyOrder order;
  int64_t keys_at, sorted_at, indices_at, rows;
  uint32_t length, levels, wants_sorted, wants_indices;
};

int word_bytes(const SortWork& sort) {
  const int key_bytes = dtype_bytes(sort.dtype);
  return std::max(4, sort.indices.buffer != nullptr ? 2 * key_bytes : key_bytes);
}

int group_size(const Traits& traits, const SortWork& sort) {
  const int fitting = traits.shared_bytes / (kWordsPerItem * word_bytes(sort));
  const unsigned size = std::min({kLargestGroup, traits.max_group_size, fitting});
  return static_cast<int>(std::bit_floor(size));
}

}  // namespace

bool sorts_in_one_group(const Traits& traits, const SortWork& sort) {
  return sort.length <= int64_t{kWordsPerItem} * group_size(traits, sort);
}

void sort_in_groups(Launcher& launcher, const SortWork& sort) {
  const auto length = static_cast<uint32_t>(sort.length);
  const Parameters parameters = {.order = KeyOrder(sort),
                                 .keys_at = sort.keys.offset,
                                 .sorted_at = sort.sorted.offset,
                                 .indices_at = sort.indices.offset,
                                 .rows = sort.rows,
                                 .length = length,
                                 .levels = static_cast<uint32_t>(std::bit_width(length - 1)),
                                 .wants_sorted = sort.sorted.buffer != nullptr ? 1U : 0U,
                                 .wants_indices = sort.indices.buffer != nullptr ? 1U : 0U};
  const int size = group_size(launcher.traits(), sort);
  const SortKernel kernel = {.name = "sort in groups",
                             .text = {embedded::kGroupSortWords, embedded::kGroupSortNetwork},
                             .key_bytes = dtype_bytes(sort.dtype),
                             .group_size = size,
                             .macros = {{"WORD_BYTES", word_bytes(sort)}}};
  launch_sort_kernel(
      launcher, kernel, pieces_of(sort.rows, (kWordsPerItem * size) >> parameters.levels),
      {sort.keys.buffer, sort.sorted.buffer, sort.indices.buffer}, bytes_of(parameters));
}

}  // namespace rill::backend::gpu
