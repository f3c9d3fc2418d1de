#include "core/graph/storage.hpp"

#include "core/graph/expression.hpp"
#include "core/graph/fault.hpp"

namespace rill::core {

Storage::Storage(Allocator& allocator, int64_t bytes) : allocator(&allocator), bytes(bytes) {}

Storage::~Storage() {
  forget_contents();
  leave_orphans();
  if (capture != nullptr) capture->forget(*this);
  if (ties && memory) ties->free_after_borrowers(device(), std::move(memory));
}

void Storage::leave_orphans() {
  if (in_orphans.linked()) {
    in_orphans.unlink();
    --device().orphans.count;
    device().orphans.bytes -= bytes;
  }
}

[[gnu::flatten, gnu::noinline]] void let_go(Storage& storage) {
  if (storage.bytes >= kLargeReleaseBytes) has_large_release = true;
  if (storage.references > 0) {
    if (storage.memory && !storage.in_orphans.linked()) {
      Orphans& orphans = storage.device().orphans;
      orphans.storages.push_back(storage.in_orphans, storage);
      ++orphans.count;
      orphans.bytes += storage.bytes;
    }
    return;
  }
  if (storage.is_pending() && storage.expression->ticket != 0 && keep_dropped_check(storage))
    return;
  // Freeing an expression releases its inputs, so a chain is freed in a loop, not by recursion.
  static Storage* to_free = nullptr;
  static bool is_freeing = false;
  storage.next_to_free = std::exchange(to_free, &storage);
  if (std::exchange(is_freeing, true)) return;
  while (to_free != nullptr) delete std::exchange(to_free, to_free->next_to_free);
  is_freeing = false;
}

}  // namespace rill::core
