// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/calculus.h>
#include <rill/creation.h>
#include <rill/fft.h>
#include <rill/filter.h>
#include <rill/peaks.h>
#include <rill/spectral.h>
#include <rill/time_series.h>

#include "ops/common.hpp"

namespace rill::ops {

struct PolynomialDivision {
  Array quotient;
  Array remainder;
};

struct Peaks {
  Array peaks;
  Array left_edges;
  Array right_edges;
};

struct Prominences {
  Array prominences;
  Array left_bases;
  Array right_bases;
};

struct PeakWidths {
  Array widths;
  Array heights;
  Array left_places;
  Array right_places;
};

struct Reconstruction {
  Array signal;
  Array coverage;
};

struct FilteredSignal {
  Array y;
  Array zf;
};

struct FilteredBySections {
  Array y;
  Array zf;
};

// The sum of two polynomials.
Array polyadd(const Array& a1, const Array& a2);

// The first polynomial less the second.
Array polysub(const Array& a1, const Array& a2);

// The product of two polynomials. It waits, to leave out their leading zeros.
Array polymul(const Array& a1, const Array& a2);

// The long division of two polynomials, in an inexact type. It waits for the remainder's length.
PolynomialDivision polydiv(const Array& u, const Array& v);

// The coefficients of a polynomial's integral.
Array polyint(const Array& p, int64_t m = 1, const Array& k = {});

// The coefficients of the polynomial with some roots, of which the first is 1. They are real if
// the roots come in conjugate pairs, which the call waits to learn of complex ones.
Array poly(const Array& x);

// The roots of a polynomial, as the eigenvalues of its companion matrix. They are real if they
// and the coefficients all are, which the call waits to learn.
Array roots(const Array& p);

// The Kaiser window, as float64.
Array kaiser(int64_t length, double beta);

// The Fourier transform along one axis.
Array fft(const Array& x, int64_t length = -1, int32_t axis = -1,
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The inverse of `fft`.
Array ifft(const Array& x, int64_t length = -1, int32_t axis = -1,
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The first n / 2 + 1 terms, rounded down, of the Fourier transform of n real values.
Array rfft(const Array& x, int64_t length = -1, int32_t axis = -1,
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The inverse of `hfft`.
Array ihfft(const Array& x, int64_t length = -1, int32_t axis = -1,
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The inverse of `rfft`, which gives real values.
Array irfft(const Array& x, int64_t length = -1, int32_t axis = -1,
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The Fourier transform of a Hermitian signal, which is real.
Array hfft(const Array& x, int64_t length = -1, int32_t axis = -1,
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The Fourier transform along several axes.
Array fftn(const Array& x, Numbers<int64_t> lengths = {}, const AxisList& axes = {},
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The inverse of `fftn`.
Array ifftn(const Array& x, Numbers<int64_t> lengths = {}, const AxisList& axes = {},
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The Fourier transform of real values along several axes, of which the last is halved as by
// `rfft`.
Array rfftn(const Array& x, Numbers<int64_t> lengths = {}, const AxisList& axes = {},
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The inverse of `rfftn`. Without lengths, the last of the axes gets 2 * (terms - 1) real
// values.
Array irfftn(const Array& x, Numbers<int64_t> lengths = {}, const AxisList& axes = {},
    rill_fft_norm norm = RILL_FFT_NORM_BACKWARD, const Request& request = {});

// The frequency of each term of `fft`.
Array fftfreq(int64_t length, double spacing = 1.0, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// The frequency of each term of `rfft`.
Array rfftfreq(int64_t length, double spacing = 1.0, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// `x` with frequency zero rolled to the middle.
Array fftshift(const Array& x, const AxisList& axes = {});

// The inverse of `fftshift`.
Array ifftshift(const Array& x, const AxisList& axes = {});

// The cosine transform along several axes, as in scipy.fft. The parts of complex values are
// transformed separately.
Array dctn(const Array& x, int32_t type = 2, Numbers<int64_t> lengths = {},
    const AxisList& axes = {}, rill_fft_norm norm = RILL_FFT_NORM_BACKWARD,
    bool orthogonalize = false);

// The inverse of `dctn`.
Array idctn(const Array& x, int32_t type = 2, Numbers<int64_t> lengths = {},
    const AxisList& axes = {}, rill_fft_norm norm = RILL_FFT_NORM_BACKWARD,
    bool orthogonalize = false);

// The sine transform along several axes, as in scipy.fft.
Array dstn(const Array& x, int32_t type = 2, Numbers<int64_t> lengths = {},
    const AxisList& axes = {}, rill_fft_norm norm = RILL_FFT_NORM_BACKWARD,
    bool orthogonalize = false);

// The inverse of `dstn`.
Array idstn(const Array& x, int32_t type = 2, Numbers<int64_t> lengths = {},
    const AxisList& axes = {}, rill_fft_norm norm = RILL_FFT_NORM_BACKWARD,
    bool orthogonalize = false);

// The convolution of two arrays, as in scipy.signal. They promote to one type, unless the option
// `dtype` gives it, and integers wrap around.
Array convolve(const Array& x1, const Array& x2, const AxisList& axes = {},
    rill_overlap overlap = RILL_OVERLAP_FULL,
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, const Request& request = {});

// `convolve` with the second array reversed along the axes and conjugated.
Array correlate(const Array& x1, const Array& x2, const AxisList& axes = {},
    rill_overlap overlap = RILL_OVERLAP_FULL,
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, const Request& request = {});

// The convolution of two vectors, as in NumPy.
Array convolve_vectors(const Array& a, const Array& v, rill_overlap overlap = RILL_OVERLAP_FULL,
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, const Request& request = {});

// The sums over n of `a[n + k] * conj(v[n])`, as in NumPy.
Array correlate_vectors(const Array& a, const Array& v, rill_overlap overlap = RILL_OVERLAP_VALID,
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, const Request& request = {});

// `convolve` by FFT alone, so one NaN spoils every result. As in scipy.signal, integers count as
// float64 and halves as float32, and an empty array gives an empty vector. Axes of length 1
// broadcast, and if that leaves none to convolve along, the result is the plain product.
Array fftconvolve(const Array& x1, const Array& x2, rill_overlap overlap = RILL_OVERLAP_FULL,
    const AxisList& axes = {}, const Request& request = {});

// `fftconvolve` in blocks, which is faster if there is one axis to convolve along and one array
// is far longer there. A NaN in that array then spoils only the blocks near it.
Array oaconvolve(const Array& x1, const Array& x2, rill_overlap overlap = RILL_OVERLAP_FULL,
    const AxisList& axes = {}, const Request& request = {});

// `convolve` for two axes, with a choice of what lies beyond the first array.
Array convolve2d(const Array& x1, const Array& x2, rill_overlap overlap = RILL_OVERLAP_FULL,
    rill_border border = RILL_BORDER_CONSTANT, const Array& fill = {}, const Request& request = {});

// `correlate` for two axes, with a choice of what lies beyond the first array. As in
// scipy.signal, the middle of an even length is one place later than for `correlate`, and valid
// results conjugate the smaller array.
Array correlate2d(const Array& x1, const Array& x2, rill_overlap overlap = RILL_OVERLAP_FULL,
    rill_border border = RILL_BORDER_CONSTANT, const Array& fill = {}, const Request& request = {});

// The line through some points at each `x`, as in NumPy. The result is float64 or complex128,
// unless the option `dtype` is another inexact type.
Array interp(const Array& x, const Array& xp, const Array& fp, const Array& left = {},
    const Array& right = {}, const Request& request = {});

// `interp` for points that repeat for ever.
Array interp_periodic(const Array& x, const Array& xp, const Array& fp, double period,
    const Request& request = {});

// The samples, and the runs of equal ones, that are above both of their neighbours.
Peaks find_peaks(const Array& x);

// Which peaks stay, as bools, if each in turn from the highest removes the others near it. Among
// equal peaks, the later one has its turn first.
Array spaced_peaks(const Array& x, const Array& peaks, int64_t distance);

// How far each peak rises above the higher of its bases. A base is the lowest sample before the
// signal passes the peak.
Prominences peak_prominences(const Array& x, const Array& peaks, int64_t window_length = -1);

// How wide each peak is at some depth, between its bases.
PeakWidths peak_widths(const Array& x, const Array& peaks, const Array& prominences,
    const Array& left_bases, const Array& right_bases, double depth = 0.5);

// A window, as float64.
Array get_window(rill_taper taper, int64_t length, Numbers<double> parameters = {},
    bool is_periodic = true);

// The Fourier transforms of the whole segments of signals. Frequency takes the place of time,
// and the segments are a new last axis. To cover the ends too, `pad` the signals first.
Array stft(const Array& x, const Array& window, int64_t hop, int64_t length = -1, double rate = 1.0,
    rill_trend trend = RILL_TREND_ABSENT, bool is_one_sided = true,
    rill_spectrum_scaling scaling = RILL_SCALING_SPECTRUM, int32_t axis = -1);

// The squared magnitudes of `stft`. A one-sided spectrum has the power of the negative
// frequencies too.
Array spectrogram(const Array& x, const Array& window, int64_t hop, int64_t length = -1,
    double rate = 1.0, rill_trend trend = RILL_TREND_CONSTANT, bool is_one_sided = true,
    rill_spectrum_scaling scaling = RILL_SCALING_DENSITY, int32_t axis = -1);

// The average of `spectrogram` over the segments, as Welch took it. With one segment it is the
// periodogram.
Array welch(const Array& x, const Array& window, int64_t hop, int64_t length = -1,
    double rate = 1.0, rill_trend trend = RILL_TREND_CONSTANT, bool is_one_sided = true,
    rill_spectrum_scaling scaling = RILL_SCALING_DENSITY, int32_t axis = -1,
    rill_segment_average average = RILL_AVERAGE_MEAN);

// `welch` for the cross spectrum, in which the terms of `x` are conjugated and multiplied by
// those of `y`.
Array csd(const Array& x, const Array& y, const Array& window, int64_t hop, int64_t length = -1,
    double rate = 1.0, rill_trend trend = RILL_TREND_CONSTANT, bool is_one_sided = true,
    rill_spectrum_scaling scaling = RILL_SCALING_DENSITY, int32_t axis = -1,
    rill_segment_average average = RILL_AVERAGE_MEAN);

// The signals whose `stft` is nearest to some terms. Time takes the place of the last two axes.
Reconstruction istft(const Array& x, const Array& window, int64_t hop, int64_t length = -1,
    double rate = 1.0, bool is_one_sided = true,
    rill_spectrum_scaling scaling = RILL_SCALING_SPECTRUM);

// Filters by `a[0] y[n] + a[1] y[n - 1] + ... = b[0] x[n] + b[1] x[n - 1] + ...`, in the
// transposed direct form II.
FilteredSignal lfilter(const Array& b, const Array& a, const Array& x, int32_t axis = -1,
    const Array& zi = {});

// The states of `lfilter` once an input of ones has gone on for ever. They are not finite if `a`
// sums to zero.
Array lfilter_zi(const Array& b, const Array& a);

// `lfilter` forward and then backward, which shifts no phase. Each pass starts in the steady
// state of its first sample.
Array filtfilt(const Array& b, const Array& a, const Array& x, int32_t axis = -1,
    rill_extension extension = RILL_EXTENSION_ANTIREFLECT, int64_t pad_length = -1);

// `filtfilt` with no padding, from the states for which it least matters whether the forward or
// the backward pass comes first. It waits to find them.
Array filtfilt_gustafsson(const Array& b, const Array& a, const Array& x, int32_t axis = -1,
    int64_t response_length = -1);

// Filters by a cascade of second-order sections, which stays accurate at orders where `lfilter`
// does not.
FilteredBySections sosfilt(const Array& sos, const Array& x, int32_t axis = -1,
    const Array& zi = {});

// `filtfilt` for second-order sections. For the default padding, it waits to count the taps.
Array sosfiltfilt(const Array& sos, const Array& x, int32_t axis = -1,
    rill_extension extension = RILL_EXTENSION_ANTIREFLECT, int64_t pad_length = -1);

// Puts `up - 1` zeros after each sample, convolves with `h`, and keeps one result in `down`. It
// computes only those, in the type that `h` and `x` promote to with float32.
Array upfirdn(const Array& h, const Array& x, int64_t up = 1, int64_t down = 1, int32_t axis = -1,
    rill_extension extension = RILL_EXTENSION_CONSTANT, const Array& fill = {});

// Changes the rate by `up / down` with `upfirdn`, and undoes the filter's delay.
Array resample_poly(const Array& x, int64_t up = 1, int64_t down = 1, int32_t axis = -1,
    const Array& h = {}, rill_extension extension = RILL_EXTENSION_CONSTANT,
    const Array& fill = {});

// The taps of a low-pass filter whose gain is 1, as a windowed sinc.
Array firwin(const Array& window, double cutoff);

// Keeps one sample in `factor`, after a Chebyshev filter of type I that ends at 0.8 of the new
// highest frequency, with a ripple of 0.05 dB.
Array decimate(const Array& x, int64_t factor, int64_t order = 8, int32_t axis = -1,
    bool zero_phase = true);

// Periodic signals with another count of samples, by cutting or padding their Fourier
// transforms.
Array resample(const Array& x, int64_t count, int32_t axis = 0, const Array& weights = {},
    bool is_spectrum = false);

// The analytic signal, whose real part is `x` and whose imaginary part is its Hilbert transform.
Array hilbert(const Array& x, int64_t length = -1, int32_t axis = -1);

// Signals without their mean, or without the line that fits them best.
Array detrend(const Array& x, int32_t axis = -1, rill_trend trend = RILL_TREND_LINEAR,
    Numbers<int64_t> breaks = {});

// Smooths or differentiates by fitting a polynomial to the window about each sample, as Savitzky
// and Golay did. The result is float32 for float32, and else has double precision.
Array savgol_filter(const Array& x, int64_t window_length, int64_t degree, int64_t derivative = 0,
    double spacing = 1.0, int32_t axis = -1, bool fits_ends = true,
    rill_border border = RILL_BORDER_CONSTANT, double fill = 0.0);

}  // namespace rill::ops
