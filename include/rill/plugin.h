/* The ABI between librill and a backend, librill-NAME.so, which exports rill_plugin_entry alone.
 *
 * Pointers passed to a function are valid until it returns, unless said otherwise. Any thread may
 * call any function, also on one stream at once. Work is only queued, in order, on the stream
 * named; librill orders streams against each other.
 *
 * A plugin may leave out what is marked optional, and calls that need it then give
 * RILL_ERROR_UNSUPPORTED.
 *
 * A plugin returns RILL_ERROR_CAPTURE when a graph capture rules out what it is asked for:
 *   - Other code is capturing a wrapped stream. event_record, stream_wait_event and
 *     stream_synchronize then do nothing, so that the capture stays sound, and a copy that waits
 *     fails too. Other work is queued as usual, and so becomes part of that capture.
 *   - A graph's recorder is given a wait, an event, or work that cannot be recorded, such as a
 *     factorisation that its library partly computes on the host.
 *   - graph_end finds that something has spoiled the recording. */
#ifndef RILL_PLUGIN_H
#define RILL_PLUGIN_H

#include <rill/primitive.h>
#include <rill/program.h>
#include <rill/types.h>

/* librill loads a plugin only if it was built with the same two as librill. */
enum { RILL_PLUGIN_ABI = 2 };
static const char rill_plugin_operations[] =
#define RILL_OPERATION(name, arity, ...) #name "/" #arity " "
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
    ;

typedef struct rill_plugin_device rill_plugin_device;
typedef struct rill_plugin_stream rill_plugin_stream;
typedef struct rill_plugin_event rill_plugin_event;
typedef struct rill_plugin_graph rill_plugin_graph;

enum { RILL_LOG_DEBUG = 1, RILL_LOG_INFO = 2, RILL_LOG_WARNING = 3, RILL_LOG_ERROR = 4 };

/* What librill offers a plugin. Lives as long as the process. */
typedef struct rill_plugin_host {
  bool (*log_enabled)(int32_t level);
  void (*log)(int32_t level, const char* message);
  /* For a fork handler that waits for a task's code: calls wait(context) without the locks that the
   * code may need. */
  void (*wait_at_fork)(void (*wait)(void* context), void* context);
} rill_plugin_host;

enum {
  RILL_DEVICE_GPU = 1,
  RILL_DEVICE_FLOAT64 = 2,
  RILL_DEVICE_HOST_MEMORY = 4,  /* buffers are host pointers */
  RILL_DEVICE_HALF_MATMUL = 8,  /* matmul takes float16 and bfloat16, and sums in float32 */
  RILL_DEVICE_RANGES = 16,      /* a profiler is listening to range_push and range_pop */
  RILL_DEVICE_HOST_VALUES = 32, /* librill may read and write single elements, and call `compute` */
  /* Its DECOMPOSE takes only LU and SOLVE, where m equals n, and n and k are at most
   * RILL_MOST_SMALL_SIDE. librill takes the rest to the CPU backend. */
  RILL_DEVICE_SMALL_DECOMPOSE = 64,
  /* Its ACCUMULATE takes only SUM in float32 and float64, of fewer than 2^31 terms, with a length
   * and a product of outer and inner up to the limits below. librill composes the rest. */
  RILL_DEVICE_ONLY_FLOAT_SUMS = 128
};
enum { RILL_MOST_SMALL_SIDE = 8 };
enum { RILL_FLOAT_SUMS_MOST_LENGTH = 1 << 26, RILL_FLOAT_SUMS_MOST_LINES = 2 };

typedef struct rill_plugin_device_info {
  const char* name; /* both strings live as long as the process */
  const char* driver;
  int64_t memory_bytes;
  int64_t max_buffer_bytes;
  int64_t max_fused_row; /* the longest row of a row program; 0 for no such programs */
  /* Bit 1 << kind for each primitive that it has. Without DECOMPOSE, librill takes that work to the
   * CPU backend. */
  uint64_t primitives;
  int32_t compute_units;
  int32_t flags;
  int32_t dlpack_type; /* DLPack's name for the device; a type of 0 if it has none */
  int32_t dlpack_id;
} rill_plugin_device_info;

typedef struct rill_plugin_counters {
  int64_t kernels_launched; /* a library call counts as one */
  int64_t kernels_compiled;
  int64_t kernels_replayed;    /* those of the launched that came from a graph */
  int64_t kernels_interpreted; /* those of the launched that a resident group ran from a list */
} rill_plugin_counters;

/* Where one piece of work runs, and where all of its scratch memory comes from. */
typedef struct rill_plugin_call {
  rill_plugin_stream* stream;
  void* context;
  /* A buffer for the work that this call queues; librill frees it in stream order. Ask for all of
   * it on the calling thread, before queueing a write to a result, and pass a failure on. */
  rill_status (*allocate)(void* context, int64_t bytes, void** buffer);
} rill_plugin_call;

/* A task's code. */
typedef struct rill_plugin_callback {
  const char* name;
  void (*function)(void* context);
  void* context; /* valid for as long as the function may be called */
  /* 0: call it now, with the device current, and it queues work on the stream's native handle.
   * 1: call it from another thread when the stream reaches it, and hold later work till it ends. */
  int32_t on_host;
} rill_plugin_callback;

typedef struct rill_plugin {
  const char* operations; /* rill_plugin_operations */
  /* RILL_PLUGIN_ABI. Every version keeps it in this place, and librill reads it first. */
  uint64_t abi;

  /* Why this thread's latest failed call failed; valid until its next call. */
  const char* (*last_error)(void);
  /* Called once, first. The first function that may touch a driver. */
  rill_status (*initialize)(const rill_plugin_host* host, int32_t* device_count);
  rill_status (*device_describe)(int32_t index, rill_plugin_device_info* info);
  /* Called at most once per device, which stays open. */
  rill_status (*device_open)(int32_t index, rill_plugin_device** device);
  rill_status (*device_counters)(rill_plugin_device* device, rill_plugin_counters* counters);
  /* Work already queued with a dropped plan still runs right. */
  rill_status (*device_clear_plans)(rill_plugin_device* device);

  /* Usable on any stream at once, and aligned to 64 bytes or more. Freed only when idle. */
  rill_status (*memory_allocate)(rill_plugin_device* device, int64_t bytes, void** buffer);
  rill_status (*memory_free)(rill_plugin_device* device, void* buffer, int64_t bytes);
  /* Offsets count bytes. With `wait`, the call returns when it is done with the host memory;
   * without, that memory stays valid until the stream has passed the copy. */
  rill_status (*copy_from_host)(rill_plugin_stream* stream, void* buffer, int64_t offset,
                                const void* host, int64_t bytes, bool wait);
  rill_status (*copy_to_host)(rill_plugin_stream* stream, void* host, void* buffer, int64_t offset,
                              int64_t bytes, bool wait);

  /* `is_own` marks the device's own stream, which may run work on the calling thread. */
  rill_status (*stream_create)(rill_plugin_device* device, bool is_own,
                               rill_plugin_stream** stream);
  /* Called only when the stream is idle. */
  rill_status (*stream_destroy)(rill_plugin_stream* stream);
  /* NULL if the backend has no such handle. */
  rill_status (*stream_native)(rill_plugin_stream* stream, void** native);
  rill_status (*stream_synchronize)(rill_plugin_stream* stream);
  rill_status (*stream_wait_event)(rill_plugin_stream* stream, rill_plugin_event* event);

  /* A new event after the work queued so far, which is then sure to start. It may outlive the
   * stream, and be destroyed before it is reached. Only timed ones go to event_elapsed. */
  rill_status (*event_record)(rill_plugin_stream* stream, bool timed, rill_plugin_event** event);
  rill_status (*event_destroy)(rill_plugin_event* event);
  rill_status (*event_query)(rill_plugin_event* event, bool* done);
  rill_status (*event_synchronize)(rill_plugin_event* event);
  /* Both events are done. */
  rill_status (*event_elapsed)(rill_plugin_event* start, rill_plugin_event* end,
                               double* milliseconds);

  rill_status (*run_program)(const rill_plugin_call* call, const rill_program* program);

  /* The rest is optional, and may be NULL. */

  /* Gets only the kinds that the device lists in `primitives`. */
  rill_status (*run_primitive)(const rill_plugin_call* call, const rill_primitive* primitive);
  rill_status (*run_callback)(rill_plugin_stream* stream, const rill_plugin_callback* callback);
  /* The device of a user's stream, or `preferred` if the handle does not tell. It may be a new one,
   * with the next index, which device_describe and device_open then take. */
  rill_status (*stream_find_device)(void* native, int32_t preferred, int32_t* index);
  /* The user may destroy the stream before stream_destroy, which is then the only call to come. */
  rill_status (*stream_wrap)(rill_plugin_device* device, void* native, rill_plugin_stream** stream);
  /* Pinned host memory, aligned to 64 bytes or more. Freed only when idle. */
  rill_status (*host_allocate)(rill_plugin_device* device, int64_t bytes, void** host);
  rill_status (*host_free)(rill_plugin_device* device, void* host, int64_t bytes);
  /* For a device with RILL_DEVICE_HOST_VALUES. librill calls these three with its lock held, so
   * they must not wait. The first is true if all the stream's work has ended, and none has failed.
   */
  bool (*stream_is_idle)(rill_plugin_stream* stream);
  /* One APPLY or CAST of single values, with the bits that a program would give. Its arguments
   * are places in `arguments`, and the last has `input_type`. The result is all zero on entry. */
  rill_status (*compute)(const rill_instruction* instruction, rill_dtype input_type,
                         const rill_scalar_bits* arguments, rill_scalar_bits* result);
  /* Runs a short program on this thread, apart from any stream, and with the bits of run_program.
   * No work under way conflicts with it. Such a device may leave this one out. */
  rill_status (*run_at_once)(rill_plugin_device* device, const rill_program* program);
  /* Name, for a profiler, what this thread queues between the two. */
  void (*range_push)(const char* name);
  void (*range_pop)(void);

  /* Graphs: all four or none. `recorder` belongs to the graph. Until graph_end it takes programs,
   * primitives, callbacks and copies that do not wait, and records them. A callback that queues
   * work is called now if the driver records that work, and else in each launch. The `allocate` of
   * such a call gives buffers that the graph owns, and may also be kept and used within
   * graph_launch. */
  rill_status (*graph_begin)(rill_plugin_device* device, rill_plugin_graph** graph,
                             rill_plugin_stream** recorder);
  rill_status (*graph_end)(rill_plugin_graph* graph);
  /* On any stream of the device. librill orders the launches of one graph, and their work. */
  rill_status (*graph_launch)(rill_plugin_graph* graph, rill_plugin_stream* stream);
  /* Called only when the graph is idle, with or without graph_end. */
  rill_status (*graph_destroy)(rill_plugin_graph* graph);
} rill_plugin;

/* Returns the plugin's table, which lives as long as the process, and does nothing else. */
RILL_API const rill_plugin* rill_plugin_entry(void);

#endif
