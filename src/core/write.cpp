#include "core/write.hpp"

#include "core/capture.hpp"
#include "core/evaluate.hpp"
#include "core/faults.hpp"
#include "core/fuser.hpp"
#include "core/steps.hpp"

// Each helper here returns true if it did some work. Work drops the lock, so the write is submitted
// only after a round of checks in which none was needed.
namespace rill::core {
namespace {

bool run_all(std::vector<Ref<Storage>> storages) {
  if (storages.empty()) return false;
  evaluate_together(std::move(storages));
  return true;
}

// A destination that is still pending runs, unless none of it would be left or read. One from
// before a capture must keep its contents until the replay.
bool realize(const Context& context, const Array& destination, bool replaces_all) {
  if (!destination.is_pending()) return false;
  const Storage& storage = *destination.storage;
  if (replaces_all && storage.readers.empty() && storage.capture == context.stream->capture()) {
    return false;
  }
  evaluate(destination);
  return true;
}

bool settle_faults(const Context& context, Storage& storage) {
  if (storage.faults.empty() || context.stream->capture() != nullptr) return false;
  const Ref<Storage> kept = &storage;
  check_faults(context, storage);
  return true;
}

bool verify_indices(const Context& context, const Fuser& fuser) {
  // Recorded work cannot wait for the host, so its destination carries the fault.
  if (context.stream->capture() != nullptr) return false;
  for (const Operand& operand : fuser.kernel().operands()) {
    if ((operand.flags & RILL_OPERAND_READ) != 0 && settle_faults(context, *operand.storage)) {
      return true;
    }
  }
  const auto bounds = fuser.unverified_bounds();
  for (const Ref<Storage>& bound : bounds) {
    if (!bound->is_pending()) continue;
    const Array indices = bound->expression->slots[0].array;
    const auto length = static_cast<int64_t>(bound->expression->slots[1].array.value.words[0]);
    const Array check = reduce_step(context, bound_step(context, indices, length, RILL_BOUND_RAISE),
                                    RILL_COMBINE_MAX, indices.rank());
    evaluate(check);
    check_faults(context, *check.storage);
    if (bound->is_pending()) bound->expression->is_verified = true;
  }
  return !bounds.empty();
}

// Moves an input of a write out of the write's way.
void set_aside(const Context& context, Array& input, const Array& destination) {
  if (!input.storage) return;
  if (input.storage == destination.storage || input.storage->escaped) {
    input = copy_step(context, input);
  }
  evaluate(input);
}

// After `a[:] = t`, with t computed from the old a, a holds the only copy of t.
bool can_redirect(const Array& value, const Array& destination) {
  return value.is_pending() && !destination.storage->escaped &&
         value.storage != destination.storage && value.shape() == destination.shape() &&
         value.layout.same_as(Layout::row_major(value.storage->expression->shape));
}

void redirect(const Context& context, Storage& storage, const Array& source) {
  auto step = std::make_unique<Expression>();
  step->dtype = source.dtype;
  step->shape = source.shape();
  step->slots.push_in_place(source);
  step->stream = context.stream;
  step->graph = {.steps = 1, .leaves = 1};
  attach(storage, std::move(step));
}

// True once the write is queued. `inputs` are the arrays that the target refers to.
bool try_write(const Context& context, const Target& target, std::initializer_list<Array*> inputs,
               bool is_private) {
  const Array& destination = target.destination;
  const Array& value = target.value;
  for (const Array* input : inputs) {
    if (input->storage) check_usable(*context.stream, *input->storage, true);
  }
  const bool is_scatter = target.offsets != nullptr;
  const bool replaces_all =
      !is_scatter && destination.covers_storage() && value.storage != destination.storage;
  if (realize(context, destination, replaces_all)) return false;

  const bool is_temporary = value.is_pending() && value.storage->references == 1;
  const bool is_spared = is_temporary || (!is_scatter && can_redirect(value, destination));
  Readers readers = find_readers(*destination.storage, is_scatter ? nullptr : &destination,
                                 is_spared ? value.storage.get() : nullptr);
  if (run_all(std::move(readers.held))) return false;

  Fuser fuser(context, target);
  if (run_all({fuser.prerequisites().begin(), fuser.prerequisites().end()})) return false;
  if (fuser.has_conflict()) {
    for (Array* input : inputs) set_aside(context, *input, destination);
    return false;
  }
  if ((!is_private && verify_indices(context, fuser)) || !fuser.try_submit()) return false;
  if (readers.includes_spared && !is_temporary && value.is_pending()) {
    redirect(context, *value.storage, destination);
  }
  limit_faults(context, *destination.storage);
  return true;
}

// A result that is still being put together loses nothing to a fault, and can carry it instead.
bool is_private(const Array& destination) { return !destination.storage->is_published; }

// The view of what is stored, and the value to store there.
Array unconjugated(const Context& context, Array destination, Array& value) {
  value.conjugated ^= std::exchange(destination.conjugated, false);
  if (value.conjugated || value.is_pending()) value = resolved(context, value);
  return destination;
}

}  // namespace

void assign(const Context& context, const Array& destination, Array value) {
  if (destination.size() == 0 || is_same_view(destination, value)) return;
  const Array stored = unconjugated(context, destination, value);
  while (!try_write(context, {stored, value}, {&value}, is_private(stored))) {
  }
}

void scatter(const Context& context, const Array& base, Array offsets, Array values, Array mask,
             int combiner) {
  if (base.size() == 0) return;
  const Array stored = unconjugated(context, base, values);
  const Target target{stored, values, &offsets, mask ? &mask : nullptr, combiner};
  while (!try_write(context, target, {&values, &offsets, &mask}, is_private(stored))) {
  }
}

void run_primitive(const Context& context, std::span<const Array* const> reads,
                   std::span<const Array* const> writes,
                   const std::function<rill_status(const rill_plugin_call&)>& enqueue) {
  Submission submission(context);
  for (const Array* read : reads) {
    if (read == nullptr) continue;
    evaluate(*read);
    submission.read(*read->storage);
  }
  for (const Array* write : writes) {
    if (write != nullptr) submission.write(*write->storage, write->covers_storage());
  }
  const auto needs_work = [&](const Array* write) {
    if (write == nullptr) return false;
    return realize(context, *write, write->covers_storage()) ||
           run_all(find_readers(*write->storage, write).held) ||
           (!is_private(*write) && std::any_of(reads.begin(), reads.end(), [&](const Array* read) {
             return read != nullptr && settle_faults(context, *read->storage);
           }));
  };
  while (std::any_of(writes.begin(), writes.end(), needs_work) || !submission.try_claim()) {
  }
  submission.run(enqueue);
}

void acquire(const Context& context, const Array& x) {
  Storage& storage = *x.storage;
  if (storage.bytes == 0) return;
  evaluate(storage);
  check_faults(context, storage);
  const Array bytes{x.storage, Layout::row_major({storage.bytes}), RILL_UINT8};
  run_primitive(context, {}, {&bytes}, [](const rill_plugin_call& /*call*/) { return RILL_OK; });
}

void escape(const Context& context, const Array& x) {
  refuse_capture(*context.stream, "lending an array's memory");
  evaluate(x);
  // Marked first, so that no other thread adds a reader that waits.
  const bool was_escaped = std::exchange(x.storage->escaped, true);
  try {
    acquire(context, x);
    context.device().raise_task_failure();
  } catch (...) {
    x.storage->escaped = was_escaped;
    throw;
  }
}

}  // namespace rill::core
