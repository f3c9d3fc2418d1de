/* Generated from spec/ by tools/generate. Do not edit. */
/* Linear filters, changes of rate, and trends along one axis, as in scipy.signal. Coefficients
 * are arrays. A result has the type that they and the signal promote to, but is float32 for
 * halves and float64 for integers. `lfilter` and `sosfilt` refuse integers alone.
 *
 * Recursive filters compute in double precision, if the device has that. They run in parallel
 * along a signal too, unless they are unstable or so ill-conditioned that this would cost
 * accuracy. */
#ifndef RILL_TIME_SERIES_H
#define RILL_TIME_SERIES_H

#include <rill/filter.h>
#include <rill/types.h>

/* How a signal a b c goes on beyond its ends. */
typedef int32_t rill_extension;
enum {
  /* f f | a b c | f f */
  RILL_EXTENSION_CONSTANT = 0,
  /* a a | a b c | c c */
  RILL_EXTENSION_EDGE = 1,
  /* c b | a b c | b a */
  RILL_EXTENSION_REFLECT = 2,
  /* b a | a b c | c b */
  RILL_EXTENSION_SYMMETRIC = 3,
  /* b c | a b c | a b */
  RILL_EXTENSION_WRAP = 4,
  /* -b -a | a b c | -c -b */
  RILL_EXTENSION_ANTISYMMETRIC = 5,
  /* 2a-c 2a-b | a b c | 2c-b 2c-a */
  RILL_EXTENSION_ANTIREFLECT = 6,
  /* It keeps the slope between its last two samples on that side. */
  RILL_EXTENSION_SMOOTH = 7,
  /* It keeps the slope between its first and last samples. */
  RILL_EXTENSION_LINE = 8
};

/* What is fitted to a signal and taken away. */
typedef int32_t rill_trend;
enum {
  /* Nothing. */
  RILL_TREND_ABSENT = 0,
  /* Its mean. */
  RILL_TREND_CONSTANT = 1,
  /* The line of least squares. */
  RILL_TREND_LINEAR = 2
};

/* Filters by `a[0] y[n] + a[1] y[n - 1] + ... = b[0] x[n] + b[1] x[n - 1] + ...`, in the
 * transposed direct form II.
 *
 * y: The filtered signals.
 * zf: The states at the end.
 * b: A vector with the numerator's coefficients.
 * a: A vector with the denominator's.
 * x: The signals.
 * axis: The axis of time.
 * zi: The states to start with, which are zero by default. Along the axis there is one fewer
 *     than the longer vector has coefficients, and along the others they broadcast. Pass 0 to
 *     leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_lfilter(rill_array* y, rill_array* zf, rill_array b, rill_array a,
    rill_array x, int32_t axis, rill_array zi, const rill_options* options);

/* The states of `lfilter` once an input of ones has gone on for ever. They are not finite if `a`
 * sums to zero.
 *
 * b: A vector with the numerator's coefficients.
 * a: A vector with the denominator's.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_lfilter_zi(rill_array* result, rill_array b, rill_array a,
    const rill_options* options);

/* `lfilter` forward and then backward, which shifts no phase. Each pass starts in the steady
 * state of its first sample.
 *
 * b: A vector with the numerator's coefficients.
 * a: A vector with the denominator's.
 * x: The signals, which are longer than the padding.
 * axis: The axis of time.
 * extension: What the signals are padded with.
 * pad_length: The samples to add at each end. By default they are three for each of the filter's
 *     taps.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_filtfilt(rill_array* result, rill_array b, rill_array a, rill_array x,
    int32_t axis, rill_extension extension, int64_t pad_length, const rill_options* options);

/* `filtfilt` with no padding, from the states for which it least matters whether the forward or
 * the backward pass comes first. It waits to find them.
 *
 * b: A vector with the numerator's coefficients.
 * a: A vector with the denominator's.
 * x: The signals.
 * axis: The axis of time.
 * response_length: The samples after which the filter's response may be ignored. By default none
 *     is.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_filtfilt_gustafsson(rill_array* result, rill_array b, rill_array a,
    rill_array x, int32_t axis, int64_t response_length, const rill_options* options);

/* Filters by a cascade of second-order sections, which stays accurate at orders where `lfilter`
 * does not.
 *
 * y: The filtered signals.
 * zf: The states at the end.
 * sos: A row for each section, with its three `b` and then its three `a`.
 * x: The signals.
 * axis: The axis of time.
 * zi: The states to start with, which are zero by default. They have an axis for the sections,
 *     and then the shape of `x` with a length of 2 along the axis of time. Pass 0 to leave it
 *     out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sosfilt(rill_array* y, rill_array* zf, rill_array sos, rill_array x,
    int32_t axis, rill_array zi, const rill_options* options);

/* `filtfilt` for second-order sections. For the default padding, it waits to count the taps.
 *
 * sos: A row for each section, with its three `b` and then its three `a`.
 * x: The signals, which are longer than the padding.
 * axis: The axis of time.
 * extension: What the signals are padded with.
 * pad_length: The samples to add at each end. By default they are three for each of the filter's
 *     taps.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sosfiltfilt(rill_array* result, rill_array sos, rill_array x,
    int32_t axis, rill_extension extension, int64_t pad_length, const rill_options* options);

/* Puts `up - 1` zeros after each sample, convolves with `h`, and keeps one result in `down`. It
 * computes only those, in the type that `h` and `x` promote to with float32.
 *
 * h: A vector with the filter's taps.
 * x: The signals.
 * up: The factor by which the rate rises.
 * down: The factor by which it falls.
 * axis: The axis of time.
 * extension: What lies beyond the signals' ends.
 * fill: A scalar for the constant extension to hold in place of zero. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_upfirdn(rill_array* result, rill_array h, rill_array x, int64_t up,
    int64_t down, int32_t axis, rill_extension extension, rill_array fill,
    const rill_options* options);

/* Changes the rate by `up / down` with `upfirdn`, and undoes the filter's delay.
 *
 * x: The signals.
 * up: The factor by which the rate rises.
 * down: The factor by which it falls.
 * axis: The axis of time.
 * h: A vector with the taps of a low-pass filter whose gain is 1, for the ratio in its lowest
 *     terms. By default it is from `firwin`, with ten zeros on each side and a Kaiser window of
 *     5. Pass 0 to leave it out.
 * extension: What lies beyond the signals' ends.
 * fill: A scalar for the constant extension to hold in place of zero. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_resample_poly(rill_array* result, rill_array x, int64_t up, int64_t down,
    int32_t axis, rill_array h, rill_extension extension, rill_array fill,
    const rill_options* options);

/* The taps of a low-pass filter whose gain is 1, as a windowed sinc.
 *
 * window: A real vector, as long as the filter.
 * cutoff: Where the pass band ends, as a share of the highest frequency. It is between 0 and 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_firwin(rill_array* result, rill_array window, double cutoff,
    const rill_options* options);

/* Keeps one sample in `factor`, after a Chebyshev filter of type I that ends at 0.8 of the new
 * highest frequency, with a ripple of 0.05 dB.
 *
 * x: The signals.
 * factor: How many samples give one.
 * order: The filter's order.
 * axis: The axis of time.
 * zero_phase: Whether the filter runs both ways, as in `sosfiltfilt`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_decimate(rill_array* result, rill_array x, int64_t factor, int64_t order,
    int32_t axis, bool zero_phase, const rill_options* options);

/* Periodic signals with another count of samples, by cutting or padding their Fourier
 * transforms.
 *
 * x: The signals.
 * count: The samples of the result.
 * axis: The axis of time.
 * weights: A vector with a factor for each term of the transform, in the order of `fft`. Pass 0
 *     to leave it out.
 * is_spectrum: Whether `x` is the transform already.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_resample(rill_array* result, rill_array x, int64_t count, int32_t axis,
    rill_array weights, bool is_spectrum, const rill_options* options);

/* The analytic signal, whose real part is `x` and whose imaginary part is its Hilbert transform.
 *
 * x: The real signals.
 * length: The length to which the axis is first cut or padded with zeros. By default it keeps
 *     its own.
 * axis: The axis of time.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_hilbert(rill_array* result, rill_array x, int64_t length, int32_t axis,
    const rill_options* options);

/* Signals without their mean, or without the line that fits them best.
 *
 * x: The signals.
 * axis: The axis of time.
 * trend: What is taken away.
 * breaks: The positions at which a new fit starts, in any order. `count` gives the number. Pass
 *     NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_detrend(rill_array* result, rill_array x, int32_t axis, rill_trend trend,
    const int64_t* breaks, int32_t count, const rill_options* options);

/* Smooths or differentiates by fitting a polynomial to the window about each sample, as Savitzky
 * and Golay did. The result is float32 for float32, and else has double precision.
 *
 * x: The signals.
 * window_length: The samples of a window.
 * degree: That of the polynomial, which is less.
 * derivative: Which of its derivatives is given.
 * spacing: How far apart the samples are.
 * axis: The axis of time.
 * fits_ends: Whether the results near an end come from the polynomial of the window at that end.
 * border: What otherwise lies beyond the ends.
 * fill: What a constant border holds.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_savgol_filter(rill_array* result, rill_array x, int64_t window_length,
    int64_t degree, int64_t derivative, double spacing, int32_t axis, bool fits_ends,
    rill_border border, double fill, const rill_options* options);

#endif
