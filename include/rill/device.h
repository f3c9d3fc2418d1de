/* Backends and their devices. Returned strings live as long as the process. */
#ifndef RILL_DEVICE_H
#define RILL_DEVICE_H

#include <rill/types.h>

/* The backends that Rill knows of, available or not. Listing them loads none. */
RILL_API rill_status rill_backend_count(int32_t* count);
RILL_API rill_status rill_backend_name(const char** name, int32_t index);
/* Loads the backend. RILL_ERROR_UNAVAILABLE, with the reason as the message, if it has no device.
 */
RILL_API rill_status rill_device_count(int32_t* count, const char* backend);
RILL_API rill_status rill_get_device(rill_device* device, const char* backend, int32_t index);

/* In this struct and in rill_stats, the call sets `size` to the bytes that it filled. A field that
 * lies beyond them is newer than the loaded library, and is left as it was. */
typedef struct rill_device_info {
  uint64_t size; /* set by the caller to sizeof(rill_device_info) */
  const char* backend;
  const char* name;
  const char* driver; /* the platform and its version */
  int64_t memory_bytes;
  int32_t index; /* within the backend */
  int32_t compute_units;
  int32_t is_gpu;
  int32_t has_float64;
} rill_device_info;
RILL_API rill_status rill_device_get_info(rill_device_info* info, rill_device device);

/* These choose where new arrays go, and move nothing. `name` is a backend ("cuda") or one of its
 * devices ("cuda:1"). The default is RILL_BACKEND, else CUDA, an OpenCL GPU, then the CPU. A device
 * of 0 is this thread's current one. */
RILL_API rill_status rill_set_backend(const char* name);
RILL_API rill_status rill_set_device(rill_device device);
/* Overrides the process's choice for this thread; NULL or 0 ends the override. */
RILL_API rill_status rill_set_thread_backend(const char* name);
RILL_API rill_status rill_set_thread_device(rill_device device);
/* This thread's override, or 0. */
RILL_API rill_status rill_thread_device(rill_device* device);
/* Where this thread's new arrays go. */
RILL_API rill_status rill_current_device(rill_device* device);

/* Runs what is pending on each of the device's streams and waits for them. 0: the current device.
 * Fails, once, with an error of earlier work that no call has reported yet. */
RILL_API rill_status rill_synchronize(rill_device device);

typedef struct rill_stats {
  uint64_t size;            /* set by the caller to sizeof(rill_stats) */
  int64_t kernels_launched; /* Rill's own kernels, and one for each library call */
  int64_t kernels_compiled; /* from source, not counting those read from the disk cache */
  int64_t allocations;      /* requests to any allocator */
  int64_t bytes_in_use;     /* by arrays and workspace, from any allocator */
  int64_t peak_bytes_in_use;
  int64_t bytes_reserved; /* held by the device's pool, in use or cached */
} rill_stats;
/* Counts since the process began. Runs nothing that is pending. 0: the current device. */
RILL_API rill_status rill_get_stats(rill_stats* stats, rill_device device);
RILL_API rill_status rill_reset_peak_bytes(rill_device device);

#endif
