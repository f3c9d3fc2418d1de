/* Generated from spec/ by tools/generate. Do not edit. */
/* For language runtimes with a lock or signals of their own. Any call may block: to compile, to
 * run a kernel, to wait for a device or for another thread, or to run one of the user's
 * callbacks. */
#ifndef RILL_BLOCKING_H
#define RILL_BLOCKING_H

#include <rill/types.h>

/* Functions that run on the calling thread, with none of Rill's locks held. Give both `enter`
 * and `leave` or neither. Those two must not call Rill, and their pairs nest when a callback
 * runs. */
typedef struct rill_blocking_hooks {
  /* `sizeof(rill_blocking_hooks)`. */
  uint64_t size;
  /* It is passed to each hook. */
  void* context;
  /* It comes before whatever may block. */
  void* (*enter)(void* context);
  /* It comes afterwards, and gets what `enter` returned. */
  void (*leave)(void* context, void* entered);
  /* It is asked about every 20 ms, between `enter` and `leave`, while a call synchronises or
   * waits to read an array. True ends the call with `RILL_ERROR_INTERRUPTED`, and the work goes
   * on. It may be NULL. */
  bool (*is_interrupted)(void* context);
} rill_blocking_hooks;

/* Sets the hooks of this thread's calls.
 *
 * hooks: The hooks, which are copied. NULL removes them. */
RILL_API rill_status rill_set_thread_blocking_hooks(const rill_blocking_hooks* hooks);

/* Sets the hooks that surround a fork's wait for queued tasks, on whichever thread forks. A
 * runtime whose lock those tasks need lets go of it there. `is_interrupted` is not used.
 *
 * hooks: The hooks, which are copied. NULL removes them. */
RILL_API rill_status rill_set_fork_blocking_hooks(const rill_blocking_hooks* hooks);

#endif
