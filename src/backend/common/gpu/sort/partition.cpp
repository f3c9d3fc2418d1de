// Radix selection: passes that only read find the key at each place, and one pass moves the keys.
#include <algorithm>

#include "common/dtype.hpp"
#include "common/gpu/scratch.hpp"
#include "common/gpu/sort/sort.hpp"
#include "common/gpu/sort/sort_kernel.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kSelectingItems = 256;  // one for each value of a byte
constexpr int kSelectedPerItem = 8;
constexpr int kSelectingGroupsPerUnit = 16;
constexpr int kPivotBytes = 24;

struct SelectParameters {
  KeyOrder order;
  int64_t keys_at, places_at, places_stride, length;
  uint32_t place_count, spans, shift, unused;
};

}  // namespace

void partition(Launcher& launcher, const PartitionWork& work, const Workspace& workspace) {
  if (work.length > INT32_MAX || launcher.traits().max_group_size < kSelectingItems) {
    return sort(launcher, work, workspace);
  }
  const int key_bytes = dtype_bytes(work.dtype);
  const auto slots = static_cast<int>(std::bit_ceil<uint64_t>(work.place_count));
  const Pivots pivots = {workspace.allocate(work.rows * slots * kPivotBytes), slots};
  const int64_t tally_bytes = work.rows * (slots * kSelectingItems + 2) * 4;
  void* tallies = workspace.allocate(tally_bytes);
  clear_scratch(launcher, tallies, tally_bytes);

  const int64_t spans = std::min(
      pieces_of(work.length, int64_t{kSelectingItems} * kSelectedPerItem),
      pieces_of(int64_t{kSelectingGroupsPerUnit} * launcher.traits().compute_units, work.rows));
  SelectParameters parameters = {.order = KeyOrder(work),
                                 .keys_at = work.keys.offset,
                                 .places_at = work.places.offset,
                                 .places_stride = work.shares_places ? 0 : work.place_count,
                                 .length = work.length,
                                 .place_count = static_cast<uint32_t>(work.place_count),
                                 .spans = static_cast<uint32_t>(spans)};
  for (int byte = key_bytes - 1; byte >= 0; --byte) {
    parameters.shift = 8 * byte;
    const SortKernel count = {
        .name = "select count",
        .text = {embedded::kRadixCommon, embedded::kSelectCommon, embedded::kSelectCount},
        .key_bytes = key_bytes,
        .group_size = kSelectingItems,
        .macros = {{"INDEX_BYTES", 4},
                   {"PIVOTS", slots},
                   {"KEYS", kSelectedPerItem},
                   {"IS_FIRST", byte == key_bytes - 1 ? 1 : 0}}};
    launch_sort_kernel(launcher, count, work.rows * spans,
                       {work.keys.buffer, pivots.buffer, tallies}, bytes_of(parameters));
    const SortKernel narrow = {
        .name = "select narrow",
        .text = {embedded::kRadixCommon, embedded::kSelectCommon, embedded::kSelectNarrow},
        .key_bytes = key_bytes,
        .group_size = kSelectingItems,
        .macros = {{"INDEX_BYTES", 4}, {"PIVOTS", slots}}};
    launch_sort_kernel(launcher, narrow, work.rows,
                       {work.keys.buffer, work.places.buffer, pivots.buffer, tallies},
                       bytes_of(parameters));
  }
  split_at_pivots(launcher, work, pivots, workspace);
}

}  // namespace rill::backend::gpu
