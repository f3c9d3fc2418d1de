// Discrete Fourier transforms. A length of -1 keeps the axis's own.
#pragma once

#include <rill/fft.h>
#include <rill/cpp/options.hpp>

namespace rill {

enum class Norm : rill_norm {
  kBackward = RILL_NORM_BACKWARD,
  kOrtho = RILL_NORM_ORTHO,
  kForward = RILL_NORM_FORWARD,
};

inline Array fft(const Array& x, int64_t length = -1, int32_t axis = -1,
                 Norm norm = Norm::kBackward, const Options& options = {}) {
  return detail::produce(rill_fft, options, x.handle(), length, axis, static_cast<rill_norm>(norm));
}
inline Array ifft(const Array& x, int64_t length = -1, int32_t axis = -1,
                  Norm norm = Norm::kBackward, const Options& options = {}) {
  return detail::produce(rill_ifft, options, x.handle(), length, axis,
                         static_cast<rill_norm>(norm));
}

}  // namespace rill
