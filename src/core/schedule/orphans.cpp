#include "core/schedule/orphans.hpp"

#include <unordered_set>

#include "core/base/error.hpp"
#include "core/graph/expression.hpp"
#include "core/runtime/pool.hpp"
#include "core/schedule/evaluate.hpp"

namespace rill::core {
namespace {

// A few orphans are normal whatever their size: they are the temporaries of one formula.
constexpr int64_t kFreeOrphans = 4;
constexpr int64_t kFreeOrphanBytes = int64_t{64} << 20;

// Allocations pay for the looks at the orphans: so many bytes for each array that a look visits,
// past the first few.
constexpr int64_t kBytesPerVisit = 16384;
constexpr int64_t kFreeVisits = 32;
int64_t bytes_until_look = 0;

// Which orphans' readers to run.
struct Urgency {
  int64_t least_bytes;
  // An orphan is at least so many times larger than its readers' results.
  int64_t gain;
};
// Beyond any cast or comparison, whose result the call at hand may still fuse.
constexpr Urgency kAtCall = {kLargeReleaseBytes, 32};
constexpr Urgency kAtAllocation = {int64_t{256} << 10, 2};
constexpr Urgency kShortOfMemory = {0, 1};

using Steps = std::vector<Ref<Storage>>;

thread_local bool is_freeing_orphans = false;

class FreeingOrphans {
 public:
  FreeingOrphans() { is_freeing_orphans = true; }
  FreeingOrphans(const FreeingOrphans&) = delete;
  FreeingOrphans& operator=(const FreeingOrphans&) = delete;
  ~FreeingOrphans() { is_freeing_orphans = false; }
};

// Gives the oldest, which goes to the back.
Storage& rotate(Orphans& orphans) {
  Storage& oldest = *orphans.storages.begin();
  oldest.in_orphans.unlink();
  orphans.storages.push_back(oldest.in_orphans, oldest);
  return oldest;
}

bool has_too_many(const Device& device) {
  const Orphans& orphans = device.orphans;
  return (orphans.count > kFreeOrphans && orphans.bytes > kFreeOrphanBytes) ||
         (orphans.count > 1 && orphans.bytes > device.info().memory_bytes / 4);
}

// True if, after this allocation, there might be no room for the results that would free the
// orphans. How much a user's allocator has left is not known.
bool is_short_of_memory(const Allocator& allocator, int64_t bytes) {
  const Device& device = allocator.device();
  const int64_t ceiling = device.pool().ceiling();
  if (&allocator != &device.pool()) return device.orphans.bytes >= kAtAllocation.least_bytes;
  return has_too_many(device) ||
         device.memory_use.bytes + bytes + device.orphans.bytes > ceiling - ceiling / 8;
}

// The call at hand did not ask for these results. Whoever does will hear why they failed.
bool try_to_run(Steps steps) {
  const Because because(Cause::kMemory);
  try {
    evaluate_together(std::move(steps));
    return true;
  } catch (const Error& error) {
    const rill_status status = error.status();
    if (status != RILL_ERROR_OUT_OF_MEMORY && status != RILL_ERROR_UNSUPPORTED) throw;
    return false;
  }
}

bool are_within(const Steps& steps, int64_t most_bytes) {
  for (const Ref<Storage>& step : steps) {
    most_bytes -= step->bytes;
    if (most_bytes < 0 || step->capture != nullptr) return false;
  }
  return !steps.empty();
}

bool run_if_within(Steps steps, int64_t most_bytes) {
  return are_within(steps, most_bytes) && try_to_run(std::move(steps));
}

Steps without_repeats(Steps steps) {
  std::unordered_set<const Storage*> seen;
  std::erase_if(steps, [&](const Ref<Storage>& step) { return !seen.insert(step.get()).second; });
  return steps;
}

Steps direct_readers(const Storage& orphan) {
  Steps readers;
  for (const Input& input : orphan.readers) readers.emplace_back(input.reader);
  return without_repeats(std::move(readers));
}

bool run_readers(const Ref<Storage>& orphan, const Urgency& urgency) {
  // Something besides this function holds it, such as the submission that wants memory.
  if (orphan->references > orphan->reader_count + 1) return false;
  Steps readers = find_readers(*orphan, nullptr).held;
  bytes_until_look += kBytesPerVisit * std::ssize(readers);
  const auto is_wanted = [](const Ref<Storage>& step) { return step->expression->is_wanted; };
  const int64_t most_bytes = orphan->bytes / urgency.gain;
  const bool is_coming = std::ranges::any_of(readers, is_wanted);
  if (!is_coming) {
    if (!are_within(readers, most_bytes)) return false;
    if (try_to_run(readers)) return true;
  }
  // Their turn may be what needs the memory, but the steps on the way to them can go ahead.
  return urgency.gain == 1 && (run_if_within(direct_readers(*orphan), most_bytes) ||
                               (is_coming && run_if_within(std::move(readers), most_bytes)));
}

// One result may be larger than each orphan below it, and yet smaller than all of them.
bool run_all_readers(Device& device) {
  Steps readers;
  int64_t freed = 0;
  for (Storage& orphan : device.orphans.storages) {
    if (orphan.is_held()) continue;
    freed += orphan.bytes;
    const Steps own = find_readers(orphan, nullptr).held;
    readers.insert(readers.end(), own.begin(), own.end());
  }
  return run_if_within(without_repeats(std::move(readers)), freed);
}

bool look_at_orphans(Device& device, const Urgency& urgency) {
  Orphans& orphans = device.orphans;
  if (is_freeing_orphans || orphans.count == 0 || orphans.bytes < urgency.least_bytes) return false;
  const FreeingOrphans freeing;
  bytes_until_look = kBytesPerVisit * (orphans.count - kFreeVisits);
  bool has_run = false;
  // The list turns once, since holding all of its members would keep them from being freed.
  for (int64_t left = orphans.count; left > 0 && orphans.count > 0; --left) {
    Storage& oldest = rotate(orphans);
    if (oldest.bytes >= urgency.least_bytes) has_run |= run_readers(&oldest, urgency);
  }
  return has_run || (urgency.gain == 1 && run_all_readers(device));
}

}  // namespace

void limit_orphans(Device& device) {
  Orphans& orphans = device.orphans;
  if (has_large_release) {
    bytes_until_look = 0;
    look_at_orphans(device, kAtCall);
    has_large_release = false;
  }
  for (int64_t tries = orphans.count; tries > 0 && has_too_many(device); --tries) {
    if (!try_to_run(find_readers(rotate(orphans), nullptr).held)) return;
  }
}

Memory take_memory(Allocator& allocator, int64_t bytes, Stream& stream) {
  Device& device = allocator.device();
  if (device.orphans.count > 0 && (bytes_until_look -= bytes) < 0) {
    while (is_short_of_memory(allocator, bytes) && free_orphans(device)) {
    }
    look_at_orphans(device, kAtAllocation);
  }
  while (true) {
    try {
      return {allocator, bytes, stream};
    } catch (const Error& error) {
      if (error.status() != RILL_ERROR_OUT_OF_MEMORY || !free_orphans(device)) throw;
    }
  }
}

bool free_orphans(Device& device) { return look_at_orphans(device, kShortOfMemory); }

void refuse_wait_while_freeing_orphans() {
  if (is_freeing_orphans) fail(RILL_ERROR_UNSUPPORTED, "the array is in use");
}

}  // namespace rill::core
