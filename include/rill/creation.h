/* Generated from spec/ by tools/generate. Do not edit. */
/* New arrays. They go to the device of the options' out, stream or allocator, else to the
 * current device. RILL_DTYPE_DEFAULT is float64 unless a function says otherwise. */
#ifndef RILL_CREATION_H
#define RILL_CREATION_H

#include <rill/types.h>

/* An array of zeros.
 *
 * dtype: The type, which is float64 by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_zeros(rill_array* result, rill_dtype dtype, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* An array of ones.
 *
 * dtype: The type, which is float64 by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ones(rill_array* result, rill_dtype dtype, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* An array whose memory is allocated at once, and whose values are not set.
 *
 * dtype: The type, which is float64 by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_empty(rill_array* result, rill_dtype dtype, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* An array that is filled with a value.
 *
 * value: A number, or an array that broadcasts to the shape.
 * dtype: The type, which is that of the value by default.
 * shape: The length of each axis. `rank` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_full(rill_array* result, rill_array value, rill_dtype dtype, int32_t rank,
    const int64_t* shape, const rill_options* options);

/* Zeros in the shape of `x`, on its device.
 *
 * x: The model, whose values are not read.
 * dtype: The type, which is that of `x` by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_zeros_like(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options);

/* Ones in the shape of `x`, on its device.
 *
 * x: The model, whose values are not read.
 * dtype: The type, which is that of `x` by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ones_like(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options);

/* An array in the shape of `x`, on its device, whose values are not set.
 *
 * x: The model, whose values are not read.
 * dtype: The type, which is that of `x` by default.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_empty_like(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options);

/* A value in the shape of `x`, on its device.
 *
 * x: The model, whose values are not read.
 * value: A number, or an array that broadcasts to the shape.
 * dtype: The type, which is that of `x` by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_full_like(rill_array* result, rill_array x, rill_array value,
    rill_dtype dtype, const rill_options* options);

/* `start`, `start + step` and so on, short of `stop`. If all three are integers, the values are
 * exact. Floats in an integer type go on as the first two values do, once truncated.
 *
 * start: The first value, as a real weak scalar.
 * stop: The value to stop before, as a real weak scalar.
 * step: The distance between values, as a real weak scalar other than zero.
 * dtype: The type. By default it is int64 if all three are integers, else float64.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_arange(rill_array* result, rill_array start, rill_array stop,
    rill_array step, rill_dtype dtype, const rill_options* options);

/* Evenly spaced values. An integer type takes the floor of each. Ends that are arrays broadcast
 * together, and their axes follow the one that counts the values.
 *
 * start: The first value.
 * stop: The other end.
 * count: The number of values.
 * endpoint: Whether the other end is the last value, or the one after that.
 * dtype: The type. By default it is what the ends and a weak float promote to.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_linspace(rill_array* result, rill_array start, rill_array stop,
    int64_t count, bool endpoint, rill_dtype dtype, const rill_options* options);

/* `base` to the powers that `linspace` gives.
 *
 * start: The first power.
 * stop: The power at the other end.
 * count: The number of values.
 * endpoint: Whether the other end is the last value, or the one after that.
 * base: The number to raise.
 * dtype: The type that the values are converted to.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_logspace(rill_array* result, rill_array start, rill_array stop,
    int64_t count, bool endpoint, rill_array base, rill_dtype dtype, const rill_options* options);

/* Values that are each the same multiple of the one before, with exact ends. No end may be zero,
 * and real ends must have one sign unless the type is complex.
 *
 * start: The first value.
 * stop: The other end.
 * count: The number of values.
 * endpoint: Whether the other end is the last value, or the one after that.
 * dtype: The type. By default it is what the ends and a weak float promote to.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_geomspace(rill_array* result, rill_array start, rill_array stop,
    int64_t count, bool endpoint, rill_dtype dtype, const rill_options* options);

/* A matrix with ones on a diagonal, and zeros elsewhere.
 *
 * rows: The number of rows.
 * columns: The number of columns. In Python, None is as many as there are rows.
 * k: The diagonal, which is above the main one if positive.
 * dtype: The type, which is float64 by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_eye(rill_array* result, int64_t rows, int64_t columns, int64_t k,
    rill_dtype dtype, const rill_options* options);

/* A matrix with ones on and below a diagonal, and zeros above it.
 *
 * rows: The number of rows.
 * columns: The number of columns. In Python, None is as many as there are rows.
 * k: The diagonal, which is above the main one if positive.
 * dtype: The type, which is float64 by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_tri(rill_array* result, int64_t rows, int64_t columns, int64_t k,
    rill_dtype dtype, const rill_options* options);

/* The identity matrix.
 *
 * n: The number of rows, and of columns.
 * dtype: The type, which is float64 by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_identity(rill_array* result, int64_t n, rill_dtype dtype,
    const rill_options* options);

/* The coordinates of each position in a shape. The result has one more axis in front, which
 * counts the axes.
 *
 * shape: The length of each axis. `rank` gives the number.
 * dtype: The type, which is int64 by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_indices(rill_array* result, int32_t rank, const int64_t* shape,
    rill_dtype dtype, const rill_options* options);

/* The coordinates along each axis of a shape, as one array for each axis. They broadcast to that
 * shape.
 *
 * shape: The length of each axis. `rank` gives the number.
 * dtype: The type, which is int64 by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_indices(rill_array* result, int32_t rank, const int64_t* shape,
    rill_dtype dtype, const rill_options* options);

/* The Hann window, as float64.
 *
 * length: The number of values. There are none unless it is positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_hanning(rill_array* result, int64_t length, const rill_options* options);

/* The Hamming window, as float64.
 *
 * length: The number of values. There are none unless it is positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_hamming(rill_array* result, int64_t length, const rill_options* options);

/* The Blackman window, as float64.
 *
 * length: The number of values. There are none unless it is positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_blackman(rill_array* result, int64_t length, const rill_options* options);

/* The triangular window, as float64.
 *
 * length: The number of values. There are none unless it is positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_bartlett(rill_array* result, int64_t length, const rill_options* options);

/* The Kaiser window, as float64.
 *
 * length: The number of values. There are none unless it is positive.
 * beta: How narrow the window is. With 0 it is flat.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_kaiser(rill_array* result, int64_t length, double beta,
    const rill_options* options);

#endif
