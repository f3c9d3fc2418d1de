/* Sharing arrays through DLPack 1.x, without copies. Shared memory has escaped, and is tied to the
 * streams of the exchange: see memory.h.
 *
 * The structs have the layout of the DLPack specification under names of Rill's own, so a program
 * may include its own dlpack.h as well and cast between the two. */
#ifndef RILL_DLPACK_H
#define RILL_DLPACK_H

#include <rill/types.h>

enum { RILL_DLPACK_MAJOR = 1, RILL_DLPACK_MINOR = 0 };
enum {
  RILL_DLPACK_CPU = 1,
  RILL_DLPACK_CUDA = 2,
  RILL_DLPACK_CUDA_HOST = 3, /* pinned memory; read as the CPU's */
  RILL_DLPACK_OPENCL = 4,
  RILL_DLPACK_CUDA_MANAGED = 13 /* read as CUDA's */
};
enum {
  RILL_DLPACK_INT = 0,
  RILL_DLPACK_UINT = 1,
  RILL_DLPACK_FLOAT = 2,
  RILL_DLPACK_BFLOAT = 4,
  RILL_DLPACK_COMPLEX = 5,
  RILL_DLPACK_BOOL = 6
};
enum { RILL_DLPACK_READ_ONLY = 1, RILL_DLPACK_IS_COPIED = 2 };

/* DLTensor, with its device and type written out. */
typedef struct rill_dlpack_tensor {
  void* data; /* an address, or a cl_mem */
  int32_t device_type;
  int32_t device_id;
  int32_t ndim;
  uint8_t code;
  uint8_t bits;
  uint16_t lanes;
  int64_t* shape;
  int64_t* strides;     /* in elements; NULL for row-major */
  uint64_t byte_offset; /* from `data` to the element whose indices are all 0 */
} rill_dlpack_tensor;

/* DLManagedTensorVersioned. */
typedef struct rill_dlpack {
  uint32_t major;
  uint32_t minor;
  void* manager_ctx;
  void (*deleter)(struct rill_dlpack* self); /* may be NULL */
  uint64_t flags;
  rill_dlpack_tensor tensor;
} rill_dlpack;

/* DLPack's name for a device (0: the current one), and the device of such a name. Either of
 * `type` and `id` may be NULL in the first. */
RILL_API rill_status rill_device_to_dlpack(int32_t* type, int32_t* id, rill_device device);
RILL_API rill_status rill_device_from_dlpack(rill_device* device, int32_t type, int32_t id);

/* Lends x until the tensor's deleter is called, from any thread. That ends this exchange's ties,
 * and Rill uses the memory again only after what those streams hold by then. An array that is not
 * writable is flagged read-only. */
RILL_API rill_status rill_to_dlpack(rill_dlpack** result, rill_array x,
                                    const rill_options* options);
/* An array over the tensor's memory. On success Rill owns the tensor, and calls its deleter once
 * Rill's last use has ended. On failure it stays the caller's. The deleter runs as the callbacks of
 * memory.h do. Any nonzero byte of a bool tensor is true. */
RILL_API rill_status rill_from_dlpack(rill_array* result, rill_dlpack* tensor,
                                      const rill_options* options);

#endif
