/* RILL_PRIMITIVE_USER_KERNEL launches a kernel of rill/kernel.h. The backend makes its signature
 * and compiles it. A fault in the user's source is RILL_ERROR_ARGUMENT. A device whose buffers are
 * host memory goes without it, since librill runs the kernel's host function there as a task.
 *
 *   shape     the count of items; the size of a group, or 0 for the backend to choose one and run
 * the body for just that count operands  one for each parameter. An empty array has no buffer, nor
 * has a scalar that the host knows. scalars   for each parameter in turn. A scalar has one, with
 * its value if it has no buffer. An array has one with its int64 rank, and then one for each axis,
 * with the int64 length and stride. */
#ifndef RILL_PRIMITIVES_USER_KERNEL_H
#define RILL_PRIMITIVES_USER_KERNEL_H

#include <rill/primitive.h>

enum { RILL_USER_KERNEL_MOST_PARAMETERS = 64 };

/* Texts follow this struct within the attributes, each with a final 0: the kernel's name, its
 * header, its shared body, its CUDA body, its OpenCL body, and each parameter's name. A body that
 * is left out is empty. */
typedef struct rill_user_kernel_attributes {
  int64_t identity; /* within a process, equal only if all the attributes are */
  uint64_t scalars; /* a bit for each parameter that is one */
  uint64_t written; /* a bit for each parameter that the kernel may write */
} rill_user_kernel_attributes;

#endif
