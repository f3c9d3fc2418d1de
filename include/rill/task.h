/* Generated from spec/ by tools/generate. Do not edit. */
/* Tasks: the user's own CUDA, OpenCL or host code, ordered by the arrays that it declares. */
#ifndef RILL_TASK_H
#define RILL_TASK_H

#include <rill/types.h>

/* What a task does with an array. */
typedef int32_t rill_task_access;
enum {
  /* It only reads. */
  RILL_TASK_READ = 1,
  /* It sets every element, and reads none that it has not set. */
  RILL_TASK_WRITE = 2,
  /* It may read and write any element. */
  RILL_TASK_UPDATE = 3
};

/* An array that a task declares. */
typedef struct rill_task_argument {
  /* The array. */
  rill_array array;
  /* What the task does with it. */
  rill_task_access access;
  /* It must be 0. */
  int32_t reserved;
} rill_task_argument;

/* An array's memory within a task. Element (i, j) is number `offset + i * strides[0] + j *
 * strides[1]` of the buffer. */
typedef struct rill_task_array {
  /* A device pointer, a `cl_mem` or a host pointer. It is NULL if there are no elements. */
  void* buffer;
  /* The number of elements from the buffer's start to the array's first. */
  int64_t offset;
  /* The length of each axis. */
  const int64_t* shape;
  /* The stride of each axis, in elements. */
  const int64_t* strides;
  /* The number of axes. */
  int32_t rank;
  /* The type of the elements. */
  rill_dtype dtype;
} rill_task_array;

/* What a task's code works with. It is valid until the code returns, and the buffers for the
 * work that it queues. */
typedef struct rill_task_frame {
  /* `sizeof(rill_task_frame)` as the library was compiled. */
  uint64_t size;
  /* The `cudaStream_t` or `cl_command_queue` to queue work on, or NULL for host code. */
  void* native_stream;
  /* One for each argument, in their order. */
  const rill_task_array* arrays;
  /* How many arrays there are. */
  int32_t count;
  /* It is 0. */
  int32_t reserved;
  /* A buffer of `workspace_bytes`, or NULL if that is 0. */
  void* workspace;
  /* The size that the task asked for. */
  int64_t workspace_bytes;
} rill_task_frame;

/* How a task runs. */
typedef int32_t rill_task_flags;
enum {
  /* `run` is host code on any device. Where the device has memory of its own, it works on
   * row-major copies in pinned memory, and may call neither the driver nor Rill, but for
   * `rill_task_set_error`. */
  RILL_TASK_HOST = 1
};

/* The user's code, with all that it reads and writes. */
typedef struct rill_task {
  /* `sizeof(rill_task)`. */
  uint64_t size;
  /* A name for messages, the trace and the task graph. */
  const char* name;
  /* The arrays that the code uses. */
  const rill_task_argument* arguments;
  /* How many arguments there are. */
  int32_t count;
  /* 0 or `RILL_TASK_HOST`. */
  rill_task_flags flags;
  /* The size of the workspace, which comes from the call's allocator. */
  int64_t workspace_bytes;
  /* The code, which returns 0 for success. Device code is called within `rill_task_submit` and
   * queues its work on the native stream. Host code, which is all code on the CPU, runs on
   * another thread, in stream order. A Rill call that would queue work or wait for it is refused
   * inside. */
  int32_t (*run)(void* context, const rill_task_frame* frame);
  /* It is called once, after the task's work has ended, and not if `rill_task_submit` fails. It
   * runs as the callbacks of `memory.h` do, within a Rill call of any thread. It may call
   * `rill_release`, and must make no Rill call that queues work or waits for it. It may be NULL. */
  void (*destroy)(void* context);
  /* It is passed to `run` and `destroy`. */
  void* context;
} rill_task;

/* Queues a task after the work that its arrays depend on. With no stream in the options and none
 * set for the thread, it goes to the device's pool of streams, where independent tasks overlap.
 *
 * A failure of `run` is `RILL_ERROR_CALLBACK`: from this call for device code and, for host
 * code, once, from the next call that reads from the device or waits for it. To read what it was
 * to write fails likewise, until that is overwritten.
 *
 * task: The task. The struct, its name and its arguments are copied, and the arrays kept alive:
 *     only `context` must outlive the call.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_task_submit(const rill_task* task, const rill_options* options);

/* More workspace, for device code that learns its needs as it runs. It is called within `run`.
 *
 * buffer: Receives the workspace.
 * frame: The frame that `run` was given.
 * bytes: The size of the workspace. */
RILL_API rill_status rill_task_allocate(void** buffer, const rill_task_frame* frame, int64_t bytes);

/* Gives words to the failure that `run` is about to return.
 *
 * frame: The frame that `run` was given.
 * message: The words, which are copied. */
RILL_API rill_status rill_task_set_error(const rill_task_frame* frame, const char* message);

/* A device's latest 4096 tasks and their dependencies, as Graphviz DOT.
 *
 * text: Receives the text with a final 0. It may be NULL.
 * capacity: How many bytes `text` has room for.
 * length: Receives the length of the text, without the final 0. It may be NULL.
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_task_graph_dot(char* text, int64_t capacity, int64_t* length,
    rill_device device);

/* Leaves the tasks so far out of later exports of the graph by `task_graph_dot`.
 *
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_clear_task_graph(rill_device device);

#endif
