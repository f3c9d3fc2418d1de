// How faults pass from work to its results, and how the host looks at them. It does so when it
// reads an array, and a synchronisation looks at all the others.
#pragma once

#include "core/graph/fault.hpp"

namespace rill::core {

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
