// Keeps the errors of values that nothing comes to compute with.
#pragma once

#include "core/graph/expression.hpp"

namespace rill::core {

// True if it has faults, or is pending on something that has or may raise one.
inline bool may_be_at_fault(const Storage& storage) {
  return storage.is_pending() ? storage.expression->may_fault : !storage.faults.empty();
}

// Gives a new result the faults of an input, if it was made without computing with that input.
void inherit_faults(const Context& context, Storage& result, const Array& input);

// Queues the dropped checks of the stream's device, so that a synchronisation finds their errors.
void run_dropped_checks(Stream& stream);
// Queues the check of a pending BOUND alone. The small result carries its fault.
Array run_check(const Context& context, const Expression& bound);

}  // namespace rill::core
