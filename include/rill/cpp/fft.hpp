// Discrete Fourier transforms. A length of -1 keeps the axis's own.
#pragma once

#include <rill/fft.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

enum class FftNorm : rill_fft_norm {
  kBackward = RILL_FFT_NORM_BACKWARD,
  kOrtho = RILL_FFT_NORM_ORTHO,
  kForward = RILL_FFT_NORM_FORWARD,
};

#define RILL_ALONG_AXIS(name)                                                         \
  inline Array name(const Array& x, int64_t length = -1, int32_t axis = -1,           \
                    FftNorm norm = FftNorm::kBackward, const Options& options = {}) { \
    return detail::produce(rill_##name, options, x.handle(), length, axis,            \
                           static_cast<rill_fft_norm>(norm));                         \
  }
RILL_ALONG_AXIS(fft)
RILL_ALONG_AXIS(ifft)
RILL_ALONG_AXIS(rfft)
RILL_ALONG_AXIS(irfft)
RILL_ALONG_AXIS(hfft)
RILL_ALONG_AXIS(ihfft)
#undef RILL_ALONG_AXIS

namespace detail {

template <class Function>
Array along_axes(Function function, const Array& x, const Shape& lengths, const Axes& axes,
                 FftNorm norm, const Options& options) {
  if (!lengths.empty() && axes.data() != nullptr && rank_of(lengths) != axes.count()) {
    throw Error(RILL_ERROR_ARGUMENT, "fftn: " + std::to_string(lengths.size()) + " lengths for " +
                                         std::to_string(axes.count()) + " axes");
  }
  return produce(function, options, x.handle(), lengths.empty() ? nullptr : lengths.data(),
                 axes.data(), lengths.empty() ? axes.count() : rank_of(lengths),
                 static_cast<rill_fft_norm>(norm));
}

}  // namespace detail

// fftn(x), fftn(x, {}, {-2, -1}), fftn(x, {256, 256}).
#define RILL_ALONG_AXES(name)                                                         \
  inline Array name(const Array& x, const Shape& lengths = {}, const Axes& axes = {}, \
                    FftNorm norm = FftNorm::kBackward, const Options& options = {}) { \
    return detail::along_axes(rill_##name, x, lengths, axes, norm, options);          \
  }
RILL_ALONG_AXES(fftn)
RILL_ALONG_AXES(ifftn)
RILL_ALONG_AXES(rfftn)
RILL_ALONG_AXES(irfftn)
#undef RILL_ALONG_AXES

inline Array fftfreq(int64_t length, double spacing = 1, DType dtype = kDefaultType,
                     const Options& options = {}) {
  return detail::produce(rill_fftfreq, options, length, spacing, dtype);
}
inline Array rfftfreq(int64_t length, double spacing = 1, DType dtype = kDefaultType,
                      const Options& options = {}) {
  return detail::produce(rill_rfftfreq, options, length, spacing, dtype);
}
inline Array fftshift(const Array& x, const Axes& axes = {}, const Options& options = {}) {
  return detail::produce(rill_fftshift, options, x.handle(), axes.data(), axes.count());
}
inline Array ifftshift(const Array& x, const Axes& axes = {}, const Options& options = {}) {
  return detail::produce(rill_ifftshift, options, x.handle(), axes.data(), axes.count());
}

}  // namespace v1
}  // namespace rill
