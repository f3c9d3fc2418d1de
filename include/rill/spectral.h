/* Generated from spec/ by tools/generate. Do not edit. */
/* Windows, and spectra over the segments of signals, as in scipy.signal. A spectrum has the
 * precision that its signal promotes to with float32. `rfftfreq` gives the frequencies of a
 * one-sided spectrum, and `fftfreq` those of any other. */
#ifndef RILL_SPECTRAL_H
#define RILL_SPECTRAL_H

#include <rill/time_series.h>
#include <rill/types.h>

/* The shape of a window. The parameters that it takes are named here. */
typedef int32_t rill_taper;
enum {
  /* A sum of cosines about the middle, with a weight for each harmonic from 0. */
  RILL_TAPER_GENERAL_COSINE = 0,
  /* Ones. */
  RILL_TAPER_BOXCAR = 1,
  /* A raised cosine that ends at zero. */
  RILL_TAPER_HANN = 2,
  /* A raised cosine that ends at 0.08. */
  RILL_TAPER_HAMMING = 3,
  /* A raised cosine, with its mean. */
  RILL_TAPER_GENERAL_HAMMING = 4,
  /* Blackman's three cosines. */
  RILL_TAPER_BLACKMAN = 5,
  /* Harris's four cosines. */
  RILL_TAPER_BLACKMANHARRIS = 6,
  /* Nuttall's four cosines. */
  RILL_TAPER_NUTTALL = 7,
  /* Five cosines that keep a tone's amplitude. */
  RILL_TAPER_FLATTOP = 8,
  /* A triangle that ends at zero. */
  RILL_TAPER_BARTLETT = 9,
  /* A triangle that does not. */
  RILL_TAPER_TRIANG = 10,
  /* A blend of those of Bartlett and Hann. */
  RILL_TAPER_BARTHANN = 11,
  /* Half a cosine, convolved with itself. */
  RILL_TAPER_BOHMAN = 12,
  /* A cubic B-spline. */
  RILL_TAPER_PARZEN = 13,
  /* Half a cosine. */
  RILL_TAPER_COSINE = 14,
  /* The main lobe of a sinc. */
  RILL_TAPER_LANCZOS = 15,
  /* Ones between two raised cosines, with the share that those take. */
  RILL_TAPER_TUKEY = 16,
  /* Kaiser's, with its beta. */
  RILL_TAPER_KAISER = 17,
  /* The root of Kaiser's running sum, with its beta. It is symmetric and of even length. */
  RILL_TAPER_KAISER_BESSEL_DERIVED = 18,
  /* A Gaussian, with its deviation in samples. */
  RILL_TAPER_GAUSSIAN = 19,
  /* The same with a power, and then the deviation. */
  RILL_TAPER_GENERAL_GAUSSIAN = 20,
  /* A decay from a centre, with that centre, or NaN for the middle, and then the time constant. */
  RILL_TAPER_EXPONENTIAL = 21,
  /* Dolph and Chebyshev's, with the side lobes' attenuation in dB. */
  RILL_TAPER_CHEBWIN = 22,
  /* Taylor's, with the count of level side lobes, their attenuation in dB, and whether the peak
   * is 1. */
  RILL_TAPER_TAYLOR = 23
};

/* What the squares of a spectrum measure. */
typedef int32_t rill_spectrum_scaling;
enum {
  /* Power for each unit of frequency. */
  RILL_SCALING_DENSITY = 0,
  /* The power of a tone. */
  RILL_SCALING_SPECTRUM = 1
};

/* How the segments' spectra are joined. */
typedef int32_t rill_segment_average;
enum {
  /* By their mean. */
  RILL_AVERAGE_MEAN = 0,
  /* By their median, corrected for its bias. */
  RILL_AVERAGE_MEDIAN = 1
};

/* A window, as float64.
 *
 * taper: Its shape.
 * length: Its count of samples.
 * parameters: The numbers that the shape takes. `count` gives the number. Pass NULL to leave it
 *     out.
 * is_periodic: Whether it is one period for an FFT, which is the symmetric one of the next
 *     length without its end.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_get_window(rill_array* result, rill_taper taper, int64_t length,
    const double* parameters, int32_t count, bool is_periodic, const rill_options* options);

/* The Fourier transforms of the whole segments of signals. Frequency takes the place of time,
 * and the segments are a new last axis. To cover the ends too, `pad` the signals first.
 *
 * x: The signals.
 * window: A real vector, as long as a segment.
 * hop: The samples from one segment's start to the next's.
 * length: The length to which a segment is padded with zeros. By default it keeps its own.
 * rate: The samples in a unit of time.
 * trend: What is first taken away from each segment.
 * is_one_sided: Whether the negative frequencies are left out, for which the signals must be
 *     real.
 * scaling: What the squares measure.
 * axis: The axis of time.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_stft(rill_array* result, rill_array x, rill_array window, int64_t hop,
    int64_t length, double rate, rill_trend trend, bool is_one_sided, rill_spectrum_scaling scaling,
    int32_t axis, const rill_options* options);

/* The squared magnitudes of `stft`. A one-sided spectrum has the power of the negative
 * frequencies too.
 *
 * x: The signals.
 * window: A real vector, as long as a segment.
 * hop: The samples from one segment's start to the next's.
 * length: The length to which a segment is padded with zeros. By default it keeps its own.
 * rate: The samples in a unit of time.
 * trend: What is first taken away from each segment.
 * is_one_sided: Whether the negative frequencies are left out, for which the signals must be
 *     real.
 * scaling: What the squares measure.
 * axis: The axis of time.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_spectrogram(rill_array* result, rill_array x, rill_array window,
    int64_t hop, int64_t length, double rate, rill_trend trend, bool is_one_sided,
    rill_spectrum_scaling scaling, int32_t axis, const rill_options* options);

/* The average of `spectrogram` over the segments, as Welch took it. With one segment it is the
 * periodogram.
 *
 * x: The signals.
 * window: A real vector, as long as a segment.
 * hop: The samples from one segment's start to the next's.
 * length: The length to which a segment is padded with zeros. By default it keeps its own.
 * rate: The samples in a unit of time.
 * trend: What is first taken away from each segment.
 * is_one_sided: Whether the negative frequencies are left out, for which the signals must be
 *     real.
 * scaling: What the squares measure.
 * axis: The axis of time.
 * average: How the segments are joined.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_welch(rill_array* result, rill_array x, rill_array window, int64_t hop,
    int64_t length, double rate, rill_trend trend, bool is_one_sided, rill_spectrum_scaling scaling,
    int32_t axis, rill_segment_average average, const rill_options* options);

/* `welch` for the cross spectrum, in which the terms of `x` are conjugated and multiplied by
 * those of `y`.
 *
 * x: The signals.
 * y: Other signals of the same rank and length, which broadcast with `x` along the other axes.
 * window: A real vector, as long as a segment.
 * hop: The samples from one segment's start to the next's.
 * length: The length to which a segment is padded with zeros. By default it keeps its own.
 * rate: The samples in a unit of time.
 * trend: What is first taken away from each segment.
 * is_one_sided: Whether the negative frequencies are left out, for which the signals must be
 *     real.
 * scaling: What the squares measure.
 * axis: The axis of time.
 * average: How the segments are joined.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_csd(rill_array* result, rill_array x, rill_array y, rill_array window,
    int64_t hop, int64_t length, double rate, rill_trend trend, bool is_one_sided,
    rill_spectrum_scaling scaling, int32_t axis, rill_segment_average average,
    const rill_options* options);

/* The signals whose `stft` is nearest to some terms. Time takes the place of the last two axes.
 *
 * signal: The signals.
 * coverage: The sum of the squared windows over each sample. Where it is 1e-10 or less, that
 *     sample is lost.
 * x: The terms, with frequency and then the segments as the last two axes.
 * window: A real vector, as long as a segment.
 * hop: The samples from one segment's start to the next's.
 * length: The length to which a segment is padded with zeros. By default it keeps its own.
 * rate: The samples in a unit of time.
 * is_one_sided: Whether the negative frequencies are left out, so that the signals are real.
 * scaling: What the squares measure.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_istft(rill_array* signal, rill_array* coverage, rill_array x,
    rill_array window, int64_t hop, int64_t length, double rate, bool is_one_sided,
    rill_spectrum_scaling scaling, const rill_options* options);

#endif
