/* Allocators. A buffer is a device pointer on CUDA, a cl_mem on OpenCL, a pointer on the CPU.
 *
 * The structs here are copied, with the lists that they point to, and need not outlive the call.
 * Their callbacks run within a Rill call of any thread, or as a thread ends, and may run on several
 * threads at once. They may call rill_release and ask about an array's shape and type, and must
 * make no Rill call that queues work or waits for it. */
#ifndef RILL_MEMORY_H
#define RILL_MEMORY_H

#include <rill/types.h>

/* Callbacks are ordered on `native_stream`, as cudaMallocAsync and cudaFreeAsync are: a buffer is
 * first used by work queued there after `allocate`, and work queued there before `deallocate` may
 * still be using it. Where the device has no native streams, as on the CPU, `native_stream` is
 * NULL and `deallocate` comes after the last use. */
typedef struct rill_allocator_callbacks {
  uint64_t size; /* sizeof(rill_allocator_callbacks) */
  void* context;
  /* Returns a buffer aligned to 16 bytes or more, or NULL if there is no memory. */
  void* (*allocate)(void* context, int64_t bytes, void* native_stream);
  void (*deallocate)(void* context, void* buffer, int64_t bytes, void* native_stream);
  /* Optional. Called once, when the last handle and the last buffer are gone. */
  void (*destroy)(void* context);
} rill_allocator_callbacks;

/* Wherever a device is asked for, 0 is the current device. */
RILL_API rill_status rill_allocator_create(rill_allocator* allocator, rill_device device,
                                           const rill_allocator_callbacks* callbacks);
/* Sets the allocator of the device's new arrays; 0 goes back to the device's pool. */
RILL_API rill_status rill_set_allocator(rill_allocator allocator, rill_device device);
/* A handle to the device's own stream-ordered pool. */
RILL_API rill_status rill_pool_allocator(rill_allocator* allocator, rill_device device);
/* The most bytes that the pool may hold; 0 for no limit but the device's. */
RILL_API rill_status rill_set_pool_limit(int64_t bytes, rill_device device);
/* Runs the pending steps that free memory, and gives the pool's unused blocks back to the driver.
 */
RILL_API rill_status rill_trim_pool(rill_device device);
/* Drops the device's cached library plans, such as those of FFTs. */
RILL_API rill_status rill_clear_plans(rill_device device);

/* Memory that code outside Rill can write has escaped: work that reads it starts at the call
 * instead of being fused with later steps and, on the CPU, ends before the call returns.
 *
 * An exchange ties it to the call's stream and, unless the options name that, to CUDA's legacy
 * stream. Rill's work on the memory, on any stream, then comes after all that is queued on a tied
 * stream, and what is queued there later comes after Rill's. The legacy stream takes the place of a
 * stream whose last handle is released. While other code captures a tied stream, Rill leaves that
 * stream alone, and its work on the memory ends before the call returns. */

/* Lends x's memory for as long as x or a view of it lives. `offset` counts elements. Rill reuses
 * the memory only after what the tied streams hold when x goes. Either result may be NULL. */
RILL_API rill_status rill_borrow_buffer(void** buffer, int64_t* offset, rill_array x,
                                        const rill_options* options);

typedef struct rill_buffer {
  uint64_t size;      /* sizeof(rill_buffer) */
  rill_device device; /* 0: that of the options, else the current one */
  void* buffer;
  int64_t offset; /* in elements; no element may lie before the buffer's start */
  const int64_t* shape;
  const int64_t* strides; /* in elements; NULL for row-major */
  int32_t rank;
  rill_dtype dtype;
  /* Optional. Called once Rill's last use of the memory has ended, and not if the call fails. */
  void (*deleter)(void* context);
  void* context;
  int32_t read_only; /* 0, as where `size` ends before this field: Rill may write the memory */
  int32_t reserved;  /* must be 0 */
} rill_buffer;
/* An array over the user's memory, which has escaped and is tied as above. */
RILL_API rill_status rill_from_buffer(rill_array* result, const rill_buffer* buffer,
                                      const rill_options* options);

#endif
