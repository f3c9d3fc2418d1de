#include <algorithm>
#include <array>

#include "common/dtype.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/sort/sort.hpp"
#include "common/gpu/sort/sort_kernel.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kDigits = 256;  // and items in a group
constexpr int kMostKeysPerItem = 8;
// Enough spans that the last wave of groups is a small part of a pass.
constexpr int kSpansPerUnit = 128;
// Fewer, since most of the counts that each span writes are then zero.
constexpr int kSplitSpansPerUnit = 24;
// So few counts are cheaper for each group to add up than to scan in a kernel of their own.
constexpr int kMostUnscannedSpans = 16;
constexpr int64_t kMostTilesPerSpan = 1 << 18;  // a span is counted in 32 bits

struct PassParameters {
  KeyOrder order;
  int64_t keys_at, sorted_at, positions_at, moved_at, length, span_length;
  uint32_t spans, shift, is_scanned, is_last, wants_sorted, unused;
};

// Passes alternate between two arrays, and the last one writes the first of them.
using ArrayPair = std::array<Span, 2>;

class RadixSort {
 public:
  RadixSort(Launcher& launcher, const SortWork& sort, const Pivots& pivots)
      : launcher_(launcher),
        sort_(sort),
        pivots_(pivots),
        key_bytes_(dtype_bytes(sort.dtype)),
        passes_(pivots.count > 0 ? 1 : key_bytes_),
        index_bytes_(sort.length <= UINT32_MAX ? 4 : 8),
        with_indices_(sort.indices.buffer != nullptr),
        keys_per_item_(fitting_keys_per_item()),
        parameters_{.order = KeyOrder(sort), .length = sort.length} {
    cut_into_spans();
  }

  void allocate(const Workspace& workspace) {
    const int64_t count = sort_.rows * sort_.length;
    counts_ = workspace.allocate(groups() * kDigits * index_bytes_);
    keys_[0] = sort_.sorted;
    // Until the last pass, the int64 result has room for narrower positions.
    positions_[0] = {sort_.indices.buffer, sort_.indices.offset * (8 / index_bytes_)};
    if (passes_ == 1) return;
    keys_[1].buffer = workspace.allocate(count * key_bytes_);
    if (keys_[0].buffer == nullptr && key_bytes_ > 2) {
      keys_[0] = {workspace.allocate(count * key_bytes_), 0};
    }
    if (with_indices_) positions_[1].buffer = workspace.allocate(count * index_bytes_);
  }

  void run() {
    Span keys = sort_.keys;
    Span positions = {};
    for (int pass = 0; pass < passes_; ++pass) {
      const int later_passes = passes_ - 1 - pass;
      const Span sorted = later_passes == 0 ? sort_.sorted : keys_.at(later_passes % 2);
      const Span moved = positions_.at(later_passes % 2);
      parameters_.keys_at = keys.offset;
      parameters_.sorted_at = sorted.offset;
      parameters_.positions_at = positions.offset;
      parameters_.moved_at = moved.offset;
      parameters_.shift = 8 * pass;
      parameters_.is_last = later_passes == 0 ? 1 : 0;
      parameters_.wants_sorted = sorted.buffer != nullptr ? 1 : 0;
      count(keys.buffer);
      scatter(
          {keys.buffer, sorted.buffer, positions.buffer, moved.buffer, counts_, pivots_.buffer});
      keys = sorted;
      positions = moved;
    }
  }

 private:
  int fitting_keys_per_item() const {
    const Traits& traits = launcher_.traits();
    const int table_bytes = (has_warps(traits) ? 1 : 2) * (kDigits / 32) * kDigits * 4;
    const int tile_bytes = traits.shared_bytes - table_bytes - 3 * kDigits * index_bytes_;
    const int keys = tile_bytes / (kDigits * (key_bytes_ + (with_indices_ ? index_bytes_ : 0)));
    if (keys < 1 || traits.max_group_size < kDigits) {
      throw Error(RILL_ERROR_UNSUPPORTED,
                  "sorting rows of " + std::to_string(sort_.length) +
                      " needs groups of 256 with 32768 bytes of local memory; the device has " +
                      std::to_string(traits.max_group_size) + " with " +
                      std::to_string(traits.shared_bytes));
    }
    return std::min(keys, kMostKeysPerItem);
  }

  void cut_into_spans() {
    const int64_t tile = int64_t{keys_per_item_} * kDigits;
    const int64_t per_unit = pivots_.count > 0 ? kSplitSpansPerUnit : kSpansPerUnit;
    const int64_t wanted = pieces_of(per_unit * launcher_.traits().compute_units, sort_.rows);
    const int64_t tiles = pieces_of(pieces_of(sort_.length, tile), wanted);
    parameters_.span_length = std::min(tiles, kMostTilesPerSpan) * tile;
    parameters_.spans = pieces_of(sort_.length, parameters_.span_length);
    parameters_.is_scanned = parameters_.spans > kMostUnscannedSpans ? 1 : 0;
  }

  int64_t groups() const { return sort_.rows * parameters_.spans; }

  void count(void* keys) {
    const SortKernel::Macro index = {"INDEX_BYTES", index_bytes_};
    launch_sort_kernel(launcher_,
                       {"radix count",
                        {embedded::kRadixCommon, embedded::kRadixCount},
                        key_bytes_,
                        kDigits,
                        {index, {"PIVOTS", pivots_.count}}},
                       groups(), {keys, counts_, pivots_.buffer}, bytes_of(parameters_));
    if (parameters_.is_scanned == 0) return;
    const int any_key_bytes = 4;
    launch_sort_kernel(launcher_,
                       {"radix scan",
                        {embedded::kRadixCommon, embedded::kRadixScan},
                        any_key_bytes,
                        kDigits,
                        {index, {"PIVOTS", 0}}},
                       sort_.rows * kDigits, {counts_}, bytes_of(parameters_));
  }

  void scatter(std::initializer_list<void*> buffers) {
    const SortKernel kernel = {.name = "radix scatter",
                               .text = {embedded::kRadixCommon, embedded::kRadixScatter},
                               .key_bytes = key_bytes_,
                               .group_size = kDigits,
                               .macros = {{"INDEX_BYTES", index_bytes_},
                                          {"WITH_INDICES", with_indices_ ? 1 : 0},
                                          {"KEYS", keys_per_item_},
                                          {"PIVOTS", pivots_.count}}};
    launch_sort_kernel(launcher_, kernel, groups(), buffers, bytes_of(parameters_));
  }

  Launcher& launcher_;
  const SortWork& sort_;
  Pivots pivots_;
  int key_bytes_;
  int passes_;
  int index_bytes_;
  bool with_indices_;
  int keys_per_item_;
  PassParameters parameters_;
  void* counts_ = nullptr;
  ArrayPair keys_{};
  ArrayPair positions_{};
};

}  // namespace

void sort_by_radix(Launcher& launcher, const SortWork& sort, const Workspace& workspace) {
  RadixSort radix_sort(launcher, sort, {});
  radix_sort.allocate(workspace);
  radix_sort.run();
}

void split_at_pivots(Launcher& launcher, const SortWork& sort, const Pivots& pivots,
                     const Workspace& workspace) {
  RadixSort radix_sort(launcher, sort, pivots);
  radix_sort.allocate(workspace);
  radix_sort.run();
}

}  // namespace rill::backend::gpu
