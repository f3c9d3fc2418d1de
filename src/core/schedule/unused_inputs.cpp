#include "core/schedule/unused_inputs.hpp"

#include "core/base/error.hpp"
#include "core/base/log.hpp"
#include "core/runtime/lock.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/faults.hpp"
#include "core/schedule/steps.hpp"

namespace rill::core {
namespace {

// What could make some contents wrong.
class Suspects {
 public:
  explicit Suspects(Storage& root) {
    const uint64_t walk = begin_walk();
    SmallVector<Storage*, 16> stack = {&root};
    while (!stack.empty()) {
      const Storage& storage = *stack.back();
      stack.pop_back();
      if (!storage.is_pending()) {
        merge_faults(faults_, storage.faults);
        continue;
      }
      Expression& step = *storage.expression;
      if (!step.may_fault || std::exchange(step.walk, walk) == walk) continue;
      if (may_raise(step)) pending_serials_.push_back(serial_of(step.ticket));
      for (const Input& input : step.inputs()) {
        if (input.array.storage) stack.push_back(input.array.storage.get());
      }
    }
  }

  bool includes(const Suspects& other) const {
    std::vector<Ref<Fault>> both = faults_;
    merge_faults(both, other.faults_);
    return both.size() <= faults_.size() &&
           std::ranges::all_of(other.pending_serials_, [&](int64_t serial) { return has(serial); });
  }

 private:
  bool has(int64_t serial) const {
    return pending_serials_.contains(serial) ||
           std::ranges::any_of(
               faults_, [&](const Ref<Fault>& fault) { return fault->serials.contains(serial); });
  }

  std::vector<Ref<Fault>> faults_;
  SmallVector<int64_t, 4> pending_serials_;
};

}  // namespace

void inherit_faults(const Context& context, Storage& result, const Array& input) {
  Storage& source = *input.storage;
  if (source.is_symbolic) return;
  const auto reads_source = [&](const Input& slot) { return slot.array.storage == &source; };
  if (result.is_pending() && std::ranges::any_of(result.expression->inputs(), reads_source)) return;
  if (Suspects(result).includes(Suspects(source))) return;
  evaluate(source);
  evaluate(result);
  merge_faults(result.faults, source.faults);
  limit_faults(context, result);
}

void run_dropped_checks(Stream& stream) {
  if (is_in_callback()) return;
  // Only its own thread may add to a capture.
  const auto must_stay = [&](const Ref<Storage>& storage) {
    if (!storage->is_pending()) return false;
    const Stream& own = *storage->expression->stream;
    return &own.device() != &stream.device() || (own.capture() != nullptr && &own != &stream);
  };
  std::vector<Ref<Storage>>& all = dropped_checks();
  const auto first = std::stable_partition(all.begin(), all.end(), must_stay);
  const std::vector<Ref<Storage>> checks(first, all.end());
  all.erase(first, all.end());
  has_dropped_checks = !all.empty();
  for (const Ref<Storage>& check : checks) {
    if (!check->is_pending()) continue;
    try {
      run_check({check->expression->stream, check->allocator}, *check->expression);
    } catch (const Error& error) {
      // The call at hand has nothing to do with them.
      log(RILL_LOG_WARNING, "the indices of a dropped result stay unchecked: ", error.what());
    }
  }
}

Array run_check(const Context& context, const Expression& bound) {
  const Array indices = bound.slots[0].array;
  const auto length = static_cast<int64_t>(bound.slots[1].array.value.words[0]);
  const Array positions = bound_step(context, indices, length, RILL_BOUND_RAISE, bound.ticket);
  Array check = reduce_step(context, positions, RILL_COMBINE_MAX, indices.rank());
  evaluate(check);
  return check;
}

}  // namespace rill::core
