#include "core/graph/kept_positions.hpp"

#include <utility>

namespace rill::core {
namespace {

struct KeptPositions {
  Storage* mask = nullptr;
  Array positions;
  uint64_t searches = 0;
};

// Never destroyed, so that arrays alive at exit call no driver.
KeptPositions& latest_positions() {
  static auto* const kept = new KeptPositions;
  return *kept;
}

}  // namespace

[[gnu::noinline]] void Storage::forget_positions() {
  has_kept_positions = false;
  latest_positions().mask = nullptr;
  latest_positions().positions = {};
}

Array kept_positions(const Array& mask, const std::function<Array()>& find) {
  KeptPositions& kept = latest_positions();
  if (kept.mask == mask.storage.get() && kept.positions) return kept.positions;
  if (kept.mask != nullptr) kept.mask->forget_positions();
  kept.mask = mask.storage.get();
  kept.mask->has_kept_positions = true;
  const uint64_t search = ++kept.searches;
  Array positions = find();
  // Meanwhile another thread may have written the mask, or used another.
  if (kept.mask != nullptr && kept.searches == search) kept.positions = positions;
  return positions;
}

}  // namespace rill::core
