#include "core/evaluate.hpp"

#include "core/capture.hpp"
#include "core/error.hpp"
#include "core/faults.hpp"
#include "core/fuser.hpp"

namespace rill::core {
namespace {

// A few orphans are normal whatever their size: they are the temporaries of one formula.
constexpr int64_t kFreeOrphans = 4;
constexpr int64_t kFreeOrphanBytes = int64_t{64} << 20;

void evaluate_with(Storage& root, std::span<const Ref<Storage>> siblings) {
  if (root.is_symbolic) check_unusual(*root.expression->stream, root, true);
  SmallVector<Ref<Storage>, 8> stack = {&root};
  while (!stack.empty()) {
    if (!stack.back()->is_pending()) {
      stack.pop_back();
      continue;
    }
    Storage& storage = *stack.back();
    const Expression& step = *storage.expression;
    const Context context{step.stream, storage.allocator};
    const Array whole{&storage, Layout::row_major(step.shape), step.dtype};
    const Target target{whole, whole};
    Fuser fuser(context, target, &storage == &root ? siblings : siblings.first(0));
    const std::span<const Ref<Storage>> first = fuser.prerequisites();
    for (auto next = first.rbegin(); next != first.rend(); ++next) {
      (*next)->expression->is_wanted = true;
      stack.push_back(*next);
    }
    if (first.empty() && fuser.try_submit()) limit_faults(context, storage);
  }
}

bool has_too_many(const Device& device) {
  const Orphans& orphans = device.orphans;
  return (orphans.count > kFreeOrphans && orphans.bytes > kFreeOrphanBytes) ||
         (orphans.count > 1 && orphans.bytes > device.info().memory_bytes / 4);
}

}  // namespace

void evaluate(Storage& storage) { evaluate_with(storage, {}); }

void evaluate_together(std::vector<Ref<Storage>> storages) {
  for (const Ref<Storage>& storage : storages) {
    if (storage->is_pending()) storage->expression->is_wanted = true;
  }
  // Newest first: its kernel stores the older ones that it computes on the way.
  std::reverse(storages.begin(), storages.end());
  for (size_t i = 0; i < storages.size(); ++i) {
    evaluate_with(*storages[i], std::span(storages).subspan(i + 1));
  }
}

void evaluate_pending(Stream& stream) {
  // A step that only another stream's steps read is this stream's work all the same.
  const auto is_needed = [&](const Storage& storage) {
    if (storage.is_held()) return true;
    for (const Input& input : storage.readers) {
      if (input.reader->expression->stream != &stream) return true;
    }
    return false;
  };
  std::vector<Ref<Storage>> needed;
  for (Storage& storage : stream.pending) {
    if (is_needed(storage)) needed.emplace_back(&storage);
  }
  evaluate_together(std::move(needed));
}

Readers find_readers(Storage& storage, const Array* region, const Storage* spared) {
  Readers found;
  if (storage.readers.empty()) return found;
  const uint64_t walk = begin_walk();
  SmallVector<Storage*, 16> stack;
  const auto reach = [&](const Input& input) {
    if (std::exchange(input.reader->expression->walk, walk) != walk) stack.push_back(input.reader);
  };
  for (const Input& input : storage.readers) {
    if (region == nullptr || input.is_indexed || may_overlap(input.array, *region)) reach(input);
  }
  for (int i = 0; i < stack.size(); ++i) {
    Storage* reader = stack[i];
    if (reader == spared) {
      found.includes_spared = true;
    } else if (reader->is_held()) {
      found.held.emplace_back(reader);
    } else {
      for (const Input& input : reader->readers) reach(input);
    }
  }
  return found;
}

void limit_orphans(Device& device) {
  for (int64_t tries = device.orphans.count; tries > 0 && has_too_many(device); --tries) {
    // It goes to the back, in case something else is about to hold it.
    Storage& oldest = *device.orphans.storages.begin();
    oldest.in_orphans.unlink();
    device.orphans.storages.push_back(oldest.in_orphans, oldest);
    evaluate_together(find_readers(oldest, nullptr).held);
  }
}

}  // namespace rill::core
