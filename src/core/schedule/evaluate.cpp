#include "core/schedule/evaluate.hpp"

#include "core/base/error.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/faults.hpp"
#include "core/schedule/fuser.hpp"
#include "core/schedule/unused_inputs.hpp"

namespace rill::core {
namespace {

// Past this, a write runs all readers once instead of asking each, every time, if it is affected.
constexpr int kMaxSparedReaders = 64;

// Marks a step as wanted, until it has run or the attempt has failed.
class Wanted {
 public:
  explicit Wanted(Ref<Storage> storage) : storage_(std::move(storage)) { mark(true); }
  Wanted(Wanted&&) = default;
  ~Wanted() { mark(false); }

  Storage& operator*() const { return *storage_; }

 private:
  void mark(bool is_wanted) const {
    if (storage_ && storage_->is_pending()) storage_->expression->is_wanted = is_wanted;
  }

  Ref<Storage> storage_;
};

void evaluate_with(Storage& root, std::span<const Ref<Storage>> siblings) {
  if (root.is_symbolic) check_unusual(*root.expression->stream, root, true);
  SmallVector<Wanted, 8> stack;
  stack.push_back(Wanted(&root));
  while (!stack.empty()) {
    Storage& storage = *stack.back();
    if (!storage.is_pending()) {
      stack.pop_back();
      continue;
    }
    const Expression& step = *storage.expression;
    const Context context{step.stream, storage.allocator};
    const Array whole{&storage, Layout::row_major(step.shape), step.dtype};
    const Target target{whole, whole};
    Fuser fuser(context, target, &storage == &root ? siblings : siblings.first(0));
    const std::span<const Ref<Storage>> first = fuser.prerequisites();
    for (auto next = first.rbegin(); next != first.rend(); ++next) stack.push_back(Wanted(*next));
    if (first.empty() && fuser.try_submit()) limit_faults(context, storage);
  }
}

}  // namespace

void evaluate(Storage& storage) { evaluate_with(storage, {}); }

void evaluate_if_urgent(const Array& array) {
  const Expression* step = array.is_pending() ? array.storage->expression.get() : nullptr;
  if (step == nullptr || !(step->is_urgent || step->holds_small_reduction)) return;
  const Because because(Cause::kReduction);
  evaluate(array);
}

void evaluate_together(std::vector<Ref<Storage>> storages) {
  const std::vector<Wanted> wanted(storages.begin(), storages.end());
  // Newest first: its kernel stores the older ones that it computes on the way.
  std::reverse(storages.begin(), storages.end());
  for (size_t i = 0; i < storages.size(); ++i) {
    evaluate_with(*storages[i], std::span(storages).subspan(i + 1));
  }
}

void evaluate_pending(Stream& stream) {
  const Because because(Cause::kSynchronization);
  if (has_dropped_checks) run_dropped_checks(stream);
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
  const bool takes_all = region == nullptr || storage.reader_count > kMaxSparedReaders;
  for (const Input& input : storage.readers) {
    if (takes_all || input.is_indexed || may_overlap(input.array, *region)) reach(input);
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

}  // namespace rill::core
