// A fault is the chance that queued work fails. Storage carries the faults of the work behind its
// contents, and the host looks at them when it reads. A synchronisation looks at all the others.
#pragma once

#include "core/graph/storage.hpp"
#include "core/schedule/late_errors.hpp"
#include "core/schedule/task/task_outcome.hpp"

namespace rill::core {

// Room on the device for a FailedCheck. One that the host never looked at serves again, uncleared,
// so a ticket in it may be that of an earlier user.
struct Record {
  Ref<Storage> storage;
  Ref<Timeline> timeline;  // empty until a kernel has been given it
  int64_t lowest_serial = INT64_MAX;
  int64_t highest_serial = 0;
};

// It is of checks, of a skipped write or of tasks.
struct Fault {
  // For each check that may write to the record.
  void expect(int64_t ticket);
  // Once the work with those checks is queued.
  void note_queued(Timeline& timeline);
  // True once it is known that there is nothing to raise.
  bool is_cleared() const;

  int references = 0;

  Record record;  // empty once the host has looked at it
  SmallVector<int64_t, 2> serials;
  std::optional<LateError> error;
  Link<Fault> in_open;

  // A replay skips a write if these checks fail. The contents are sound, so that is raised once.
  Ref<Fault> skipped_by;

  // No write waits for these, so its destination carries them.
  std::shared_ptr<TaskOutcome> tasks;
};

Ref<Fault> new_fault(const Context& context);
Ref<Fault> skipped_write_fault(Ref<Fault> checks);
Ref<Fault> task_fault(std::shared_ptr<TaskOutcome> outcome);

// For the result of a library primitive that may have raised the fault.
void add_fault(const Context& context, Storage& storage, Ref<Fault> fault);
// Adds those of `more` that are neither cleared nor there already.
void merge_faults(std::vector<Ref<Fault>>& faults, std::span<const Ref<Fault>> more);
// Keeps the list short along a chain of results that the host never reads.
void limit_faults(const Context& context, Storage& storage);

// True if it has faults other than those of tasks.
bool awaits_checks(const Storage& storage);
// Waits for those, and fails if any was raised.
void check_faults(const Context& context, Storage& storage);
// Fails if a task among the faults is known to have failed.
void check_tasks(Device& device, std::span<const Ref<Fault>> faults);

// Waits for all the checks that were queued on the stream, or on any of the device's.
void collect_late_errors(Device& device, const Stream* only = nullptr);
// Fails with the first error that was found and never reported. That stands for the others too.
void raise_late_errors(Device& device);

}  // namespace rill::core
