// tile, resize, roll and diff.
#include "ops/shape/rearranging.hpp"

#include "core/schedule/primitive.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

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

bool copies_beat_gathers(const Array& x) {
  constexpr int64_t kLeastCopied = 4096;
  return x.storage && x.size() >= kLeastCopied &&
         has_primitive(context().device(), RILL_PRIMITIVE_JOIN);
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

Array resize(const Array& x, const Dims& shape) {
  check_shape(shape, size_of(x.dtype));
  if (x.size() == 0) return zeros(x.dtype, shape);
  if (const int64_t count = element_count(shape); copies_beat_gathers(x)) {
    const Array row = flattened(x);
    const Array resized = new_array(x.dtype, {count});
    const int64_t whole = count - count % row.size();
    store(reshape(slice(resized, 0, 0, whole), {whole / row.size(), row.size()}), row);
    store(slice(resized, 0, whole, count), slice(row, 0, 0, count - whole));
    return reshape(resized, shape);
  }
  const Array positions = bound_step(iota(element_count(shape)), x.size(), RILL_BOUND_WRAP);
  return reshape(remapped(flattened(strong(x)), std::array{positions}), shape);
}

Array roll(const Array& x, Numbers<int64_t> shifts, const AxisList& axes) {
  const Array source = axes ? x : flattened(x);
  Dims totals(source.rank());
  for (int i = 0; i < std::ssize(shifts); ++i) {
    const int axis = axes ? checked_axis(axes.given()[i], x.rank()) : 0;
    const int64_t length = std::max<int64_t>(source.shape()[axis], 1);
    totals[axis] = (totals[axis] + shifts[i] % length + length) % length;
  }
  if (copies_beat_gathers(source) && totals != Dims(source.rank())) {
    Array rolled = source;
    for (int axis = 0; axis < source.rank(); ++axis) {
      const int64_t cut = -totals[axis];
      if (cut == 0) continue;
      rolled = concat(std::array{slice(rolled, axis, cut, INT64_MAX), slice(rolled, axis, 0, cut)},
                      axis);
    }
    return reshape(rolled, x.shape());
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
