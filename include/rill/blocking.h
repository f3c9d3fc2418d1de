/* For language runtimes with a lock or signals of their own. Any call may block: to compile, to run
 * a kernel, to wait for a device or for another thread, or to run one of the user's callbacks. */
#ifndef RILL_BLOCKING_H
#define RILL_BLOCKING_H

#include <rill/types.h>

/* They run on the calling thread, with none of Rill's locks held. */
typedef struct rill_blocking_hooks {
  uint64_t size; /* sizeof(rill_blocking_hooks) */
  void* context;
  /* Both or neither. They come before and after whatever may block, and `leave` gets what `enter`
   * returned. Pairs nest when a callback runs. They must not call Rill. */
  void* (*enter)(void* context);
  void (*leave)(void* context, void* entered);
  /* Optional. Asked about every 20 ms, between `enter` and `leave`, while a call synchronises or
   * waits to read an array. True ends the call with RILL_ERROR_INTERRUPTED; the work goes on. */
  bool (*is_interrupted)(void* context);
} rill_blocking_hooks;

/* Sets the hooks of this thread's calls, by copy. NULL removes them. */
RILL_API rill_status rill_set_thread_blocking_hooks(const rill_blocking_hooks* hooks);

/* Sets, by copy, the hooks that surround a fork's wait for queued tasks, on whichever thread forks.
 * A runtime whose lock those tasks need lets go of it there. `is_interrupted` is not used. */
RILL_API rill_status rill_set_fork_blocking_hooks(const rill_blocking_hooks* hooks);

#endif
