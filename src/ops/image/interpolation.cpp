// Nearest and linear interpolation, as pending gathers that fuse into what uses them.
#include <rill/filter.h>

#include "api/call.hpp"
#include "ops/index/places.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/shape/padding.hpp"
#include "ops/signal/window.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// Each axis doubles the gathers.
constexpr int kMostSampledAxes = 6;

const Array& real_argument(const Array& x, const char* name) {
  if (is_complex(x.dtype)) fail(RILL_ERROR_TYPE, name, " is ", name_of(x.dtype), ", not real");
  return x;
}

// Applies `line`, which takes reals, to each part of two values, so that neither spoils the other.
template <class Line>
Array by_parts(const Array& low, const Array& high, const Line& line) {
  if (!is_complex(low.dtype)) return line(low, high);
  const Array real = line(real_part(low), real_part(high));
  return complex(real, line(imag_part(low), imag_part(high)));
}

// x and xp have the type of fp's parts.
Array interp(const Array& x, const Array& xp, const Array& fp, const Array& left,
             const Array& right) {
  const int64_t last = xp.size() - 1;
  const Array above = searchsorted(xp, x, true);
  const Array below = above - 1;
  const Array x0 = take(xp, below, 0, RILL_BOUND_CLIP);
  const Array x1 = take(xp, above, 0, RILL_BOUND_CLIP);
  const Array past = x - x0;
  // Beyond the ends both points are the end.
  const Array is_on_point = logical_or(x == x0, x0 == x1);
  const auto line = [&](const Array& y0, const Array& y1) {
    const Array slope = (y1 - y0) / (x1 - x0);
    Array y = slope * past + y0;
    // An infinite point makes a NaN from one side that the other side may not.
    const Array from_right = slope * (x - x1) + y1;
    y = where(isnan(y), where(y0 == y1, y0, from_right), y);
    return where(is_on_point, y0, y);
  };
  Array y =
      by_parts(take(fp, below, 0, RILL_BOUND_CLIP), take(fp, above, 0, RILL_BOUND_CLIP), line);
  if (left) y = where(x < slice_at(xp, 0, 0), convert(left, fp.dtype), y);
  if (right) {
    y = where(x > slice_at(xp, 0, last), convert(right, fp.dtype), y);
  }
  // As in NumPy, a single point gives its value even for a NaN.
  return last == 0 ? y : where(isnan(x), x, y);
}

class Sampler {
 public:
  Sampler(const Array& x, const Array& coordinates, int order, const Border& border,
          rill_dtype dtype)
      : x_(x), border_(border), dtype_(dtype), order_(order) {
    const rill_dtype precision = promote(coordinates.dtype, real_type(dtype));
    for (int axis = 0; axis < x.rank(); ++axis) {
      add_axis(convert(slice_at(coordinates, 0, axis), precision), axis);
    }
  }

  // Interpolates along `axis` and those after it. The earlier ones have given the optional rest.
  // NOLINTNEXTLINE(misc-no-recursion): once for each axis
  Array sample(int axis = 0, const Array& offsets = {}, const Array& is_inside = {}) const {
    if (axis == x_.rank()) return element(offsets, is_inside);
    std::array<Array, 2> ends;
    for (int end = 0; end <= order_; ++end) {
      const Neighbour& own = axes_[axis].neighbours[end];
      ends[end] = sample(axis + 1, offsets ? offsets + own.offsets : own.offsets,
                         is_inside ? logical_and(is_inside, own.is_inside) : own.is_inside);
    }
    const Array& share = axes_[axis].share;
    if (order_ == 0) {
      return where(isnan(share), convert(share, dtype_), ends[0]);
    }
    const Array rest = 1 - share;
    return by_parts(ends[0], ends[1], [&](const Array& low, const Array& high) {
      const Array mixed = low * rest + high * share;
      return where(share == 0, low, mixed);
    });
  }

 private:
  struct Neighbour {
    Array offsets;
    Array is_inside;  // only for a constant border
  };
  struct Between {
    std::array<Neighbour, 2> neighbours;
    Array share;  // of the second; NaN if the place is not finite
  };

  Neighbour neighbour(const Array& positions, int axis) const {
    const bool is_filled = border_.beyond == RILL_BEYOND_FILL;
    const Array inside =
        folded(positions, x_.shape()[axis], is_filled ? RILL_PAD_EDGE : border_.pad_mode());
    return {inside * x_.layout.strides[axis], is_filled ? inside == positions : Array()};
  }

  // The places mirrored into the axis, so that those halfway between elements round as in SciPy.
  Array mirrored(const Array& places, int64_t length) const {
    const double edge = border_.pad_mode() == RILL_PAD_SYMMETRIC ? 0.5 : 0;
    const double period = std::max(2 * (static_cast<double>(length - 1) + 2 * edge), 1.0);
    const Array turned = (places + edge) % period;
    const Array nearer = minimum(turned, period - turned);
    const Array stays = logical_and(places >= 0, turned < length);
    return where(stays, places, nearer - edge);
  }

  Array nearest(Array places, int axis) const {
    if (border_.beyond == RILL_BEYOND_REFLECT || border_.beyond == RILL_BEYOND_MIRROR) {
      places = mirrored(places, x_.shape()[axis]);
    }
    // SciPy adds a half in float64, which in a narrower type would round more.
    if (places.dtype == RILL_FLOAT64) {
      return floor(places + 0.5);
    }
    const Array whole = floor(places);
    const Array is_past = places - whole >= 0.5;
    return where(is_past, whole + 1, whole);
  }

  void add_axis(Array places, int axis) {
    // These borders are the same however far away, infinity too.
    if (border_.beyond == RILL_BEYOND_FILL || border_.beyond == RILL_BEYOND_NEAREST) {
      const int64_t margin = border_.beyond == RILL_BEYOND_FILL ? 1 : 0;
      places = minimum(maximum(places, -margin), x_.shape()[axis] - 1 + margin);
    }
    if (order_ == 0) places = nearest(places, axis);
    const Array whole = floor(places);
    const Array low = convert(whole, RILL_INT64);
    const Neighbour high = order_ == 0 ? Neighbour() : neighbour(low + 1, axis);
    axes_.push_back({{neighbour(low, axis), high}, convert(places - whole, real_type(dtype_))});
  }

  Array element(const Array& offsets, const Array& is_inside) const {
    const Array first = x_.with({{}, {}, x_.layout.offset}).broadcast_to(offsets.shape());
    Array value = convert(gather_step(first, offsets), dtype_);
    if (!is_inside) return value;
    return where(is_inside, value, convert(border_.fill, dtype_));
  }

  const Array& x_;
  const Border& border_;
  rill_dtype dtype_;
  int order_;
  std::vector<Between> axes_;
};

}  // namespace
}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_interp(rill_array* result, rill_array x, rill_array xp, rill_array fp,
                        rill_array left, rill_array right, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& places = real_argument(call.array(x, "x"), "x");
    const Array& points = real_argument(call.array(xp, "xp"), "xp");
    const Array& values = call.array(fp, "fp");
    const Array& before = call.optional_array(left, "left");
    const Array& after = call.optional_array(right, "right");
    call.begin(result, options, kAllOptions);
    if (points.rank() != 1 || points.shape() != values.shape() || points.size() == 0) {
      fail(RILL_ERROR_SHAPE, "xp has shape ", points.shape(), " and fp has shape ", values.shape(),
           ", and they must have one axis of one positive length");
    }
    if (before.rank() != 0 || after.rank() != 0) {
      fail(RILL_ERROR_SHAPE, "left has shape ", before.shape(), " and right has shape ",
           after.shape(), ", and both must be scalars");
    }
    const rill_dtype dtype =
        inexact_result_type(call, is_complex(values.dtype) ? RILL_COMPLEX128 : RILL_FLOAT64);
    const rill_dtype wide = without_half(dtype);
    const Array line =
        interp(stored(convert(places, real_type(wide))), convert(points, real_type(wide)),
               convert(values, wide), before, after);
    call.finish(row_major(convert(line, dtype)));
  });
}

rill_status rill_map_coordinates(rill_array* result, rill_array x, rill_array coordinates,
                                 int32_t order, rill_border border, rill_array fill,
                                 const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Array& places = real_argument(call.array(coordinates, "coordinates"), "coordinates");
    const Border beyond = checked_border(border, call.optional_array(fill, "fill"));
    call.begin(result, options, kAllOptions);
    if (order != 0 && order != 1) {
      fail(RILL_ERROR_UNSUPPORTED, "order is ", order,
           ", and Rill has only 0 (nearest) and 1 (linear)");
    }
    if (input.rank() < 1 || input.rank() > kMostSampledAxes || input.size() == 0) {
      fail(RILL_ERROR_SHAPE, "x has shape ", input.shape(),
           ", and must have 1 to 6 axes and an element");
    }
    if (places.rank() == 0 || places.shape()[0] != input.rank()) {
      fail(RILL_ERROR_SHAPE, "coordinates has shape ", places.shape(),
           ", which must begin with x's rank, ", input.rank());
    }
    const rill_dtype dtype =
        inexact_result_type(call, promoted_type(std::array{&input, &beyond.fill}));
    const rill_dtype working = working_type(call.dtype(), without_half(dtype));
    const Array values = Sampler(input, places, order, beyond, working).sample();
    call.finish(row_major(convert(values, dtype)));
  });
}
