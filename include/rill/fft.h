/* Generated from spec/ by tools/generate. Do not edit. */
/* Discrete Fourier transforms of any length. They keep the precision of a float or complex
 * input. Halves compute as float32, and bool and integers as float64. As in NumPy, real values
 * from float16 terms along one axis are rounded to float16. The input is never changed. */
#ifndef RILL_FFT_H
#define RILL_FFT_H

#include <rill/types.h>

/* Which direction of a transform is divided by its length. */
typedef int32_t rill_fft_norm;
enum {
  /* The inverse is divided by the length. */
  RILL_FFT_NORM_BACKWARD = 0,
  /* Both directions are divided by the root of the length. */
  RILL_FFT_NORM_ORTHO = 1,
  /* The forward transform is divided by the length. */
  RILL_FFT_NORM_FORWARD = 2
};

/* The Fourier transform along one axis.
 *
 * x: The values.
 * length: The length to which the axis is first cut or padded with zeros. By default it keeps
 *     its own.
 * axis: The axis to transform.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options);

/* The inverse of `fft`.
 *
 * x: The terms.
 * length: The length to which the axis is first cut or padded with zeros. By default it keeps
 *     its own.
 * axis: The axis to transform.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ifft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options);

/* The first n / 2 + 1 terms, rounded down, of the Fourier transform of n real values.
 *
 * x: The real values.
 * length: The length to which the axis is first cut or padded with zeros. By default it keeps
 *     its own.
 * axis: The axis to transform.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_rfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options);

/* The inverse of `hfft`.
 *
 * x: The real values.
 * length: The length to which the axis is first cut or padded with zeros. By default it keeps
 *     its own.
 * axis: The axis to transform.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ihfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options);

/* The inverse of `rfft`, which gives real values.
 *
 * x: The terms.
 * length: The number of real values along the axis. By default it is 2 * (terms - 1).
 * axis: The axis to transform.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_irfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options);

/* The Fourier transform of a Hermitian signal, which is real.
 *
 * x: The first half of the signal.
 * length: The number of real values along the axis. By default it is 2 * (terms - 1).
 * axis: The axis to transform.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_hfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options);

/* The Fourier transform along several axes.
 *
 * x: The values.
 * lengths: The length to which each of the axes is first cut or padded with zeros. With -1, or
 *     if the list is left out, an axis keeps its own. `count` gives the number. Pass NULL to
 *     leave it out.
 * axes: The distinct axes to transform. If they are left out, they are the last ones, as many as
 *     there are lengths, or without lengths all. `count` gives the number. Pass NULL to leave it
 *     out.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fftn(rill_array* result, rill_array x, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, const rill_options* options);

/* The inverse of `fftn`.
 *
 * x: The terms.
 * lengths: The length to which each of the axes is first cut or padded with zeros. With -1, or
 *     if the list is left out, an axis keeps its own. `count` gives the number. Pass NULL to
 *     leave it out.
 * axes: The distinct axes to transform. If they are left out, they are the last ones, as many as
 *     there are lengths, or without lengths all. `count` gives the number. Pass NULL to leave it
 *     out.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ifftn(rill_array* result, rill_array x, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, const rill_options* options);

/* The Fourier transform of real values along several axes, of which the last is halved as by
 * `rfft`.
 *
 * x: The real values.
 * lengths: The length to which each of the axes is first cut or padded with zeros. With -1, or
 *     if the list is left out, an axis keeps its own. `count` gives the number. Pass NULL to
 *     leave it out.
 * axes: The distinct axes to transform. If they are left out, they are the last ones, as many as
 *     there are lengths, or without lengths all. `count` gives the number. Pass NULL to leave it
 *     out.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_rfftn(rill_array* result, rill_array x, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, const rill_options* options);

/* The inverse of `rfftn`. Without lengths, the last of the axes gets 2 * (terms - 1) real
 * values.
 *
 * x: The terms.
 * lengths: The length to which each of the axes is first cut or padded with zeros. With -1, or
 *     if the list is left out, an axis keeps its own. `count` gives the number. Pass NULL to
 *     leave it out.
 * axes: The distinct axes to transform. If they are left out, they are the last ones, as many as
 *     there are lengths, or without lengths all. `count` gives the number. Pass NULL to leave it
 *     out.
 * norm: The direction that is divided by the length. With ortho, both are divided by its root.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_irfftn(rill_array* result, rill_array x, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, const rill_options* options);

/* The frequency of each term of `fft`.
 *
 * length: The number of samples.
 * spacing: How far apart the samples are.
 * dtype: A real float type, which is float64 by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fftfreq(rill_array* result, int64_t length, double spacing,
    rill_dtype dtype, const rill_options* options);

/* The frequency of each term of `rfft`.
 *
 * length: The number of samples.
 * spacing: How far apart the samples are.
 * dtype: A real float type, which is float64 by default.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_rfftfreq(rill_array* result, int64_t length, double spacing,
    rill_dtype dtype, const rill_options* options);

/* `x` with frequency zero rolled to the middle.
 *
 * x: The terms.
 * axes: The axes to roll. `count` gives the number. NULL and 0 is all of them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fftshift(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options);

/* The inverse of `fftshift`.
 *
 * x: The terms.
 * axes: The axes to roll. `count` gives the number. NULL and 0 is all of them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ifftshift(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options);

/* The cosine transform along several axes, as in scipy.fft. The parts of complex values are
 * transformed separately.
 *
 * x: The values.
 * type: Which of the four transforms it is, from 1 to 4.
 * lengths: The length to which each of the axes is first cut or padded with zeros. With -1, or
 *     if the list is left out, an axis keeps its own. `count` gives the number. Pass NULL to
 *     leave it out.
 * axes: The distinct axes to transform. If they are left out, they are the last ones, as many as
 *     there are lengths, or without lengths all. `count` gives the number. Pass NULL to leave it
 *     out.
 * norm: The direction that is divided by the period. With ortho, both are divided by its root.
 * orthogonalize: Whether the end terms are weighted so that, with ortho, the matrix is
 *     orthogonal.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_dctn(rill_array* result, rill_array x, int32_t type,
    const int64_t* lengths, const int32_t* axes, int32_t count, rill_fft_norm norm,
    bool orthogonalize, const rill_options* options);

/* The inverse of `dctn`.
 *
 * x: The terms.
 * type: Which of the four transforms it is, from 1 to 4.
 * lengths: The length to which each of the axes is first cut or padded with zeros. With -1, or
 *     if the list is left out, an axis keeps its own. `count` gives the number. Pass NULL to
 *     leave it out.
 * axes: The distinct axes to transform. If they are left out, they are the last ones, as many as
 *     there are lengths, or without lengths all. `count` gives the number. Pass NULL to leave it
 *     out.
 * norm: The direction that is divided by the period. With ortho, both are divided by its root.
 * orthogonalize: Whether the end terms are weighted so that, with ortho, the matrix is
 *     orthogonal.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_idctn(rill_array* result, rill_array x, int32_t type,
    const int64_t* lengths, const int32_t* axes, int32_t count, rill_fft_norm norm,
    bool orthogonalize, const rill_options* options);

/* The sine transform along several axes, as in scipy.fft.
 *
 * x: The values.
 * type: Which of the four transforms it is, from 1 to 4.
 * lengths: The length to which each of the axes is first cut or padded with zeros. With -1, or
 *     if the list is left out, an axis keeps its own. `count` gives the number. Pass NULL to
 *     leave it out.
 * axes: The distinct axes to transform. If they are left out, they are the last ones, as many as
 *     there are lengths, or without lengths all. `count` gives the number. Pass NULL to leave it
 *     out.
 * norm: The direction that is divided by the period. With ortho, both are divided by its root.
 * orthogonalize: Whether the end terms are weighted so that, with ortho, the matrix is
 *     orthogonal.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_dstn(rill_array* result, rill_array x, int32_t type,
    const int64_t* lengths, const int32_t* axes, int32_t count, rill_fft_norm norm,
    bool orthogonalize, const rill_options* options);

/* The inverse of `dstn`.
 *
 * x: The terms.
 * type: Which of the four transforms it is, from 1 to 4.
 * lengths: The length to which each of the axes is first cut or padded with zeros. With -1, or
 *     if the list is left out, an axis keeps its own. `count` gives the number. Pass NULL to
 *     leave it out.
 * axes: The distinct axes to transform. If they are left out, they are the last ones, as many as
 *     there are lengths, or without lengths all. `count` gives the number. Pass NULL to leave it
 *     out.
 * norm: The direction that is divided by the period. With ortho, both are divided by its root.
 * orthogonalize: Whether the end terms are weighted so that, with ortho, the matrix is
 *     orthogonal.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_idstn(rill_array* result, rill_array x, int32_t type,
    const int64_t* lengths, const int32_t* axes, int32_t count, rill_fft_norm norm,
    bool orthogonalize, const rill_options* options);

#endif
