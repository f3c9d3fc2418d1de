/* Discrete Fourier transforms. */
#ifndef RILL_FFT_H
#define RILL_FFT_H

#include <rill/types.h>

/* Which direction is divided by the length; RILL_NORM_ORTHO divides both by its root. */
typedef int32_t rill_norm;
enum { RILL_NORM_BACKWARD = 0, RILL_NORM_ORTHO = 1, RILL_NORM_FORWARD = 2 };

/* Along one axis, cut or padded with zeros to `length`; -1 keeps the axis's length. */
RILL_API rill_status rill_fft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                              rill_norm norm, const rill_options* options);
RILL_API rill_status rill_ifft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                               rill_norm norm, const rill_options* options);

#endif
