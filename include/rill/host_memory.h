/* Pinned host memory, and copies that do not wait. */
#ifndef RILL_HOST_MEMORY_H
#define RILL_HOST_MEMORY_H

#include <rill/types.h>

typedef rill_handle rill_host_buffer;

/* Host memory that the device copies to and from while it computes, aligned to 64 bytes. It may be
 * released with copies under way. 0: the current device. */
RILL_API rill_status rill_host_buffer_create(rill_host_buffer* buffer, rill_device device,
                                             int64_t bytes);
/* Either result may be NULL. */
RILL_API rill_status rill_host_buffer_data(void** data, int64_t* bytes, rill_host_buffer buffer);

/* As rill_from_host and rill_to_host, but the copy is only queued: leave `host` alone until the
 * call's stream has passed it. Copies that touch the same bytes of a rill_host_buffer are ordered
 * across streams. Other host memory will do, though the driver may then wait. */
RILL_API rill_status rill_from_host_async(rill_array* result, const void* host, rill_dtype dtype,
                                          int32_t rank, const int64_t* shape,
                                          const rill_options* options);
RILL_API rill_status rill_to_host_async(void* host, int64_t capacity, rill_array x,
                                        const rill_options* options);

#endif
