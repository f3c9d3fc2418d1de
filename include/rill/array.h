/* Asking an array about itself, and moving its values. */
#ifndef RILL_ARRAY_H
#define RILL_ARRAY_H

#include <rill/types.h>

/* Weak scalars stand wherever an input array may. As in NumPy 2 they take the other operands'
 * precision, so float32 times rill_scalar_float(1.5) is float32. They belong to no device. */
RILL_API rill_status rill_scalar_bool(rill_array* result, bool value);
RILL_API rill_status rill_scalar_int(rill_array* result, int64_t value);
RILL_API rill_status rill_scalar_uint(rill_array* result, uint64_t value);
RILL_API rill_status rill_scalar_float(rill_array* result, double value);
RILL_API rill_status rill_scalar_complex(rill_array* result, double real, double imag);

RILL_API rill_status rill_array_dtype(rill_dtype* dtype, rill_array x);
RILL_API rill_status rill_array_rank(int32_t* rank, rill_array x);
RILL_API rill_status rill_array_size(int64_t* size, rill_array x);
/* These write one value per axis, and fail if `capacity` is less. Strides count elements. */
RILL_API rill_status rill_array_shape(int64_t* shape, int32_t capacity, rill_array x);
RILL_API rill_status rill_array_strides(int64_t* strides, int32_t capacity, rill_array x);
/* 0 for a weak scalar. */
RILL_API rill_status rill_array_device(rill_device* device, rill_array x);
/* False for a weak scalar and for a view whose elements overlap, as a broadcast's do. */
RILL_API rill_status rill_array_is_writable(bool* writable, rill_array x);
/* False only if a and b have no element in common. */
RILL_API rill_status rill_may_share_memory(bool* shared, rill_array a, rill_array b);
/* The type that these arrays and weak scalars promote to. */
RILL_API rill_status rill_result_type(rill_dtype* dtype, const rill_array* arrays, int32_t count);

/* Copies a row-major host array of type `dtype`. options->dtype converts it. */
RILL_API rill_status rill_from_host(rill_array* result, const void* host, rill_dtype dtype,
                                    int32_t rank, const int64_t* shape,
                                    const rill_options* options);
/* Waits for x and writes it row-major to `host`, which has room for `capacity` bytes.
 * options->dtype converts it. */
RILL_API rill_status rill_to_host(void* host, int64_t capacity, rill_array x,
                                  const rill_options* options);
/* A copy on `device`, of any backend. The options' stream and allocator are that device's. */
RILL_API rill_status rill_to_device(rill_array* result, rill_array x, rill_device device,
                                    const rill_options* options);

/* A row-major copy. */
RILL_API rill_status rill_copy(rill_array* result, rill_array x, const rill_options* options);
/* x itself if it is row-major already, else a copy. */
RILL_API rill_status rill_ascontiguousarray(rill_array* result, rill_array x,
                                            const rill_options* options);
/* A copy in another type. Floats truncate to integers and then wrap as those do; NaN gives 0.
 * A complex array converts only to a complex type or to bool. */
RILL_API rill_status rill_astype(rill_array* result, rill_array x, rill_dtype dtype,
                                 const rill_options* options);

/* destination[...] = source, broadcast and converted as rill_astype converts. They may overlap. */
RILL_API rill_status rill_assign(rill_array destination, rill_array source,
                                 const rill_options* options);
/* The same for a value that is a weak scalar or a 0-d array. */
RILL_API rill_status rill_fill(rill_array destination, rill_array value,
                               const rill_options* options);

/* Starts the work that these arrays still await, without waiting. Never needed for a right result.
 */
RILL_API rill_status rill_eval(const rill_array* arrays, int32_t count);

#endif
