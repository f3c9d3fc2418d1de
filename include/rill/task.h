/* Tasks: the user's own CUDA, OpenCL or host code, ordered by the arrays that it declares. */
#ifndef RILL_TASK_H
#define RILL_TASK_H

#include <rill/types.h>

typedef int32_t rill_task_access;
enum {
  RILL_TASK_READ = 1,
  RILL_TASK_WRITE = 2, /* sets every element, and reads none that it has not set */
  RILL_TASK_UPDATE = 3
};

typedef struct rill_task_argument {
  rill_array array;
  rill_task_access access;
  int32_t reserved; /* must be 0 */
} rill_task_argument;

/* Element (i, j) is number offset + i * strides[0] + j * strides[1] of the buffer. */
typedef struct rill_task_array {
  void* buffer; /* a device pointer, a cl_mem or a host pointer; NULL if there are no elements */
  int64_t offset;
  const int64_t* shape;
  const int64_t* strides;
  int32_t rank;
  rill_dtype dtype;
} rill_task_array;

/* What a callback works with. Valid until it returns; the buffers, for the work that it queues. */
typedef struct rill_task_frame {
  uint64_t size;
  void* native_stream;           /* a cudaStream_t or cl_command_queue; NULL for host code */
  const rill_task_array* arrays; /* one for each argument, in their order */
  int32_t count;
  int32_t reserved;
  void* workspace; /* a buffer of workspace_bytes, or NULL if that is 0 */
  int64_t workspace_bytes;
} rill_task_frame;

typedef int32_t rill_task_flags;
enum {
  /* `run` is host code on any device. Where the device has memory of its own, it works on row-major
   * copies in pinned memory, and may call neither the driver nor Rill, but for rill_task_set_error.
   */
  RILL_TASK_HOST = 1
};

typedef struct rill_task {
  uint64_t size;    /* sizeof(rill_task) */
  const char* name; /* for messages, the trace and the task graph */
  const rill_task_argument* arguments;
  int32_t count;
  rill_task_flags flags;
  int64_t workspace_bytes; /* from the call's allocator */
  /* Returns 0 for success. Device code is called within rill_task_submit and queues its work on the
   * native stream. Host code, which is all code on the CPU, runs on another thread, in stream
   * order. A Rill call that would queue work or wait for it is refused inside. */
  int32_t (*run)(void* context, const rill_task_frame* frame);
  /* Optional. Called once, after the task's work has ended, and not if rill_task_submit fails. It
   * runs as the callbacks of memory.h do: within a Rill call of any thread. It may call
   * rill_release, and must make no Rill call that queues work or waits for it. */
  void (*destroy)(void* context);
  void* context;
} rill_task;

/* Queues a task after the work that its arrays depend on. With no stream in the options and none
 * set for the thread, it goes to the device's pool of streams, where independent tasks overlap.
 * A failure of `run` is RILL_ERROR_CALLBACK: from this call for device code and, for host code,
 * once, from the next call that reads from the device or waits for it. To read what it was to
 * write fails likewise, until that is overwritten. The struct, its name and its
 * arguments are copied, and the arrays kept alive: only `context` must outlive the call. */
RILL_API rill_status rill_task_submit(const rill_task* task, const rill_options* options);
/* More workspace, for device code that learns its needs as it runs. Called within `run`. */
RILL_API rill_status rill_task_allocate(void** buffer, const rill_task_frame* frame, int64_t bytes);
/* Words for the failure that `run` is about to return. */
RILL_API rill_status rill_task_set_error(const rill_task_frame* frame, const char* message);

/* The device's latest 4096 tasks and their dependencies as Graphviz DOT. Sets `length` to that of
 * the text, and writes the text with a final 0. Either may be NULL. 0: the current device. */
RILL_API rill_status rill_task_graph_dot(char* text, int64_t capacity, int64_t* length,
                                         rill_device device);
/* Leaves the tasks so far out of later exports. */
RILL_API rill_status rill_clear_task_graph(rill_device device);

#endif
