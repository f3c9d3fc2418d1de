// tile, repeat, roll, pad, tril, triu and diff.
#include <rill/manipulation.h>
#include "api/call.hpp"
#include "ops/index/places.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape/creation.hpp"
#include "ops/shape/padding.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

int64_t non_negative(int64_t value, const char* name) {
  if (value < 0) fail(RILL_ERROR_ARGUMENT, name, " has ", value, ", which is negative");
  return value;
}

int64_t checked_length(__int128 length, int axis) {
  if (length > INT64_MAX)
    fail(RILL_ERROR_SHAPE, "the result's length along axis ", axis, " overflows");
  return static_cast<int64_t>(length);
}

// A pending copy of x with each axis whole, or each element of it, counts[axis] times over.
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

Array repeat(const Array& x, const Array& repeats, int axis) {
  const int64_t length = x.shape()[axis];
  if (repeats.rank() > 1 || (repeats.size() != 1 && repeats.size() != length)) {
    fail(RILL_ERROR_SHAPE, "repeats has shape ", repeats.shape(), ", and axis ", axis,
         " has length ", length);
  }
  Dims counts(x.rank(), 1);
  counts[axis] = largest_count(repeats, "repeats");
  if (repeats.size() <= 1) return repeated(x, counts, true);
  checked_length(__int128{length} * counts[axis], axis);
  const Array ends = scan(convert(repeats, RILL_INT64), RILL_COMBINE_SUM, 0);
  const int64_t total = read_integer(slice_at(ends, 0, length - 1));
  return take(x, searchsorted(ends, iota(total), true), axis, RILL_BOUND_CLIP);
}

// One gather, of the elements at the 1-D positions given for each axis, or at all if none are.
Array remapped(const Array& x, std::span<const Array> positions) {
  Array base = in_memory(x);
  Array offsets;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (!positions[axis]) continue;
    Array term = offsets_of({positions[axis], base.layout.axes(axis, axis + 1)});
    while (term.rank() < x.rank() - axis) term.layout.push_axis(1, 0);
    offsets = offsets ? offsets + term : term;
    base.layout.shape[axis] = positions[axis].size();
    base.layout.strides[axis] = 0;
  }
  return offsets ? gather_step(base, offsets) : copy_step(base);
}

// -shift, 1 - shift and so on.
Array shifted_positions(int64_t count, int64_t shift) { return iota(count) - shift; }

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
    const int64_t before = non_negative(widths[2 * axis % count], "widths");
    const int64_t after = non_negative(widths[(2 * axis + 1) % count], "widths");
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
    positions[axis] =
        folded(shifted_positions(padding.shape[axis], padding.before[axis]), length, mode);
  }
  return remapped(x, positions);
}

rill_status run_triangle(const char* function, rill_array* result, rill_array x, int64_t k,
                         bool is_upper, const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& matrices = call.array(x, "x");
    call.begin(result, options, kAllButDtype);
    call.finish(triangle(checked_matrices(matrices, "x"), is_upper, k));
  });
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
  return concatenate(parts, axis);
}

Array difference(Array x, int axis, int64_t n) {
  if (n >= x.shape()[axis]) return copy_step(slice(x, axis, 0, 0));
  for (int64_t i = 0; i < n; ++i) {
    const Array later = slice(x, axis, 1, INT64_MAX);
    const Array earlier = slice(x, axis, 0, -1);
    x = apply_operation(x.dtype == RILL_BOOL ? RILL_OP_not_equal : RILL_OP_subtract,
                        std::array{&later, &earlier});
  }
  return x;
}

}  // namespace

Array folded(const Array& positions, int64_t length, rill_pad_mode mode) {
  if (mode == RILL_PAD_EDGE || length == 1) return bounded(positions, length, RILL_BOUND_CLIP);
  if (mode == RILL_PAD_WRAP) return bounded(positions, length, RILL_BOUND_WRAP);
  const int64_t period = mode == RILL_PAD_REFLECT ? 2 * length - 2 : 2 * length;
  const int64_t mirror = mode == RILL_PAD_REFLECT ? period : period - 1;
  const Array phase = bounded(positions, period, RILL_BOUND_WRAP);
  return minimum(phase, mirror - phase);
}

Array pad(const Array& x, const Dims& before, const Dims& shape, rill_pad_mode mode,
          const Array& value) {
  return mode == RILL_PAD_CONSTANT ? pad_with_value(x, {before, shape}, value)
                                   : pad_with_elements(x, {before, shape}, mode);
}

Array roll(const Array& x, std::span<const int64_t> shifts, const int32_t* axes) {
  Dims totals(x.rank());
  for (size_t i = 0; i < shifts.size(); ++i) {
    const int axis = axes != nullptr ? checked_axis(axes[i], x.rank()) : 0;
    const int64_t length = std::max<int64_t>(x.shape()[axis], 1);
    totals[axis] = (totals[axis] + shifts[i] % length + length) % length;
  }
  std::vector<Array> positions(x.rank());
  for (int axis = 0; axis < x.rank(); ++axis) {
    const int64_t length = x.shape()[axis];
    if (totals[axis] == 0) continue;
    positions[axis] = bounded(shifted_positions(length, totals[axis]), length, RILL_BOUND_WRAP);
  }
  return remapped(x, positions);
}

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_tile(rill_array* result, rill_array x, const int64_t* repetitions, int32_t count,
                      const rill_options* options) {
  return run(__func__, [&](Call& call) {
    Array source = call.array(x, "x");
    call.begin(result, options, kAllButDtype);
    Dims counts = shape_argument(count, checked_list(repetitions, count, "repetitions").data());
    for (const int64_t times : counts) non_negative(times, "repetitions");
    while (counts.size() < source.rank()) counts.insert(0, 1);
    while (source.rank() < counts.size()) source = expand_dims(source, 0);
    call.finish(repeated(source, counts, false));
  });
}

rill_status rill_repeat(rill_array* result, rill_array x, rill_array repeats, int32_t axis,
                        const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& source = call.array(x, "x");
    const Array& counts = integer_argument(call.array(repeats, "repeats"), "repeats");
    call.begin(result, options, kAllButDtype);
    call.finish(repeat(source, counts, checked_axis(axis, source.rank())));
  });
}

rill_status rill_roll(rill_array* result, rill_array x, const int64_t* shifts, const int32_t* axes,
                      int32_t count, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& source = call.array(x, "x");
    call.begin(result, options, kAllButDtype);
    const Array rolled = roll(axes != nullptr ? source : reshape(source, {source.size()}),
                              checked_list(shifts, count, "shifts"), axes);
    call.finish(reshape(rolled, source.shape()));
  });
}

rill_status rill_pad(rill_array* result, rill_array x, const int64_t* widths, int32_t count,
                     rill_pad_mode mode, rill_array value, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& source = call.array(x, "x");
    const Array& filler = call.optional_array(value, "value");
    call.begin(result, options, kAllButDtype);
    if (mode < RILL_PAD_CONSTANT || mode > RILL_PAD_WRAP) {
      fail(RILL_ERROR_ARGUMENT, "mode is ", mode, ", which is not a rill_pad_mode");
    }
    if (filler && mode != RILL_PAD_CONSTANT) {
      fail(RILL_ERROR_ARGUMENT, "mode is ", mode, ", and only RILL_PAD_CONSTANT takes a value");
    }
    if (filler.rank() != 0) fail(RILL_ERROR_SHAPE, "value has shape ", filler.shape(), ", not ()");
    const Padding padding = padding_of(source, checked_list(widths, count, "widths"));
    call.finish(pad(source, padding.before, padding.shape, mode,
                    convert(filler ? filler : weak(0), source.dtype)));
  });
}

rill_status rill_tril(rill_array* result, rill_array x, int64_t k, const rill_options* options) {
  return run_triangle(__func__, result, x, k, false, options);
}

rill_status rill_triu(rill_array* result, rill_array x, int64_t k, const rill_options* options) {
  return run_triangle(__func__, result, x, k, true, options);
}

rill_status rill_diff(rill_array* result, rill_array x, int32_t axis, int64_t n, rill_array prepend,
                      rill_array append, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& source = call.array(x, "x");
    const Array& before = call.optional_array(prepend, "prepend");
    const Array& after = call.optional_array(append, "append");
    call.begin(result, options, kAllButDtype);
    const int along = checked_axis(axis, source.rank());
    if (n < 0) fail(RILL_ERROR_ARGUMENT, "n is ", n, ", which is negative");
    if (n == 0) return call.finish(copy_step(source));
    call.finish(difference(with_ends(source, along, before, after), along, n));
  });
}
