// Indices out of range, which kernels note on the device for the host to find later.
#pragma once

#include "core/storage.hpp"

namespace rill::core {

Ref<IndexFault> new_fault(const Context& context);
// For the result of a library primitive that may have raised the fault.
void add_fault(const Context& context, Storage& storage, Ref<IndexFault> fault);
// Waits for the work that could have raised the storage's faults, and fails if any was raised.
void check_faults(const Context& context, Storage& storage);
// Keeps the list short along a chain of results that the host never reads.
void limit_faults(const Context& context, Storage& storage);

}  // namespace rill::core
