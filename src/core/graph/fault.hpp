// A fault is the chance that queued work fails. Storage carries the faults of the work behind its
// contents.
#pragma once

#include "core/graph/late_errors.hpp"
#include "core/graph/storage.hpp"
#include "core/graph/task_outcome.hpp"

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

// All that a device's next synchronisation has to answer for.
struct Ledger {
  List<Fault> open;
  // Of faults that nothing carries any longer.
  std::vector<Record> abandoned;
  std::vector<LateError> found;
};

Ledger& ledger_of(const Device& device);

}  // namespace rill::core
