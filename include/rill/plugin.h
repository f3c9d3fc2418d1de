/* The ABI between librill and a backend, librill-NAME.so, which exports rill_plugin_entry alone.
 *
 * Pointers passed to a function are valid until it returns, unless said otherwise. Any thread may
 * call any function, also on one stream at once. Work is only queued, in order, on the stream
 * named; librill orders streams against each other.
 *
 * Either side may be the older one:
 *   - A struct that begins with its size only grows, and zero in a new field means what its absence
 *     did. Neither side reads or writes past that size. The other structs never change.
 *   - Whatever widens these contracts raises RILL_PLUGIN_REVISION: a new constant, element type or
 *     field, a higher limit, a case that was ruled out. librill keeps to the revision that the
 *     plugin states, and a plugin of a later revision takes all that an earlier one did.
 *   - New rows of operations.def show in the table's `operation_count`, and need no revision. */
#ifndef RILL_PLUGIN_H
#define RILL_PLUGIN_H

#include <rill/program.h>
#include <rill/types.h>

/* librill loads only plugins of its own RILL_PLUGIN_ABI, of any revision. */
enum { RILL_PLUGIN_ABI = 1, RILL_PLUGIN_REVISION = 2 };

typedef struct rill_plugin_device rill_plugin_device;
typedef struct rill_plugin_stream rill_plugin_stream;
typedef struct rill_plugin_event rill_plugin_event;
typedef struct rill_plugin_graph rill_plugin_graph;

enum { RILL_LOG_DEBUG = 1, RILL_LOG_INFO = 2, RILL_LOG_WARNING = 3, RILL_LOG_ERROR = 4 };

/* What librill offers a plugin. Lives as long as the process. */
typedef struct rill_plugin_host {
  uint64_t size;
  bool (*log_enabled)(int32_t level);
  void (*log)(int32_t level, const char* message);
  /* For a fork handler that waits for a task's code: calls wait(context) without the locks that the
   * code may need. Missing if `size` ends before it. */
  void (*wait_at_fork)(void (*wait)(void* context), void* context);
} rill_plugin_host;

enum {
  RILL_DEVICE_GPU = 1,
  RILL_DEVICE_FLOAT64 = 2,
  RILL_DEVICE_HOST_MEMORY = 4, /* buffers are host pointers */
  RILL_DEVICE_HALF_MATMUL = 8, /* matmul takes float16 and bfloat16, and sums in float32 */
  RILL_DEVICE_RANGES = 16,     /* a profiler is listening to range_push and range_pop */
  RILL_DEVICE_DECOMPOSE = 32   /* it has `decompose`; else librill takes that work to the CPU */
};

typedef struct rill_plugin_device_info {
  uint64_t size;    /* set by librill */
  const char* name; /* both strings live as long as the process */
  const char* driver;
  int64_t memory_bytes;
  int64_t max_buffer_bytes;
  int64_t max_fused_row; /* the longest row of a row program; 0 for no such programs */
  int32_t compute_units;
  int32_t flags;
  int32_t dlpack_type; /* DLPack's name for the device; a type of 0 if it has none */
  int32_t dlpack_id;
} rill_plugin_device_info;

typedef struct rill_plugin_counters {
  uint64_t size;            /* set by librill */
  int64_t kernels_launched; /* a library call counts as one */
  int64_t kernels_compiled;
} rill_plugin_counters;

/* Where one piece of work runs, and where all of its scratch memory comes from. */
typedef struct rill_plugin_call {
  uint64_t size;
  rill_plugin_stream* stream;
  void* context;
  /* A buffer for the work that this call queues; librill frees it in stream order. Ask for all of
   * it on the calling thread, before queueing a write to a result, and pass a failure on. */
  rill_status (*allocate)(void* context, int64_t bytes, void** buffer);
} rill_plugin_call;

/* A place in a buffer. */
typedef struct rill_plugin_span {
  void* buffer;
  int64_t offset; /* in elements */
} rill_plugin_span;

/* Sorts each of `rows` adjacent rows of `length` keys, of any real type. Stable in both directions,
 * with every key's bits kept: NaNs are equal and above all numbers, and -0 equals +0. Either result
 * may have a NULL buffer. Results are apart from the keys, which stay as they are. */
typedef struct rill_plugin_sort {
  uint64_t size;
  rill_plugin_span keys;
  rill_plugin_span sorted;
  rill_plugin_span indices; /* int64 positions within the row */
  int64_t rows;
  int64_t length;
  rill_dtype dtype;
  int32_t descending;
} rill_plugin_sort;

enum { RILL_MATRIX_PLAIN = 0, RILL_MATRIX_TRANSPOSED = 1, RILL_MATRIX_ADJOINT = 2 };

/* Stored row-major, with rows `leading` elements apart, and used in the given form. */
typedef struct rill_plugin_matrix {
  rill_plugin_span data;
  int64_t leading;      /* no less than a stored row's length */
  int64_t batch_stride; /* not negative; 0 repeats an input */
  int32_t form;
  int32_t reserved;
} rill_plugin_matrix;

/* c = alpha a b + beta c for each of `batches`, with a m x k and b k x n, in float32, float64 or a
 * complex type. c is plain and apart from both, and is not read if beta is 0. m, n, k and the
 * leading lengths are positive and below 2^31. */
typedef struct rill_plugin_matmul {
  uint64_t size;
  rill_plugin_matrix a, b, c;
  int64_t batches, m, n, k;
  double alpha[2], beta[2]; /* real and imaginary parts */
  rill_dtype dtype;
  int32_t allow_tf32;
} rill_plugin_matmul;

enum {
  RILL_FFT_FORWARD = 0,
  RILL_FFT_INVERSE = 1,
  RILL_FFT_FROM_REAL = 2, /* forward; the output's last length is n / 2 + 1 */
  RILL_FFT_TO_REAL = 3 /* inverse, from such a spectrum; the only kind that may spoil its input */
};

/* Unscaled transforms of `batches` adjacent row-major blocks, over all of a block's 1 to 3 axes.
 * Lengths are any from 2 up. Input and output are apart and start their buffers. For TO_REAL the
 * rank is 1, and the terms that must be real have a zero imaginary part. */
typedef struct rill_plugin_fft {
  uint64_t size;
  void* input;
  void* output;
  int64_t batches;
  int64_t lengths[3]; /* of the real side, if there is one */
  int32_t rank;
  int32_t kind;
  rill_dtype dtype; /* RILL_COMPLEX64 or RILL_COMPLEX128 */
  int32_t reserved;
} rill_plugin_fft;

/* An input of choose. With a NULL buffer it is `value` everywhere, in the result's type. */
typedef struct rill_plugin_choice {
  rill_plugin_span data;
  const int64_t* strides; /* one per axis, of any sign */
  rill_scalar_bits value;
  rill_dtype dtype; /* one that promotes to the result's */
  int32_t reserved;
} rill_plugin_choice;

/* At each point of a shape, the element of the choice that the index names there. RILL_BOUND_RAISE
 * takes no negative index: one out of range picks choice 0, and writes `ticket`, itself and `count`
 * to the three int64 of `fault`. Writers may race. */
typedef struct rill_plugin_choose {
  uint64_t size;
  const int64_t* shape;
  rill_operand index;                /* of an integer type or bool */
  const rill_plugin_choice* choices; /* `count` of them, or the first alone if is_stacked */
  rill_plugin_span result;           /* row-major, and apart from the inputs */
  void* fault;                       /* NULL in the other modes */
  int64_t ticket;
  int64_t count;
  int64_t stack_stride; /* if is_stacked, the elements from one choice to the next */
  int32_t is_stacked;
  int32_t rank; /* 1 or more */
  int32_t mode; /* RILL_BOUND_* */
  rill_dtype dtype;
} rill_plugin_choose;

/* Numbers the connected regions of the nonzero bytes of a row-major mask as rill_label does. The
 * results are apart from the mask. Only the leading lengths of the shape may be 1. */
typedef struct rill_plugin_label {
  uint64_t size;
  rill_plugin_span mask;
  rill_plugin_span labels; /* row-major */
  void* count;             /* one int64 */
  int64_t shape[3];
  int32_t connectivity; /* 1 to 3 */
  rill_dtype dtype;     /* RILL_INT64, or RILL_INT32 for fewer than 2^31 elements */
} rill_plugin_label;

/* LAPACK's routines, on an m x n matrix `a`, with r the lesser of m and n. */
enum {
  /* potrf. The factor replaces the triangle that is read; the other may be spoiled. */
  RILL_DECOMPOSE_CHOLESKY = 0,
  /* getrf. The factors replace a, and `values` gets r int32 pivots, which count from 1. */
  RILL_DECOMPOSE_LU = 1,
  /* gesv. The solution replaces b, n x k. */
  RILL_DECOMPOSE_SOLVE = 2,
  /* trsm from the left, on one triangle of a, which stays as it is. The solution replaces b, n x k.
   * It sets no status. */
  RILL_DECOMPOSE_TRIANGULAR_SOLVE = 3,
  /* geqrf and orgqr. R replaces the upper triangle of a, and b gets Q, m x k, for a k of r or m. It
   * sets no status. */
  RILL_DECOMPOSE_QR = 4,
  /* syevd, on one triangle. `values` gets n reals, ascending; the vectors replace a. */
  RILL_DECOMPOSE_EIGH = 5,
  /* geev. `values` gets n complex numbers, and b the right vectors, n x n. Those of a real matrix
   * are packed as LAPACK does: a conjugate pair as the real and the imaginary part of its first. */
  RILL_DECOMPOSE_EIG = 6,
  /* gesdd, for m >= n. `values` gets n reals, descending; b gets U, m x k, for a k of n or m; c
   * gets the adjoint of V, n x n. */
  RILL_DECOMPOSE_SVD = 7
};

/* One routine on each of `batches` adjacent, dense, column-major matrices of float32, float64 or a
 * complex type. Each array starts a buffer of its own, and a may be spoiled unless said otherwise.
 * Lengths and `batches` are below 2^31. QR, EIGH, EIG and SVD make no vectors if k is 0, and b and
 * c are then NULL. EIGH, EIG and SVD may wait for the stream, and get only finite numbers, with
 * each matrix scaled so that its largest element is near 1 (EIG: up to 2^40; 2^450 in doubles). */
typedef struct rill_plugin_decompose {
  uint64_t size;
  void* a;
  void* b;
  void* c;
  void* values;
  void* status; /* one int32 per matrix: 0, or positive where LAPACK's `info` would be */
  int64_t batches, m, n, k;
  int32_t kind;
  int32_t is_upper;          /* which triangle is read */
  int32_t has_unit_diagonal; /* TRIANGULAR_SOLVE does not read the diagonal */
  rill_dtype dtype;
} rill_plugin_decompose;

enum {
  /* The sum of weight times element, in a type of 32 bits or more. Integers wrap around. */
  RILL_WINDOW_CORRELATE = 0,
  RILL_WINDOW_MIN = 1, /* these three take real types; the first two pass a NaN on */
  RILL_WINDOW_MAX = 2,
  RILL_WINDOW_RANK = 3, /* the element at `rank` in the order of sort */
  /* From revision 2, on a device with float64: CORRELATE for float32, with weights and sums in
   * float64. Each sum is rounded once. */
  RILL_WINDOW_CORRELATE_IN_DOUBLE = 4
};

/* What lies beyond the ends of a b c d, however far. */
enum {
  RILL_BEYOND_FILL = 0,    /* f f | a b c d | f f */
  RILL_BEYOND_NEAREST = 1, /* a a | a b c d | d d */
  RILL_BEYOND_REFLECT = 2, /* b a | a b c d | d c */
  RILL_BEYOND_MIRROR = 3,  /* c b | a b c d | c b */
  RILL_BEYOND_WRAP = 4,    /* c d | a b c d | a b */
  RILL_BEYOND_NOTHING = 5  /* for CORRELATE with a fill of 0: no term, even for a NaN weight */
};

/* For each of `batches` adjacent row-major blocks, the result at a point p combines the input at
 * p + start + w, over each w of the window. The result is apart from the rest. */
typedef struct rill_plugin_filter {
  uint64_t size;
  rill_plugin_span input;
  rill_plugin_span result;
  /* Row-major over the window: CORRELATE's weights, in `dtype`; else a bool for each w that says
   * whether it takes part, or a NULL buffer for all. */
  rill_plugin_span weights;
  /* For CORRELATE, a NULL buffer or a bool for each result. Where false, any value will do. */
  rill_plugin_span wanted;
  rill_scalar_bits fill;
  int64_t batches;
  int64_t weights_stride; /* from one block's weights to the next's; 0 but for CORRELATE */
  int64_t input_shape[3], result_shape[3], window[3], start[3];
  int64_t count; /* how many elements of the window take part in RANK; 1 or more */
  int64_t rank;
  int32_t kind;
  int32_t beyond;
  rill_dtype dtype;
  int32_t skips_zeros; /* a weight of 0 makes no term, even for a NaN element */
} rill_plugin_filter;

/* A task's code. */
typedef struct rill_plugin_callback {
  uint64_t size;
  const char* name;
  void (*function)(void* context);
  void* context; /* valid for as long as the function may be called */
  /* 0: call it now, with the device current, and it queues work on the stream's native handle.
   * 1: call it from another thread when the stream reaches it, and hold later work till it ends. */
  int32_t on_host;
  int32_t reserved;
} rill_plugin_callback;

typedef struct rill_plugin {
  uint64_t size;
  uint64_t abi;            /* RILL_PLUGIN_ABI */
  int32_t revision;        /* RILL_PLUGIN_REVISION */
  int32_t operation_count; /* RILL_OP_COUNT */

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

  /* Library primitives. None is called for an empty array. One may be NULL, or lie past `size`. */
  rill_status (*sort)(const rill_plugin_call* call, const rill_plugin_sort* sort);
  rill_status (*matmul)(const rill_plugin_call* call, const rill_plugin_matmul* matmul);
  rill_status (*fft)(const rill_plugin_call* call, const rill_plugin_fft* fft);
  rill_status (*choose)(const rill_plugin_call* call, const rill_plugin_choose* choose);
  rill_status (*label)(const rill_plugin_call* call, const rill_plugin_label* label);
  rill_status (*decompose)(const rill_plugin_call* call, const rill_plugin_decompose* decompose);
  rill_status (*filter)(const rill_plugin_call* call, const rill_plugin_filter* filter);

  /* The rest is optional too. */
  rill_status (*run_callback)(rill_plugin_stream* stream, const rill_plugin_callback* callback);
  /* The device of a user's stream, or `preferred` if the handle does not tell. It may be a new one,
   * with the next index, which device_describe and device_open then take. */
  rill_status (*stream_find_device)(void* native, int32_t preferred, int32_t* index);
  /* The user may destroy the stream before stream_destroy, which is then the only call to come. */
  rill_status (*stream_wrap)(rill_plugin_device* device, void* native, rill_plugin_stream** stream);
  /* Pinned host memory, aligned to 64 bytes or more. Freed only when idle. */
  rill_status (*host_allocate)(rill_plugin_device* device, int64_t bytes, void** host);
  rill_status (*host_free)(rill_plugin_device* device, void* host, int64_t bytes);
  /* Name, for a profiler, what this thread queues between the two. */
  void (*range_push)(const char* name);
  void (*range_pop)(void);

  /* Graphs: all five or none. `recorder` belongs to the graph. Until graph_end it takes programs,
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
