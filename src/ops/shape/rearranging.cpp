// tile, roll, pad and diff.
#include "ops/shape/rearranging.hpp"

#include "ops/shape.hpp"
#include "ops/shape/padding.hpp"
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

Array with_ends(const Array& x, int axis, const Array& before, const Array& after) {
  SmallVector<const Array*, 3> given;
  for (const Array* part : {&before, &x, &after}) {
    if (*part) given.push_back(part);
  }
  if (given.size() == 1) return x;
  // As in NumPy a scalar is not weak here, so that a uint8 x may fall below a 0 put before it.
  rill_dtype dtype = x.dtype;
  for (const Array* part : given) dtype = promote(dtype, part->dtype);
  std::vector<Array> parts;
  for (const Array* part : given) {
    Dims shape = x.shape();
    shape[axis] = part->rank() == x.rank() ? part->shape()[axis] : 1;
    if (part->rank() != 0 && part->shape() != shape) {
      fail(RILL_ERROR_SHAPE, part == &before ? "prepend" : "append", " has shape ", part->shape(),
           ", which does not fit x, of shape ", x.shape(), ", along axis ", axis);
    }
    parts.push_back(convert(*part, dtype).broadcast_to(shape));
  }
  return concat(parts, axis);
}

}  // namespace

int64_t checked_length(__int128 length, int axis) {
  if (length > INT64_MAX)
    fail(RILL_ERROR_SHAPE, "the result's length along axis ", axis, " overflows");
  return static_cast<int64_t>(length);
}

Array repeated(const Array& x, const Dims& counts, bool by_element) {
  Dims shape = x.shape();
  Layout steps{{}, {}, x.layout.offset};
  const auto push = [&](int64_t length, int64_t stride) {
    if (length != 1) steps.push_axis(length, stride);
  };
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (!by_element) push(counts[axis], 0);
    push(shape[axis], x.layout.strides[axis]);
    if (by_element) push(counts[axis], 0);
    shape[axis] = checked_length(__int128{shape[axis]} * counts[axis], axis);
  }
  check_shape(shape, size_of(x.dtype));
  if (element_count(shape) == 0) return new_array(x.dtype, shape);
  return copy_step(strong(x).with(steps)).with(Layout::row_major(shape));
}

Array remapped(const Array& x, std::span<const Array> positions) {
  Array base = in_memory(x);
  Array offsets;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (!positions[axis]) continue;
    const int64_t stride = base.layout.strides[axis];
    Array term = stride == 1 ? positions[axis] : positions[axis] * stride;
    while (term.rank() < x.rank() - axis) term.layout.push_axis(1, 0);
    offsets = offsets ? offsets + term : term;
    base.layout.shape[axis] = positions[axis].size();
    base.layout.strides[axis] = 0;
  }
  return offsets ? gather_step(base, offsets) : copy_step(base);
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
  return mode == RILL_PAD_CONSTANT ? pad_with_value(x, {before, shape}, value)
                                   : pad_with_elements(x, {before, shape}, mode);
}

Array pad(const Array& x, Numbers<int64_t> widths, rill_pad_mode mode, const Array& value) {
  if (value && mode != RILL_PAD_CONSTANT) {
    fail(RILL_ERROR_ARGUMENT, "mode is ", mode, ", and only RILL_PAD_CONSTANT takes a value");
  }
  if (value.rank() != 0) fail(RILL_ERROR_SHAPE, "value has shape ", value.shape(), ", not ()");
  const Padding padding = padding_of(x, widths);
  return pad(x, padding.before, padding.shape, mode, convert(value ? value : weak(0), x.dtype));
}

Array tile(const Array& x, Numbers<int64_t> repetitions) {
  Dims counts;
  for (const int64_t times : repetitions)
    counts.push_back(non_negative(times, "one of repetitions"));
  check_shape(Dims(counts.size(), 1), 1);
  Array source = x;
  while (counts.size() < source.rank()) counts.insert(0, 1);
  while (source.rank() < counts.size()) source = expand_dims(source, 0);
  return repeated(source, counts, false);
}

Array roll(const Array& x, Numbers<int64_t> shifts, const AxisList& axes) {
  const Array source = axes ? x : flattened(x);
  Dims totals(source.rank());
  for (int i = 0; i < std::ssize(shifts); ++i) {
    const int axis = axes ? checked_axis(axes.given()[i], x.rank()) : 0;
    const int64_t length = std::max<int64_t>(source.shape()[axis], 1);
    totals[axis] = (totals[axis] + shifts[i] % length + length) % length;
  }
  std::vector<Array> positions(source.rank());
  for (int axis = 0; axis < source.rank(); ++axis) {
    const int64_t length = source.shape()[axis];
    if (totals[axis] == 0) continue;
    positions[axis] = bound_step(iota(length) - totals[axis], length, RILL_BOUND_WRAP);
  }
  return reshape(remapped(source, positions), x.shape());
}

Array diff(const Array& x, int32_t axis, int64_t n, const Array& prepend, const Array& append) {
  axis = checked_axis(axis, x.rank());
  non_negative(n, "n");
  if (n == 0) return copy_step(x);
  Array values = with_ends(x, axis, prepend, append);
  if (n >= values.shape()[axis]) return copy_step(slice(values, axis, 0, 0));
  for (int64_t i = 0; i < n; ++i) {
    const Array later = slice(values, axis, 1, INT64_MAX);
    const Array earlier = slice(values, axis, 0, -1);
    values = values.dtype == RILL_BOOL ? later != earlier : later - earlier;
  }
  return values;
}

}  // namespace rill::ops
