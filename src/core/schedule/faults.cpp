#include "core/schedule/faults.hpp"

#include <unordered_set>

#include "core/base/error.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/transfer.hpp"

namespace rill::core {
namespace {

constexpr size_t kMaxOpenFaults = 64;
constexpr size_t kMaxUnreportedErrors = 256;

// A record of another stream would tie the two together.
Record take_record(const Context& context) {
  std::vector<Record>& abandoned = ledger_of(context.device()).abandoned;
  const auto suits = [&](const Record& record) {
    return record.storage->allocator == context.allocator &&
           (record.timeline == &context.stream->timeline() ||
            (record.timeline->stream() == nullptr &&
             record.storage->memory.hazards().has_completed()));
  };
  const auto spare = context.stream->capture() != nullptr
                         ? abandoned.rend()
                         : std::find_if(abandoned.rbegin(), abandoned.rend(), suits);
  if (spare == abandoned.rend()) {
    Record record{make_ref<Storage>(*context.allocator, int64_t{sizeof(FailedCheck)})};
    record.storage->is_record = true;
    return record;
  }
  Record record = std::exchange(*spare, abandoned.back());
  abandoned.pop_back();
  return record;
}

void look_at(const Context& context, Fault& fault) {
  const Record record = fault.record;
  if (!record.storage) return;
  FailedCheck failed{};
  read_bytes(context, *record.storage, 0, sizeof failed, &failed);
  // Another thread may have looked meanwhile.
  if (!std::exchange(fault.record, {}).storage) return;
  fault.in_open.unlink();
  const int64_t serial = serial_of(failed.ticket);
  if (serial < record.lowest_serial || serial > record.highest_serial) return;
  const std::optional<LateError> error = explain(failed);
  if (!error) return;
  if (fault.serials.contains(serial)) fault.error = error;
  std::vector<LateError>& found = ledger_of(context.device()).found;
  std::erase_if(found, is_reported);
  if (found.size() < kMaxUnreportedErrors) found.push_back(*error);
}

Fault& checks_of(Fault& fault) { return fault.skipped_by ? *fault.skipped_by : fault; }

// Of the faults that were raised, leaves the first that spoils the contents and the first that does
// not.
void settle(const Context& context, Storage& storage) {
  for (const Ref<Fault>& fault : std::vector(storage.faults)) look_at(context, checks_of(*fault));
  bool is_spoiled = false;
  bool was_skipped = false;
  std::erase_if(storage.faults, [&](const Ref<Fault>& fault) {
    return fault->is_cleared() ||
           (checks_of(*fault).error &&
            std::exchange(fault->skipped_by ? was_skipped : is_spoiled, true));
  });
}

}  // namespace

Ref<Fault> new_fault(const Context& context) {
  Capture* capture = context.stream->capture();
  if (capture != nullptr && capture->graph().fault) return capture->graph().fault;
  auto fault = make_ref<Fault>();
  fault->record = take_record(context);
  if (capture != nullptr) capture->graph().fault = fault;
  return fault;
}

Ref<Fault> skipped_write_fault(Ref<Fault> checks) {
  auto fault = make_ref<Fault>();
  fault->skipped_by = std::move(checks);
  return fault;
}

Ref<Fault> task_fault(std::shared_ptr<TaskOutcome> outcome) {
  auto fault = make_ref<Fault>();
  fault->tasks = std::move(outcome);
  return fault;
}

void add_fault(const Context& context, Storage& storage, Ref<Fault> fault) {
  if (Capture* capture = context.stream->capture()) return capture->add_fault(storage);
  fault->note_queued(context.stream->timeline());
  storage.faults.push_back(std::move(fault));
  limit_faults(context, storage);
}

void merge_faults(std::vector<Ref<Fault>>& faults, std::span<const Ref<Fault>> more) {
  // Nothing limits how many unfinished tasks there are behind an array.
  const bool are_many = std::min(faults.size(), more.size()) > kMaxOpenFaults;
  std::unordered_set<const Fault*> known;
  for (size_t i = 0; are_many && i < faults.size(); ++i) known.insert(faults[i].get());
  const auto earlier = std::ssize(faults);
  for (const Ref<Fault>& fault : more) {
    const bool is_known = are_many
                              ? known.contains(fault.get())
                              : std::count(faults.begin(), faults.begin() + earlier, fault) > 0;
    if (!is_known && !fault->is_cleared()) faults.push_back(fault);
  }
  // One failed task is enough to tell of.
  bool has_failure = false;
  std::erase_if(faults, [&](const Ref<Fault>& fault) {
    return fault->tasks && fault->tasks->has_failed() && std::exchange(has_failure, true);
  });
}

void limit_faults(const Context& context, Storage& storage) {
  if (storage.faults.size() <= kMaxOpenFaults || context.stream->capture() != nullptr) return;
  const size_t checks = std::ranges::count(storage.faults, nullptr, &Fault::tasks);
  if (checks > kMaxOpenFaults) settle(context, storage);
}

bool awaits_checks(const Storage& storage) {
  return std::ranges::any_of(storage.faults, [](const Ref<Fault>& fault) { return !fault->tasks; });
}

void check_faults(const Context& context, Storage& storage) {
  if (storage.faults.empty()) return;
  settle(context, storage);
  for (const Ref<Fault>& fault : storage.faults) {
    if (const auto& error = checks_of(*fault).error) report(*error, context.operation);
  }
}

void check_tasks(Device& device, std::span<const Ref<Fault>> faults) {
  for (const Ref<Fault>& fault : faults) {
    if (!fault->tasks || !fault->tasks->has_failed()) continue;
    device.raise_task_failure();
    throw Error(fault->tasks->failure());
  }
}

void collect_late_errors(Device& device, const Stream* only) {
  Ledger& ledger = ledger_of(device);
  const auto is_awaited = [&](const Record& record) {
    return only == nullptr || record.timeline == &only->timeline();
  };
  // If the wait is cut short, each of these abandons its record again.
  std::vector<Ref<Fault>> faults;
  std::erase_if(ledger.abandoned, [&](const Record& record) {
    if (is_awaited(record)) faults.emplace_back(new Fault)->record = record;
    return is_awaited(record);
  });
  for (Fault& fault : ledger.open) {
    if (is_awaited(fault.record)) faults.emplace_back(&fault);
  }
  for (const Ref<Fault>& fault : faults) {
    const Record& record = fault->record;
    if (!record.storage) continue;
    Stream* stream = record.timeline->stream();
    look_at({stream != nullptr ? stream : &device.own_stream(), record.storage->allocator}, *fault);
  }
}

void raise_late_errors(Device& device) {
  std::vector<LateError> errors = std::exchange(ledger_of(device).found, {});
  std::erase_if(errors, is_reported);
  if (errors.empty()) return;
  std::ranges::for_each(errors, mark_reported);
  report(std::ranges::min(errors, {}, &LateError::ticket), nullptr);
}

}  // namespace rill::core
