#include "core/schedule/sightings.hpp"

#include <cstring>

#include "core/graph/expression.hpp"
#include "core/schedule/extremes.hpp"
#include "core/schedule/steps.hpp"
#include "core/schedule/transfer.hpp"

namespace rill::core {
namespace {

constexpr int64_t kWindowBytes = 4096;
constexpr int64_t kNearBytes = kWindowBytes / 8;
// Finding the extremes costs as much as this many checks, and one more for each so many bytes.
constexpr int kChecksBeforeExtremes = 4;
constexpr int64_t kBytesPerCheck = int64_t{1} << 20;

// NULL where the host may remember nothing.
std::shared_ptr<Sightings> sightings_of(const Context& context, Storage& storage) {
  if (storage.is_pending() || !storage.changes_only_in_sight() || !storage.faults.empty() ||
      storage.is_unfilled || storage.capture != nullptr || context.stream->capture() != nullptr) {
    return nullptr;
  }
  // A write under way has already forgotten what there was.
  if (!storage.sightings && storage.claims >= 0) storage.sightings = std::make_shared<Sightings>();
  return storage.sightings;
}

// The array in memory whose integers these are.
const Array& before_conversions(const Array& indices) {
  const Array* source = &indices;
  while (source->is_pending()) {
    const Expression& step = *source->storage->expression;
    if (step.kind != kCopyStep && step.kind != RILL_INSTRUCTION_CAST) break;
    source = &step.slots[0].array;
  }
  return *source;
}

}  // namespace

bool try_read_nearby(const Context& context, const Array& x, void* host) {
  Storage& storage = *x.storage;
  const int bytes = size_of(x.dtype);
  if (storage.bytes == bytes || context.device().has(RILL_DEVICE_HOST_MEMORY)) return false;
  const std::shared_ptr<Sightings> seen = sightings_of(context, storage);
  if (!seen) return false;
  const int64_t offset = x.layout.offset * bytes;
  const int64_t previous = std::exchange(seen->last_read, offset);
  const int64_t start = offset / kWindowBytes * kWindowBytes;
  if (seen->window.empty() || seen->window_start != start) {
    if (previous < 0 || std::abs(offset - previous) > kNearBytes) return false;
    std::vector<std::byte> window(std::min(kWindowBytes, storage.bytes - start));
    read_bytes(context, storage, start, std::ssize(window), window.data());
    seen->window = std::move(window);
    seen->window_start = start;
  }
  std::memcpy(host, &seen->window[offset - start], bytes);
  return true;
}

void note_index_check(const Context& context, const Array& indices) {
  const Array source = before_conversions(indices);
  if (!source.storage || !is_integer(source.dtype) || source.dtype == RILL_UINT64) return;
  Storage& storage = *source.storage;
  const std::shared_ptr<Sightings> seen = sightings_of(context, storage);
  if (!seen || ++seen->index_checks != kChecksBeforeExtremes + storage.bytes / kBytesPerCheck)
    return;
  const Array whole{&storage, Layout::row_major({storage.bytes / size_of(source.dtype)}),
                    source.dtype};
  const auto extreme = [&](int combiner) {
    int64_t value = 0;
    download(context, cast_step(context, reduce_step(context, whole, combiner, 1), RILL_INT64),
             &value);
    return value;
  };
  // They do not count as reached, so that a bad index is reported alike before and after.
  const Extremes extremes{extreme(RILL_COMBINE_MIN), extreme(RILL_COMBINE_MAX), false};
  // Meanwhile another thread may have written it.
  if (storage.sightings == seen) note_extremes(whole, extremes);
}

}  // namespace rill::core
