/* Generated from spec/ by tools/generate. Do not edit. */
/* Backends and their devices. Returned strings live as long as the process.
 *
 * Choosing a device settles where new arrays go, and moves nothing. The default is what
 * `RILL_BACKEND` names, else CUDA, then an OpenCL GPU, then the CPU. */
#ifndef RILL_DEVICE_H
#define RILL_DEVICE_H

#include <rill/types.h>

/* What a device is. */
typedef struct rill_device_info {
  /* The caller sets it to `sizeof(rill_device_info)`, and the call to the bytes that it filled.
   * A field that lies beyond them is newer than the loaded library, and is left as it was. */
  uint64_t size;
  /* The name of its backend. */
  const char* backend;
  /* The name that its maker gives it. */
  const char* name;
  /* The platform and its version. */
  const char* driver;
  /* The size of its memory. */
  int64_t memory_bytes;
  /* Its place within the backend. */
  int32_t index;
  /* How many cores or multiprocessors it has. */
  int32_t compute_units;
  /* It is 1 for a GPU, and else 0. */
  int32_t is_gpu;
  /* It is 1 if the device computes in double precision, and else 0. */
  int32_t has_float64;
} rill_device_info;

/* What a device has done since the process began. */
typedef struct rill_stats {
  /* The caller sets it to `sizeof(rill_stats)`, and the call to the bytes that it filled. A
   * field that lies beyond them is newer than the loaded library, and is left as it was. */
  uint64_t size;
  /* Rill's own kernels, and one for each library call. */
  int64_t kernels_launched;
  /* The kernels compiled from source, not counting those read from the disk cache. */
  int64_t kernels_compiled;
  /* The requests to any allocator. */
  int64_t allocations;
  /* What arrays and workspace hold now, from any allocator. */
  int64_t bytes_in_use;
  /* The most that they have held. */
  int64_t peak_bytes_in_use;
  /* What the device's pool holds, in use or cached. */
  int64_t bytes_reserved;
  /* The launches that came from a graph, which was captured or, on CUDA, found by the stream. */
  int64_t kernels_replayed;
  /* The launches that were so small that a GPU ran them from a list, with no kernel of their
   * own. */
  int64_t kernels_interpreted;
  /* The steps that fused programs computed. Each would otherwise be a kernel. */
  int64_t steps_joined;
  /* The fused programs that ran because an operation or the host needed their values. */
  int64_t programs_for_values;
  /* Those that ran for a write: its own, and the steps that read what it changes. */
  int64_t programs_for_writes;
  /* Those that ran at the call, since their reductions could gain nothing by waiting. */
  int64_t programs_for_reductions;
  /* Those that ran because a stream was synchronised or queried, or a capture began or ended. */
  int64_t programs_for_synchronization;
  /* Those that ran because an expression grew past what one kernel takes. */
  int64_t programs_for_size;
  /* Those that ran to free released arrays. */
  int64_t programs_for_memory;
  /* Those that ran because code outside Rill can reach their memory. */
  int64_t programs_for_sharing;
} rill_stats;

/* How many backends Rill knows of, available or not. Listing them loads none.
 *
 * count: Receives the number. */
RILL_API rill_status rill_backend_count(int32_t* count);

/* The name of one of those backends.
 *
 * name: Receives the name.
 * index: The backend's place in the list, from 0. */
RILL_API rill_status rill_backend_name(const char** name, int32_t index);

/* Loads a backend and counts its devices. If it has none, the call fails with
 * `RILL_ERROR_UNAVAILABLE` and the reason as the message.
 *
 * count: Receives the number.
 * backend: The backend's name. */
RILL_API rill_status rill_device_count(int32_t* count, const char* backend);

/* One of a backend's devices.
 *
 * device: Receives the device.
 * backend: The backend's name.
 * index: The device's place within the backend, from 0. */
RILL_API rill_status rill_get_device(rill_device* device, const char* backend, int32_t index);

/* Describes a device.
 *
 * info: Receives the description. Its `size` must be set.
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_device_get_info(rill_device_info* info, rill_device device);

/* Chooses, by name, where the process's new arrays go.
 *
 * name: A backend, such as "cuda", or one of its devices, such as "cuda:1". */
RILL_API rill_status rill_set_backend(const char* name);

/* Chooses where the process's new arrays go. Existing arrays stay where they are.
 *
 * device: The device. 0 is this thread's current one. */
RILL_API rill_status rill_set_device(rill_device device);

/* Overrides the process's choice for this thread, by name.
 *
 * name: A backend or one of its devices. NULL ends the override. */
RILL_API rill_status rill_set_thread_backend(const char* name);

/* Overrides the process's choice for this thread.
 *
 * device: The device. 0 ends the override. */
RILL_API rill_status rill_set_thread_device(rill_device device);

/* This thread's override.
 *
 * device: Receives the device, or 0 if there is no override. */
RILL_API rill_status rill_thread_device(rill_device* device);

/* Where this thread's new arrays go.
 *
 * device: Receives the device. */
RILL_API rill_status rill_current_device(rill_device* device);

/* Runs what is pending on each of a device's streams and waits for them. It fails, once, with an
 * error of earlier work that no call has reported yet.
 *
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_synchronize(rill_device device);

/* Reads a device's counts. It runs nothing that is pending.
 *
 * stats: Receives the counts. Its `size` must be set.
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_get_stats(rill_stats* stats, rill_device device);

/* Starts `peak_bytes_in_use` again from the bytes that are in use now.
 *
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_reset_peak_bytes(rill_device device);

#endif
