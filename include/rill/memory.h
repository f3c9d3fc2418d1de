/* Generated from spec/ by tools/generate. Do not edit. */
/* Allocators, and memory that is shared with other code. A buffer is a device pointer on CUDA, a
 * `cl_mem` on OpenCL, and a pointer on the CPU.
 *
 * The structs here are copied, with the lists that they point to, and need not outlive the call.
 * Their callbacks run within a Rill call of any thread, or as a thread ends, and may run on
 * several threads at once. They may call `rill_release` and ask about an array's shape and type,
 * and must make no Rill call that queues work or waits for it.
 *
 * Memory that code outside Rill can write has escaped: work that reads it starts at the call
 * instead of being fused with later steps and, on the CPU, ends before the call returns.
 *
 * An exchange ties it to the call's stream and, unless the options name that, to CUDA's legacy
 * stream. Rill's work on the memory, on any stream, then comes after all that is queued on a
 * tied stream, and what is queued there later comes after Rill's. The legacy stream takes the
 * place of a stream whose last handle is released. While other code captures a tied stream, Rill
 * leaves that stream alone, and its work on the memory ends before the call returns. */
#ifndef RILL_MEMORY_H
#define RILL_MEMORY_H

#include <rill/types.h>

/* The user's own source of memory. Its callbacks are ordered on `native_stream`, as
 * `cudaMallocAsync` and `cudaFreeAsync` are: a buffer is first used by work queued there after
 * `allocate`, and work queued there before `deallocate` may still be using it. Where the device
 * has no native streams, as on the CPU, `native_stream` is NULL and `deallocate` comes after the
 * last use. */
typedef struct rill_allocator_callbacks {
  /* `sizeof(rill_allocator_callbacks)`. */
  uint64_t size;
  /* It is passed to each callback. */
  void* context;
  /* Returns a buffer aligned to 16 bytes or more, or NULL if there is no memory. */
  void* (*allocate)(void* context, int64_t bytes, void* native_stream);
  /* Takes back a buffer that `allocate` gave. */
  void (*deallocate)(void* context, void* buffer, int64_t bytes, void* native_stream);
  /* It is called once, when the last handle and the last buffer are gone. It may be NULL. */
  void (*destroy)(void* context);
} rill_allocator_callbacks;

/* Where an array lies in the user's memory. */
typedef struct rill_buffer {
  /* `sizeof(rill_buffer)`. */
  uint64_t size;
  /* The memory's device. 0 is that of the options, else the current one. */
  rill_device device;
  /* The memory. */
  void* buffer;
  /* The number of elements from the buffer's start to the array's first. No element may lie
   * before the buffer's start. */
  int64_t offset;
  /* The length of each axis. */
  const int64_t* shape;
  /* The stride of each axis in elements, or NULL for row-major order. */
  const int64_t* strides;
  /* The number of axes. */
  int32_t rank;
  /* The type of the elements. */
  rill_dtype dtype;
  /* It is called once Rill's last use of the memory has ended, and not if the call fails. It may
   * be NULL. */
  void (*deleter)(void* context);
  /* It is passed to `deleter`. */
  void* context;
  /* Rill may write the memory if this is 0, as it is where `size` ends before this field. */
  int32_t read_only;
  /* It must be 0. */
  int32_t reserved;
} rill_buffer;

/* An allocator that takes its memory from the user's callbacks.
 *
 * allocator: Receives the allocator.
 * device: The device whose memory it gives. 0 is the current one.
 * callbacks: The callbacks and their context. */
RILL_API rill_status rill_allocator_create(rill_allocator* allocator, rill_device device,
    const rill_allocator_callbacks* callbacks);

/* Sets the allocator of a device's new arrays.
 *
 * allocator: The allocator. 0 goes back to the device's pool.
 * device: The device. 0 is that of the allocator, or without one the current device. */
RILL_API rill_status rill_set_allocator(rill_allocator allocator, rill_device device);

/* A device's own stream-ordered pool.
 *
 * allocator: Receives a handle to the pool.
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_pool_allocator(rill_allocator* allocator, rill_device device);

/* Limits the memory of a device's pool.
 *
 * bytes: The most that the pool may hold. 0 is no limit but the device's.
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_set_pool_limit(int64_t bytes, rill_device device);

/* Runs the pending steps that free memory, and gives the pool's unused blocks back to the
 * driver.
 *
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_trim_pool(rill_device device);

/* Drops a device's cached library plans, such as those of FFTs.
 *
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_clear_plans(rill_device device);

/* Lends an array's memory for as long as the array or a view of it lives. The memory has then
 * escaped and is tied. Rill reuses it only after what the tied streams hold when the array goes.
 *
 * buffer: Receives the buffer. It may be NULL.
 * offset: Receives the number of elements from the buffer's start to the first of `x`. It may be
 *     NULL.
 * x: The array.
 * options: Takes stream. */
RILL_API rill_status rill_borrow_buffer(void** buffer, int64_t* offset, rill_array x,
    const rill_options* options);

/* An array over the user's memory, which has escaped and is tied.
 *
 * result: Receives the array.
 * buffer: The memory, and how the array lies in it.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_from_buffer(rill_array* result, const rill_buffer* buffer,
    const rill_options* options);

#endif
