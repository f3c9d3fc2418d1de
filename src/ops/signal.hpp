// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/calculus.h>
#include <rill/creation.h>
#include <rill/fft.h>
#include <rill/filter.h>

#include "ops/common.hpp"

namespace rill::ops {

struct PolynomialDivision {
  Array quotient;
  Array remainder;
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

}  // namespace rill::ops
