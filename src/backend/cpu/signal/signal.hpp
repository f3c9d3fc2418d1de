#pragma once

#include "common/signal_work.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const RecurrenceWork& recurrence);
void run_recurrence(const RecurrenceWork& recurrence, void* workspace);

void run_polyphase(const PolyphaseWork& polyphase);

}  // namespace rill::backend::cpu
