/* Generated from spec/ by tools/generate. Do not edit. */
/* Asking an array about itself, and moving its values.
 *
 * Weak scalars stand wherever an input array may. As in NumPy 2 they take the other operands'
 * precision, so float32 times `rill_scalar_float(1.5)` is float32. They belong to no device. */
#ifndef RILL_ARRAY_H
#define RILL_ARRAY_H

#include <rill/types.h>

/* A weak scalar that is true or false.
 *
 * result: Receives the scalar.
 * value: Its value. */
RILL_API rill_status rill_scalar_bool(rill_array* result, bool value);

/* A weak scalar that is an integer.
 *
 * result: Receives the scalar.
 * value: Its value. */
RILL_API rill_status rill_scalar_int(rill_array* result, int64_t value);

/* A weak scalar that is an integer, and may be 2^63 or more.
 *
 * result: Receives the scalar.
 * value: Its value. */
RILL_API rill_status rill_scalar_uint(rill_array* result, uint64_t value);

/* A weak scalar that is a real number.
 *
 * result: Receives the scalar.
 * value: Its value. */
RILL_API rill_status rill_scalar_float(rill_array* result, double value);

/* A weak scalar that is a complex number.
 *
 * result: Receives the scalar.
 * real: Its real part.
 * imag: Its imaginary part. */
RILL_API rill_status rill_scalar_complex(rill_array* result, double real, double imag);

/* The type of an array's elements.
 *
 * dtype: Receives the type.
 * x: The array. */
RILL_API rill_status rill_array_dtype(rill_dtype* dtype, rill_array x);

/* How many axes an array has.
 *
 * rank: Receives the number.
 * x: The array. */
RILL_API rill_status rill_array_rank(int32_t* rank, rill_array x);

/* How many elements an array has.
 *
 * size: Receives the number.
 * x: The array. */
RILL_API rill_status rill_array_size(int64_t* size, rill_array x);

/* The lengths of an array's axes.
 *
 * shape: Receives one length for each axis.
 * capacity: How many there is room for. The call fails if that is less than the rank.
 * x: The array. */
RILL_API rill_status rill_array_shape(int64_t* shape, int32_t capacity, rill_array x);

/* The distance from one position to the next along each axis, counted in elements.
 *
 * strides: Receives one stride for each axis.
 * capacity: How many there is room for. The call fails if that is less than the rank.
 * x: The array. */
RILL_API rill_status rill_array_strides(int64_t* strides, int32_t capacity, rill_array x);

/* The device that an array is on.
 *
 * device: Receives the device, or 0 for a weak scalar.
 * x: The array. */
RILL_API rill_status rill_array_device(rill_device* device, rill_array x);

/* Whether an array can be written.
 *
 * writable: Receives false for a weak scalar, a read-only array, and a view whose elements
 *     overlap, as a broadcast's do.
 * x: The array. */
RILL_API rill_status rill_array_is_writable(bool* writable, rill_array x);

/* Whether a write to one array may show in another.
 *
 * shared: Receives false only if the arrays have no element in common.
 * a: One array.
 * b: The other array. */
RILL_API rill_status rill_may_share_memory(bool* shared, rill_array a, rill_array b);

/* The type that some arrays and weak scalars promote to.
 *
 * dtype: Receives the type.
 * arrays: The arrays and weak scalars.
 * count: How many there are, which is at least 1. */
RILL_API rill_status rill_result_type(rill_dtype* dtype, const rill_array* arrays, int32_t count);

/* Copies an array from the host. `options->dtype` converts it.
 *
 * result: Receives the copy.
 * host: The elements, in row-major order.
 * dtype: Their type.
 * rank: The number of axes.
 * shape: The length of each axis.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_from_host(rill_array* result, const void* host, rill_dtype dtype,
    int32_t rank, const int64_t* shape, const rill_options* options);

/* Waits for an array and copies it to the host. `options->dtype` converts it.
 *
 * host: Receives the elements, in row-major order.
 * capacity: How many bytes `host` has room for.
 * x: The array.
 * options: Takes stream, allocator, dtype. */
RILL_API rill_status rill_to_host(void* host, int64_t capacity, rill_array x,
    const rill_options* options);

/* A copy on another device. The options' stream and allocator are that device's.
 *
 * result: Receives the copy.
 * x: The array.
 * device: The device, which may be of any backend. 0 is the current one.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_to_device(rill_array* result, rill_array x, rill_device device,
    const rill_options* options);

/* Starts the work that some arrays still await, without waiting. A right result never needs it.
 *
 * arrays: The arrays.
 * count: How many there are. */
RILL_API rill_status rill_eval(const rill_array* arrays, int32_t count);

/* Waits for an array and gives its text, as NumPy's `print` does. Of more than 1,000 elements it
 * shows, and copies, only the first and last three along each axis.
 *
 * text: Receives the text, which is valid until this thread's next `rill_format`.
 * x: The array.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_format(const char** text, rill_array x, const rill_options* options);

/* A row-major copy.
 *
 * x: The array.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_copy(rill_array* result, rill_array x, const rill_options* options);

/* `x` itself if it is row-major already, else a copy.
 *
 * x: The array.
 * options: Takes stream, allocator, dtype. */
RILL_API rill_status rill_ascontiguousarray(rill_array* result, rill_array x,
    const rill_options* options);

/* A copy in another type. Floats truncate to integers and then wrap as those do, and NaN gives
 * 0. A complex array converts only to a complex type or to bool.
 *
 * x: The values.
 * dtype: The type of the copy.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_astype(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options);

/* A copy with the bytes of each number, or of each part of a complex one, in the opposite order.
 *
 * x: The array.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_byteswap(rill_array* result, rill_array x, const rill_options* options);

/* `destination[...] = source`. The two may overlap.
 *
 * destination: The array or view to write.
 * source: The values, which are broadcast, and converted as `astype` converts.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_assign(rill_array destination, rill_array source,
    const rill_options* options);

/* `assign` for one value.
 *
 * destination: The array or view to write.
 * value: A weak scalar, or an array with no axes.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_fill(rill_array destination, rill_array value,
    const rill_options* options);

#endif
