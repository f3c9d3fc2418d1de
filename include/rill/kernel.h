/* Generated from spec/ by tools/generate. Do not edit. */
/* The user's own kernels. The user writes a body, and Rill makes its signature, compiles it and
 * orders it. */
#ifndef RILL_KERNEL_H
#define RILL_KERNEL_H

#include <rill/task.h>
#include <rill/types.h>

/* A kernel's definition. It belongs to no device, and is compiled for the types and ranks that
 * it is launched with. */
typedef rill_handle rill_kernel;

/* What a kernel does with a parameter. */
typedef int32_t rill_kernel_role;
enum {
  /* It is an array that the kernel only reads. */
  RILL_KERNEL_INPUT = 1,
  /* It is an array of which the kernel sets every element, and reads none that it has not set. */
  RILL_KERNEL_OUTPUT = 2,
  /* It is an array of which the kernel may read and write any element. */
  RILL_KERNEL_UPDATE = 3,
  /* It is one value, which a weak scalar or a 0-d array gives. */
  RILL_KERNEL_SCALAR = 4
};

/* A parameter of a kernel. */
typedef struct rill_kernel_parameter {
  /* What the body calls it: a letter, and then up to 63 letters, digits and underscores. A word
   * that CUDA, OpenCL or Rill reserves is refused. */
  const char* name;
  /* What the kernel does with it. */
  rill_kernel_role role;
  /* The type that an array must have, or that a scalar is converted to. With
   * `RILL_DTYPE_DEFAULT` it takes any. */
  rill_dtype dtype;
} rill_kernel_parameter;

/* How a kernel takes its arrays. */
typedef int32_t rill_kernel_flags;
enum {
  /* Views come as they are, and the code follows their strides. Otherwise every array is
   * row-major. */
  RILL_KERNEL_STRIDED = 1
};

/* A kernel's code and parameters. Each text but the name may be NULL. */
typedef struct rill_kernel_definition {
  /* `sizeof(rill_kernel_definition)`. */
  uint64_t size;
  /* An identifier, for messages. */
  const char* name;
  /* The parameters, of which the kernel writes at least one. */
  const rill_kernel_parameter* parameters;
  /* How many parameters there are, which is at most 64. */
  int32_t count;
  /* 0 or `RILL_KERNEL_STRIDED`. */
  rill_kernel_flags flags;
  /* The body, in the dialect that CUDA and OpenCL share. */
  const char* source;
  /* A body in CUDA C++, which takes the place of `source` on CUDA. */
  const char* cuda_source;
  /* A body in OpenCL C, which takes the place of `source` on OpenCL. */
  const char* opencl_source;
  /* Functions, types and macros that come before the kernel. */
  const char* header;
  /* What the CPU backend runs, once for each launch, as a task's code. The frame has an array
   * for each parameter, which for a scalar has no axes. It may be NULL, and a launch on the CPU
   * is then `RILL_ERROR_UNSUPPORTED`. */
  int32_t (*host)(void* context, const rill_task_frame* frame);
  /* It is called once, after the kernel is released and its work has ended, and not if
   * `rill_kernel_create` fails. It runs as a task's `destroy` does, and may be NULL. */
  void (*destroy)(void* context);
  /* It is passed to `host` and `destroy`. */
  void* context;
} rill_kernel_definition;

/* Checks a definition and makes a kernel of it. Nothing is compiled until a launch.
 *
 * kernel: Receives the kernel.
 * definition: The definition. The struct, its parameters and its texts are copied. */
RILL_API rill_status rill_kernel_create(rill_kernel* kernel,
    const rill_kernel_definition* definition);

/* Queues a kernel after the work that its arrays depend on. An input that overlaps a written
 * array is read as it was before the launch. A source that does not compile is
 * `RILL_ERROR_ARGUMENT`, and the message shows the lines at fault.
 *
 * kernel: The kernel.
 * arguments: One for each parameter, in their order. Those that are written must not overlap.
 * count: How many arguments there are.
 * items: How many times the body runs. With -1 all the arrays must have one shape, and it runs
 *     once for each element.
 * group_size: How many items share memory and barriers, up to 1024. The body then runs for whole
 *     groups, also past `items`. With 0 Rill chooses, and the body may use neither.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_kernel_launch(rill_kernel kernel, const rill_array* arguments,
    int32_t count, int64_t items, int32_t group_size, const rill_options* options);

#endif
