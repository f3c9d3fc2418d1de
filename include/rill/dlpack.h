/* Generated from spec/ by tools/generate. Do not edit. */
/* Sharing arrays through DLPack 1.x, without copies. Shared memory has escaped, and is tied to
 * the streams of the exchange, as `memory.h` explains.
 *
 * The structs have the layout of the DLPack specification under names of Rill's own, so a
 * program may include its own `dlpack.h` as well and cast between the two. */
#ifndef RILL_DLPACK_H
#define RILL_DLPACK_H

#include <rill/types.h>

/* The version of DLPack that Rill writes. */
enum {
  RILL_DLPACK_MAJOR = 1,
  RILL_DLPACK_MINOR = 0
};

/* The kinds of memory, for a tensor's `device_type`. */
enum {
  RILL_DLPACK_CPU = 1,
  RILL_DLPACK_CUDA = 2,
  /* Pinned memory, which is read as the CPU's. */
  RILL_DLPACK_CUDA_HOST = 3,
  RILL_DLPACK_OPENCL = 4,
  /* Managed memory, which is read as CUDA's. */
  RILL_DLPACK_CUDA_MANAGED = 13
};

/* The kinds of element, for a tensor's `code`. */
enum {
  RILL_DLPACK_INT = 0,
  RILL_DLPACK_UINT = 1,
  RILL_DLPACK_FLOAT = 2,
  RILL_DLPACK_BFLOAT = 4,
  RILL_DLPACK_COMPLEX = 5,
  RILL_DLPACK_BOOL = 6
};

/* The bits of a tensor's `flags`. */
enum {
  /* The consumer must not write the memory. */
  RILL_DLPACK_READ_ONLY = 1,
  /* The producer made a copy for this exchange. */
  RILL_DLPACK_IS_COPIED = 2
};

/* `DLTensor`, with its device and type written out. */
typedef struct rill_dlpack_tensor {
  /* An address, or a `cl_mem`. */
  void* data;
  /* The kind of memory, such as `RILL_DLPACK_CUDA`. */
  int32_t device_type;
  /* The device's number among those of its kind. */
  int32_t device_id;
  /* The number of axes. */
  int32_t ndim;
  /* The kind of element, such as `RILL_DLPACK_FLOAT`. */
  uint8_t code;
  /* The size of an element in bits. */
  uint8_t bits;
  /* The number of values in an element, which is 1 for Rill. */
  uint16_t lanes;
  /* The length of each axis. */
  int64_t* shape;
  /* The stride of each axis in elements, or NULL for row-major order. */
  int64_t* strides;
  /* The bytes from `data` to the element whose indices are all 0. */
  uint64_t byte_offset;
} rill_dlpack_tensor;

/* `DLManagedTensorVersioned`. */
typedef struct rill_dlpack {
  /* The first number of the producer's version of DLPack. */
  uint32_t major;
  /* The second number of that version. */
  uint32_t minor;
  /* It is the producer's own. */
  void* manager_ctx;
  /* The consumer calls it when it is done. It may be NULL. */
  void (*deleter)(struct rill_dlpack* self);
  /* Bits such as `RILL_DLPACK_READ_ONLY`. */
  uint64_t flags;
  /* The memory, and how the array lies in it. */
  rill_dlpack_tensor tensor;
} rill_dlpack;

/* DLPack's name for a device.
 *
 * type: Receives the `device_type`. It may be NULL.
 * id: Receives the `device_id`. It may be NULL.
 * device: The device. 0 is the current one. */
RILL_API rill_status rill_device_to_dlpack(int32_t* type, int32_t* id, rill_device device);

/* The device that has a name of DLPack's.
 *
 * device: Receives the device.
 * type: Its `device_type`.
 * id: Its `device_id`. */
RILL_API rill_status rill_device_from_dlpack(rill_device* device, int32_t type, int32_t id);

/* Lends an array until the tensor's deleter is called, from any thread. That ends this
 * exchange's ties, and Rill uses the memory again only after what those streams hold by then.
 *
 * result: Receives the tensor.
 * x: The array. If it is not writable, the tensor is flagged read-only.
 * options: Takes stream. */
RILL_API rill_status rill_to_dlpack(rill_dlpack** result, rill_array x,
    const rill_options* options);

/* An array over a tensor's memory. Any nonzero byte of a bool tensor is true.
 *
 * result: Receives the array.
 * tensor: The tensor. On success Rill owns it, and calls its deleter once Rill's last use has
 *     ended. On failure it stays the caller's. The deleter runs as the callbacks of `memory.h`
 *     do.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_from_dlpack(rill_array* result, rill_dlpack* tensor,
    const rill_options* options);

#endif
