/* Generated from spec/ by tools/generate. Do not edit. */
/* Pinned host memory, and copies that do not wait.
 *
 * Copies that touch the same bytes of a `rill_host_buffer` are ordered across streams. Other
 * host memory will do, though the driver may then wait. */
#ifndef RILL_HOST_MEMORY_H
#define RILL_HOST_MEMORY_H

#include <rill/types.h>

/* Host memory that a device copies to and from while it computes. It may be released with copies
 * under way. */
typedef rill_handle rill_host_buffer;

/* New pinned memory, aligned to 64 bytes.
 *
 * buffer: Receives the buffer.
 * device: The device that copies to and from it. 0 is the current one.
 * bytes: Its size. */
RILL_API rill_status rill_host_buffer_create(rill_host_buffer* buffer, rill_device device,
    int64_t bytes);

/* Where a buffer's memory is.
 *
 * data: Receives the address. It may be NULL.
 * bytes: Receives the size. It may be NULL.
 * buffer: The buffer. */
RILL_API rill_status rill_host_buffer_data(void** data, int64_t* bytes, rill_host_buffer buffer);

/* As `rill_from_host`, but the copy is only queued: leave `host` alone until the call's stream
 * has passed it.
 *
 * result: Receives the copy.
 * host: The elements, in row-major order.
 * dtype: Their type.
 * rank: The number of axes.
 * shape: The length of each axis.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_from_host_async(rill_array* result, const void* host, rill_dtype dtype,
    int32_t rank, const int64_t* shape, const rill_options* options);

/* As `rill_to_host`, but the copy is only queued: leave `host` alone until the call's stream has
 * passed it.
 *
 * host: Receives the elements, in row-major order.
 * capacity: How many bytes `host` has room for.
 * x: The array.
 * options: Takes stream, allocator, dtype. */
RILL_API rill_status rill_to_host_async(void* host, int64_t capacity, rill_array x,
    const rill_options* options);

#endif
