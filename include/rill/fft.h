/* Discrete Fourier transforms of any length. They keep the precision of a float or complex input;
 * halves compute as float32, and bool and integers as float64. As in NumPy, real values from
 * float16 terms along one axis are rounded to float16. The input is never changed. */
#ifndef RILL_FFT_H
#define RILL_FFT_H

#include <rill/types.h>

/* Which direction is divided by the length; RILL_FFT_NORM_ORTHO divides both by its root. */
typedef int32_t rill_fft_norm;
enum { RILL_FFT_NORM_BACKWARD = 0, RILL_FFT_NORM_ORTHO = 1, RILL_FFT_NORM_FORWARD = 2 };

/* Along one axis, cut or padded with zeros to `length`; -1 keeps the axis's length. */
RILL_API rill_status rill_fft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                              rill_fft_norm norm, const rill_options* options);
RILL_API rill_status rill_ifft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                               rill_fft_norm norm, const rill_options* options);
/* From a real x to the first length / 2 + 1 terms. */
RILL_API rill_status rill_rfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                               rill_fft_norm norm, const rill_options* options);
RILL_API rill_status rill_ihfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                                rill_fft_norm norm, const rill_options* options);
/* From such terms to `length` real values; -1 is 2 * (terms - 1). */
RILL_API rill_status rill_irfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                                rill_fft_norm norm, const rill_options* options);
RILL_API rill_status rill_hfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                               rill_fft_norm norm, const rill_options* options);

/* Along `count` distinct axes, each cut or padded to its entry in `lengths`, where -1 keeps the
 * axis's length. NULL `lengths` keeps them all. NULL `axes` is the last `count` axes if there are
 * lengths, else all axes. */
RILL_API rill_status rill_fftn(rill_array* result, rill_array x, const int64_t* lengths,
                               const int32_t* axes, int32_t count, rill_fft_norm norm,
                               const rill_options* options);
RILL_API rill_status rill_ifftn(rill_array* result, rill_array x, const int64_t* lengths,
                                const int32_t* axes, int32_t count, rill_fft_norm norm,
                                const rill_options* options);
/* The last of the axes is halved, as by rill_rfft. */
RILL_API rill_status rill_rfftn(rill_array* result, rill_array x, const int64_t* lengths,
                                const int32_t* axes, int32_t count, rill_fft_norm norm,
                                const rill_options* options);
/* With NULL `lengths`, the last of the axes gets 2 * (terms - 1) values. */
RILL_API rill_status rill_irfftn(rill_array* result, rill_array x, const int64_t* lengths,
                                 const int32_t* axes, int32_t count, rill_fft_norm norm,
                                 const rill_options* options);

/* The frequency of each term, for samples `spacing` apart, in a float type: float64 by default. */
RILL_API rill_status rill_fftfreq(rill_array* result, int64_t length, double spacing,
                                  rill_dtype dtype, const rill_options* options);
RILL_API rill_status rill_rfftfreq(rill_array* result, int64_t length, double spacing,
                                   rill_dtype dtype, const rill_options* options);
/* Rolls frequency zero to the middle of each axis, or back. NULL and 0 is all axes. */
RILL_API rill_status rill_fftshift(rill_array* result, rill_array x, const int32_t* axes,
                                   int32_t count, const rill_options* options);
RILL_API rill_status rill_ifftshift(rill_array* result, rill_array x, const int32_t* axes,
                                    int32_t count, const rill_options* options);

#endif
