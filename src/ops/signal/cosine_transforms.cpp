// Cosine and sine transforms, each as one Fourier transform along each axis. Types 2 to 4 reorder
// their samples as Makhoul did (1980), so that this is no longer than they are.
#include <numbers>

#include "ops/shape.hpp"
#include "ops/signal.hpp"
#include "ops/signal/fft.hpp"
#include "ops/signal/lines.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr Slice kEvens{.step = 2};
constexpr Slice kOdds{.start = 1, .step = 2};

// scale exp(i pi (k step + first)) for each k below the count, with the precision of x.
Array turns(const Array& x, int64_t count, double step, double first, double scale) {
  const Array angle = std::numbers::pi * (float_iota(count) * step + first);
  return computed(convert(complex(scale * cos(angle), scale * sin(angle)), complex_type(x.dtype)));
}

Array side_by_side(const Array& a, const Array& b) { return concat(std::array{a, b}, -1); }
Array alternating(const Array& x) { return where((iota(length_of(x)) & 1) == 0, x, -x); }

// x with its first sample, and perhaps its last, multiplied.
Array with_ends(const Array& x, double factor, bool has_last) {
  if (factor == 1) return x;
  const Array place = iota(length_of(x));
  return where((place == 0) | (place == (has_last ? length_of(x) - 1 : 0)), x * factor, x);
}

// Along the last axis of real values. `weight` is the root of 2 to orthogonalize, and else 1.
Array cosines_of(const Array& x, int type, double scale, double weight) {
  const int64_t length = length_of(x);
  const double step = 0.5 / static_cast<double>(length);
  if (type == 1) {
    const Array period = side_by_side(with_ends(x, weight, true), flip(slice(x, -1, 1, -1), -1));
    return with_ends(real_part(rfft(period)) * scale, 1 / weight, true);
  }
  const int64_t evens = (length + 1) / 2;
  const int64_t terms = length / 2 + 1;
  if (type == 3) {
    const Array mirrored = extended(flip(slice(x, -1, evens, length), -1), 1, 0);
    const Array spectrum = complex(with_ends(slice(x, -1, 0, terms), weight, false), -mirrored);
    const Array values =
        irfft(spectrum * turns(x, terms, step, 0, scale), length, -1, RILL_FFT_NORM_FORWARD);
    Array y = new_array(x.dtype, x.shape());
    store(y(kEllipsis, kEvens), slice(values, -1, 0, evens));
    store(y(kEllipsis, kOdds), flip(slice(values, -1, evens, length), -1));
    return y;
  }
  const Array odds = flip(x(kEllipsis, kOdds), -1);
  const Array reordered = side_by_side(x(kEllipsis, kEvens), type == 2 ? odds : -odds);
  if (type == 4) {
    const Array spectrum = fft(reordered * turns(x, length, -2 * step, 0, 1));
    return real_part(spectrum * turns(x, length, -step, -step / 2, 2 * scale));
  }
  const Array turned = rfft(reordered) * turns(x, terms, -step, 0, 2 * scale);
  return side_by_side(with_ends(real_part(turned), 1 / weight, false),
                      -imag_part(flip(slice(turned, -1, 1, evens), -1)));
}

Array sines_of(const Array& x, int type, double scale, double weight) {
  if (type == 2) return flip(cosines_of(alternating(x), type, scale, weight), -1);
  if (type != 1) return alternating(cosines_of(flip(x, -1), type, scale, weight));
  // The other half of the odd period would only double the imaginary parts.
  const Array terms = rfft(extended(x, 1, length_of(x) + 1));
  return imag_part(slice(terms, -1, 1, -1)) * (-2 * scale);
}

Array real_transform(bool is_sine, bool is_inverse, const Array& x, int type,
                     Numbers<int64_t> lengths, const AxisList& axes, rill_fft_norm norm,
                     bool orthogonalize) {
  if (type < 1 || type > 4) fail(RILL_ERROR_ARGUMENT, "type is ", type, ", and must be 1 to 4");
  if (is_inverse && (type == 2 || type == 3)) type = 5 - type;
  const Axes along = transform_axes(axes, lengths, x.rank());
  const int64_t least = type == 1 && !is_sine ? 2 : 1;
  Dims shape = x.shape();
  for (int i = 0; i < along.size(); ++i) {
    if (lengths && lengths[i] != -1) shape[along[i]] = lengths[i];
    if (shape[along[i]] < least) {
      fail(RILL_ERROR_ARGUMENT, "the length along axis ", along[i], " is ", shape[along[i]],
           ", and this transform needs ", least, " or more");
    }
  }
  check_shape(shape, 2 * size_of(RILL_COMPLEX128));
  const rill_dtype dtype = signal_type(x.dtype);
  if (x.size() == 0) return zeros(dtype, shape);
  if (along.empty()) return copy(convert(x, dtype));

  const auto of_reals = [&](Array y) {
    for (const int axis : along) {
      const int64_t length = shape[axis];
      const double period = 2 * static_cast<double>(length + (type != 1 ? 0 : (is_sine ? 1 : -1)));
      double scale = (norm == RILL_FFT_NORM_FORWARD) != is_inverse ? 1 / period : 1;
      if (norm == RILL_FFT_NORM_ORTHO) scale = 1 / std::sqrt(period);
      y = slice(time_last(y, axis), -1, 0, length);
      y = (is_sine ? sines_of : cosines_of)(extended(y, 0, length - length_of(y)), type, scale,
                                            orthogonalize ? std::numbers::sqrt2 : 1);
      y = moveaxis(y, -1, axis);
    }
    return row_major(y);
  };
  if (!is_complex(dtype)) return of_reals(convert(x, dtype));
  const Array real = of_reals(real_part(x));
  return complex(real, of_reals(imag_part(x)));
}

}  // namespace

#define RILL_REAL_TRANSFORM(name, is_sine, is_inverse)                                       \
  Array name(const Array& x, int32_t type, Numbers<int64_t> lengths, const AxisList& axes,   \
             rill_fft_norm norm, bool orthogonalize) {                                       \
    return real_transform(is_sine, is_inverse, x, type, lengths, axes, norm, orthogonalize); \
  }
RILL_REAL_TRANSFORM(dctn, false, false)
RILL_REAL_TRANSFORM(idctn, false, true)
RILL_REAL_TRANSFORM(dstn, true, false)
RILL_REAL_TRANSFORM(idstn, true, true)
#undef RILL_REAL_TRANSFORM

}  // namespace rill::ops
