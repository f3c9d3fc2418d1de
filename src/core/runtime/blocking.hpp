// The thread's blocking hooks, and the waits that they can cut short.
#pragma once

#include <rill/blocking.h>

namespace rill::core {

class Event;
class Memory;
class Stream;

rill_blocking_hooks& blocking_hooks();
// Run the hooks, unlocked. Pairs nest.
void enter_blocking() noexcept;
void leave_blocking() noexcept;

// These come before a wait that is safe to give up. If the thread has an `is_interrupted` hook,
// they return once the work is done, or fail with RILL_ERROR_INTERRUPTED. If not, they do nothing.
void allow_interruption(const Event& event);
void allow_interruption(Stream& stream);
// For the stream and for whatever writes `memory`, which the stream is about to read.
void allow_interruption(Stream& stream, Memory& memory);

}  // namespace rill::core
