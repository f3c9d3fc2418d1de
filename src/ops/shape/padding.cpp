// Arrays with borders.
#include "ops/shape/padding.hpp"

#include "ops/shape.hpp"
#include "ops/shape/rearranging.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

struct Padding {
  Dims before;
  Dims shape;
};

Padding padding_of(const Array& x, std::span<const int64_t> widths) {
  const auto count = static_cast<int>(widths.size());
  if (count != 1 && count != 2 && count != 2 * x.rank()) {
    fail(RILL_ERROR_ARGUMENT, "widths has ", count, " values, not 1, 2 or two for each of ",
         x.rank(), " axes");
  }
  Padding padding;
  for (int axis = 0; axis < x.rank(); ++axis) {
    const int64_t before = non_negative(widths[2 * axis % count], "one of widths");
    const int64_t after = non_negative(widths[(2 * axis + 1) % count], "one of widths");
    padding.before.push_back(before);
    padding.shape.push_back(checked_length(__int128{before} + x.shape()[axis] + after, axis));
  }
  check_shape(padding.shape, size_of(x.dtype));
  return padding;
}

// Each element is written once: the borders of each axis in turn, and then what is left.
Array pad_with_value(const Array& x, const Padding& padding, const Array& value) {
  Array padded = new_array(x.dtype, padding.shape);
  Array inner = padded;
  for (int axis = 0; axis < x.rank(); ++axis) {
    const int64_t start = padding.before[axis];
    const int64_t stop = start + x.shape()[axis];
    store(slice(inner, axis, 0, start), value);
    store(slice(inner, axis, stop, INT64_MAX), value);
    inner = slice(inner, axis, start, stop);
  }
  store(inner, strong(x));
  return padded;
}

Array pad_with_copies(const Array& x, const Padding& padding, rill_pad_mode mode) {
  Dims widths;
  for (int axis = 0; axis < x.rank(); ++axis) {
    widths.push_back(padding.before[axis]);
    widths.push_back(padding.shape[axis] - padding.before[axis] - x.shape()[axis]);
  }
  return pad_by_side(x, {widths.data(), static_cast<size_t>(widths.size())},
                     [&](const PaddedSide& border) {
                       const int64_t length = x.shape()[border.axis];
                       std::vector<Array> positions(x.rank());
                       positions[border.axis] = folded(iota(border.width) + length, length, mode);
                       return remapped(border.elements, positions);
                     });
}

Array pad_with_elements(const Array& x, const Padding& padding, rill_pad_mode mode) {
  std::vector<Array> positions(x.rank());
  for (int axis = 0; axis < x.rank(); ++axis) {
    const int64_t length = x.shape()[axis];
    if (padding.shape[axis] == length) continue;
    if (length == 0) {
      fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", so axis ", axis,
           " has nothing to pad with");
    }
    positions[axis] = folded(iota(padding.shape[axis]) - padding.before[axis], length, mode);
  }
  return remapped(x, positions);
}

Array last_along(const Array& x, int axis) { return slice(x, axis, -1, INT64_MAX); }

Array values_by_side(const Array& x, const Array& values) {
  return values.broadcast_to({x.rank(), 2});
}

// Each period of the reflection lies higher than the one before, by twice the rise of the line.
Array odd_reflection(const PaddedSide& border, bool repeats_edge) {
  const int axis = border.axis;
  Array line = border.inside();
  const int64_t length = line.shape()[axis];
  if (length == 1) return line;
  const auto picked = [&](const Array& places) {
    std::vector<Array> positions(line.rank());
    positions[axis] = places;
    return remapped(line, positions);
  };
  const auto along_axis = [&](Array vector) {
    while (vector.rank() < line.rank() - axis) vector.layout.push_axis(1, 0);
    return vector;
  };
  const Array places = iota(border.width) + length;
  const Array mirrored =
      picked(folded(places, length, repeats_edge ? RILL_PAD_SYMMETRIC : RILL_PAD_REFLECT));
  const Array twice_last = 2 * last_along(line, axis);
  const int64_t period = repeats_edge ? 2 * length : 2 * length - 2;
  if (border.width <= period - length) return twice_last - mirrored;
  const Array within = where(along_axis(places % period < length), mirrored, twice_last - mirrored);
  const Array periods = along_axis(floor_divide(places, period));
  const Array rise = twice_last - 2 * slice(line, axis, 0, 1);
  return where(periods == 0, within, within + convert(periods, rise.dtype) * rise);
}

}  // namespace

Array PaddedSide::inside() const {
  if (elements.shape()[axis] == 0) {
    fail(RILL_ERROR_SHAPE, "axis ", axis, " has length 0, and so nothing to pad with");
  }
  return elements;
}

Array pad_by_side(const Array& x, Numbers<int64_t> widths,
                  const std::function<Array(const PaddedSide&)>& values_of) {
  const Padding padding = padding_of(x, widths);
  const auto cropped_from = [&](Array part, int first_axis) {
    for (int axis = first_axis; axis < x.rank(); ++axis) {
      part = slice(part, axis, padding.before[axis], padding.before[axis] + x.shape()[axis]);
    }
    return part;
  };
  Array padded = new_array(x.dtype, padding.shape);
  store(cropped_from(padded, 0), convert(x, x.dtype));
  for (int axis = 0; axis < x.rank(); ++axis) {
    const Array lines = cropped_from(padded, axis + 1);
    const Array elements = cropped_from(padded, axis);
    const Array before = slice(lines, axis, 0, padding.before[axis]);
    const Array after = slice(lines, axis, padding.before[axis] + x.shape()[axis], INT64_MAX);
    for (const int side : {0, 1}) {
      const Array border = side == 0 ? flip(before, axis) : after;
      if (border.shape()[axis] == 0) continue;
      const Array values = values_of(
          {side == 0 ? flip(elements, axis) : elements, axis, side, border.shape()[axis]});
      store(border, convert(values, x.dtype));
    }
  }
  return padded;
}

Array folded(const Array& positions, int64_t length, rill_pad_mode mode) {
  if (mode == RILL_PAD_EDGE || length == 1) return bound_step(positions, length, RILL_BOUND_CLIP);
  if (mode == RILL_PAD_WRAP) return bound_step(positions, length, RILL_BOUND_WRAP);
  const int64_t period = mode == RILL_PAD_REFLECT ? 2 * length - 2 : 2 * length;
  const int64_t mirror = mode == RILL_PAD_REFLECT ? period : period - 1;
  const Array phase = bound_step(positions, period, RILL_BOUND_WRAP);
  return minimum(phase, mirror - phase);
}

Array pad(const Array& x, const Dims& before, const Dims& shape, rill_pad_mode mode,
          const Array& value) {
  if (mode == RILL_PAD_CONSTANT) return pad_with_value(x, {before, shape}, value);
  bool are_borders_thin = element_count(shape) / 2 < x.size();
  for (int axis = 0; axis < x.rank(); ++axis) {
    are_borders_thin &= before[axis] >= 0 && before[axis] + x.shape()[axis] <= shape[axis];
  }
  return (are_borders_thin && copies_beat_gathers(x) ? pad_with_copies : pad_with_elements)(
      x, {before, shape}, mode);
}

Array pad(const Array& x, Numbers<int64_t> widths, rill_pad_mode mode, const Array& value) {
  if (value && mode != RILL_PAD_CONSTANT) {
    fail(RILL_ERROR_ARGUMENT, "mode is ", mode, ", and only RILL_PAD_CONSTANT takes a value");
  }
  if (value.rank() != 0) fail(RILL_ERROR_SHAPE, "value has shape ", value.shape(), ", not ()");
  const Padding padding = padding_of(x, widths);
  return pad(x, padding.before, padding.shape, mode, convert(value ? value : weak(0), x.dtype));
}

Array pad_with_values(const Array& x, Numbers<int64_t> widths, const Array& values) {
  const Array pairs = values_by_side(x, convert(values, x.dtype));
  return pad_by_side(x, widths,
                     [&](const PaddedSide& border) { return pairs(border.axis, border.side); });
}

Array pad_with_ramps(const Array& x, Numbers<int64_t> widths, const Array& values) {
  const Array pairs = values_by_side(x, strong(values));
  return pad_by_side(x, widths, [&](const PaddedSide& border) {
    const Array edge = slice_at(border.inside(), border.axis, -1);
    const Array ramp =
        linspace(pairs(border.axis, border.side), edge, border.width, false, x.dtype);
    return moveaxis(ramp(kBackward), 0, border.axis);
  });
}

Array pad_with_odd_reflection(const Array& x, Numbers<int64_t> widths, bool repeats_edge) {
  return pad_by_side(
      x, widths, [&](const PaddedSide& border) { return odd_reflection(border, repeats_edge); });
}

}  // namespace rill::ops
