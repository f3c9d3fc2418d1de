#include "ops/view/views.hpp"

#include <numeric>

#include "core/runtime/selection.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/evaluate.hpp"

namespace rill::ops {
namespace {

// An empty view points at nothing, so its offset must not wander out of its storage.
Array view_of(const Array& x, Layout layout) {
  if (layout.size() == 0) layout = Layout::row_major(layout.shape);
  return x.with(std::move(layout));
}

Axes other_axes(int rank, const Axes& axes) {
  Axes others;
  for (int axis = 0; axis < rank; ++axis) {
    if (!axes.contains(axis)) others.push_back(axis);
  }
  return others;
}

Array part_view(const Array& x, int part) {
  Array view = x;
  view.dtype = real_type(x.dtype);
  view.conjugated = x.conjugated && part == 1;
  view.layout.offset = 2 * x.layout.offset + part;
  for (int64_t& stride : view.layout.strides) stride *= 2;
  return view;
}

Dims inferred_shape(const Array& x, const Dims& given) {
  Dims shape = given;
  int64_t* unknown = std::find(shape.begin(), shape.end(), -1);
  if (unknown != shape.end()) *unknown = 1;
  if (shape.contains(-1)) fail(RILL_ERROR_SHAPE, "shape ", given, " has more than one -1");
  check_shape(shape, size_of(x.dtype));
  const int64_t known = element_count(shape);
  if (unknown != shape.end() && known != 0) *unknown = x.size() / known;
  if (element_count(shape) != x.size() || (unknown != shape.end() && known == 0)) {
    fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", which does not reshape to ", given);
  }
  return shape;
}

bool lies_within(const Layout& layout, int64_t element_count) {
  if (layout.size() == 0) return true;
  __extension__ using Wide = __int128;
  Wide lowest = layout.offset;
  Wide highest = layout.offset;
  for (int axis = 0; axis < layout.rank(); ++axis) {
    const Wide reach = Wide{layout.strides[axis]} * (layout.shape[axis] - 1);
    (reach < 0 ? lowest : highest) += reach;
  }
  return lowest >= 0 && highest < element_count;
}

// The bytes of x, as elements of that size.
Layout in_other_units(const Array& x, int size) {
  const int own_size = size_of(x.dtype);
  Layout layout = x.layout;
  if (size == own_size) return layout;
  const int last = x.rank() - 1;
  if (last < 0 || (x.size() > 0 && layout.shape[last] > 1 && layout.strides[last] != 1)) {
    fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), " and strides ", layout.strides,
         ", and a type of another size needs a last axis whose elements lie side by side");
  }
  const auto rescale = [&](int64_t& count) {
    if (count * own_size % size != 0) {
      fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", strides ", x.layout.strides,
           " and offset ", x.layout.offset, ", which do not divide into elements of ", size,
           " bytes");
    }
    count = count * own_size / size;
  };
  rescale(layout.shape[last]);
  if (x.size() == 0) return layout;
  rescale(layout.offset);
  layout.strides[last] = 1;
  for (int axis = 0; axis < last; ++axis) {
    if (layout.shape[axis] > 1) rescale(layout.strides[axis]);
  }
  return layout;
}

}  // namespace

Array slice(const Array& x, int32_t axis, int64_t start, int64_t stop, int64_t step) {
  if (step == 0) fail(RILL_ERROR_ARGUMENT, "step is 0");
  axis = checked_axis(axis, x.rank());
  const auto [first, count] = range_of({start, stop, step}, x.shape()[axis]);
  Layout layout = x.layout;
  layout.shape[axis] = count;
  layout.offset += first * layout.strides[axis];
  if (count > 1) layout.strides[axis] *= step;
  return view_of(x, std::move(layout));
}

Array slice_at(const Array& x, int32_t axis, int64_t index) {
  axis = checked_axis(axis, x.rank());
  const int64_t length = x.shape()[axis];
  if (index < -length || index >= length) {
    fail(index_out_of_range(index, length), "index ", index, " is out of range for axis ", axis,
         " of length ", length);
  }
  Layout layout = x.layout;
  layout.offset += (index < 0 ? index + length : index) * layout.strides[axis];
  layout.shape.erase(axis);
  layout.strides.erase(axis);
  return view_of(x, std::move(layout));
}

Array indexed(Array x, std::initializer_list<Index> indices) {
  const auto is_marker = [](const Index& index) { return std::holds_alternative<Marker>(index); };
  const auto spare =
      static_cast<int>(x.rank() - std::ssize(indices) + std::ranges::count_if(indices, is_marker));
  int axis = 0;
  for (const Index& index : indices) {
    if (const auto* position = std::get_if<int64_t>(&index)) {
      x = slice_at(x, axis, *position);
    } else if (const auto* range = std::get_if<Slice>(&index)) {
      x = slice(x, axis++, range->start, range->stop, range->step);
    } else if (std::get<Marker>(index) == kNewAxis) {
      x = expand_dims(x, axis++);
    } else {
      axis += spare;
    }
  }
  return x;
}

Array flip(const Array& x, const AxisList& axes) {
  Array view = x;
  for (const int axis : axes.of(x.rank())) view = slice(view, axis, INT64_MAX, INT64_MIN, -1);
  return view;
}

Array expand_dims(const Array& x, int axis) {
  axis = checked_axis(axis, x.rank() + 1);
  Layout layout = x.layout;
  layout.strides.insert(axis, axis < x.rank() ? layout.strides[axis] * layout.shape[axis] : 1);
  layout.shape.insert(axis, 1);
  return x.with(std::move(layout));
}

Array move_to_end(const Array& x, const Axes& axes) {
  Axes order = other_axes(x.rank(), axes);
  order.append(axes);
  return x.with(x.layout.permuted(order));
}

Array swapaxes(const Array& x, int32_t axis1, int32_t axis2) {
  Axes order = AxisList().of(x.rank());
  const int first = checked_axis(axis1, x.rank(), "axis1");
  std::swap(order[first], order[checked_axis(axis2, x.rank(), "axis2")]);
  return x.with(x.layout.permuted(order));
}

Array diagonal(const Array& x, int64_t offset, int32_t axis1, int32_t axis2) {
  axis1 = checked_axis(axis1, x.rank(), "axis1");
  axis2 = checked_axis(axis2, x.rank(), "axis2");
  if (axis1 == axis2) fail(RILL_ERROR_AXIS, "axis1 and axis2 are both ", axis1);
  const Dims& strides = x.layout.strides;
  const int64_t shift = std::clamp(offset, -x.shape()[axis1], x.shape()[axis2]);
  const int64_t row = std::max<int64_t>(-shift, 0);
  const int64_t column = std::max<int64_t>(shift, 0);
  Layout layout = x.layout.permuted(other_axes(x.rank(), {axis1, axis2}));
  layout.offset += row * strides[axis1] + column * strides[axis2];
  layout.push_axis(std::min(x.shape()[axis1] - row, x.shape()[axis2] - column),
                   strides[axis1] + strides[axis2]);
  return view_of(x, std::move(layout));
}

Array real(const Array& x) { return is_complex(x.dtype) ? part_view(x, 0) : x; }

Array imag(const Array& x) {
  if (is_complex(x.dtype)) return part_view(x, 1);
  const Context own{&stream_or_capture(current_stream(x.storage->device())), x.storage->allocator};
  return read_only_view(copy_step(own, constant(0, x.dtype)).broadcast_to(x.shape()));
}

Array conj_view(const Array& x) {
  Array view = x;
  view.conjugated ^= is_complex(x.dtype);
  return view;
}

Array matrix_transpose(const Array& x) { return swapaxes(checked_matrices(x, "x"), -2, -1); }

Array adjoint(const Array& x) { return conj_view(matrix_transpose(x)); }

Array permute_dims(const Array& x, const AxisList& axes) {
  Axes order = axes.of(x.rank());
  if (!axes) std::reverse(order.begin(), order.end());
  if (order.size() != x.rank()) {
    fail(RILL_ERROR_AXIS, "axes has ", order.size(), " axes, and x has ", x.rank());
  }
  return x.with(x.layout.permuted(order));
}

Array moveaxis(const Array& x, const AxisList& source, const AxisList& destination) {
  if (!source && !destination) return x;
  if (!source || !destination)
    fail(RILL_ERROR_ARGUMENT, source ? "destination" : "source", " is NULL");
  const Axes from = source.of(x.rank(), "source");
  const Axes to = destination.of(x.rank(), "destination");
  Axes order = other_axes(x.rank(), from);
  for (int place = 0; place < x.rank(); ++place) {
    const int* moved = std::find(to.begin(), to.end(), place);
    if (moved != to.end()) order.insert(place, from[moved - to.begin()]);
  }
  return x.with(x.layout.permuted(order));
}

Array broadcast_to(const Array& x, const Dims& shape) {
  check_shape(shape, size_of(x.dtype));
  Array view = view_of(x, x.layout.broadcast_to(shape));
  // A part of it would otherwise be writable, and change the rest.
  view.read_only |= !view.layout.is_distinct();
  return view;
}

Array squeeze(const Array& x, const AxisList& axes) {
  Axes dropped;
  for (const int axis : axes.of(x.rank())) {
    if (x.shape()[axis] == 1) {
      dropped.push_back(axis);
    } else if (axes) {
      fail(RILL_ERROR_SHAPE, "axis ", axis, " has length ", x.shape()[axis], ", not 1");
    }
  }
  return x.with(x.layout.permuted(other_axes(x.rank(), dropped)));
}

Array expand_dims(const Array& x, const AxisList& axes) {
  const int count = axes.given().size();
  if (count == 0) return x;
  if (count > RILL_MAX_RANK - x.rank()) {
    fail(RILL_ERROR_SHAPE, count, " more axes would take rank ", x.rank(), " above the limit of ",
         int{RILL_MAX_RANK});
  }
  Axes added = axes.of(x.rank() + count);
  std::sort(added.begin(), added.end());
  Array view = x;
  for (const int axis : added) view = expand_dims(view, axis);
  return view;
}

Array read_only_view(const Array& x) {
  if (!x.storage) fail(RILL_ERROR_ARGUMENT, "x is a weak scalar, which has no views");
  Array view = x;
  view.read_only = true;
  return view;
}

Array as_strided(const Array& x, const Dims& shape, Numbers<int64_t> strides, int64_t offset) {
  check_shape(shape, size_of(x.dtype));
  Layout layout{shape};
  layout.strides.append(strides);
  if (__builtin_add_overflow(x.layout.offset, offset, &layout.offset) ||
      !lies_within(layout, x.storage->bytes / size_of(x.dtype))) {
    fail(RILL_ERROR_ARGUMENT, "shape ", shape, " with strides ", strides, " and offset ", offset,
         " reaches outside x's memory");
  }
  for (int axis = 0; axis < layout.rank(); ++axis) {
    if (shape[axis] == 1) layout.strides[axis] = 1;  // any size passed the check above
  }
  Array view = view_of(x, std::move(layout));
  view.read_only |= !view.layout.is_distinct();
  return view;
}

Array sliding_window_view(const Array& x, Numbers<int64_t> window, const AxisList& axes) {
  const Axes along = axes ? axes.given() : axes.of(x.rank());
  if (std::ssize(window) != along.size()) {
    fail(RILL_ERROR_SHAPE, "window has ", window.size(), " lengths for ", along.size(), " axes");
  }
  Layout layout = x.layout;
  for (int i = 0; i < along.size(); ++i) {
    const int axis = checked_axis(along[i], x.rank());
    if (non_negative(window[i], "a length of window") > layout.shape[axis]) {
      fail(RILL_ERROR_SHAPE, "window ", window, " does not fit in shape ", x.shape());
    }
    layout.shape[axis] -= window[i] - 1;
    layout.push_axis(window[i], x.layout.strides[axis]);
  }
  return as_strided(x, layout.shape, {layout.strides.data(), window.size() + x.rank()});
}

Array view_as(const Array& x, rill_dtype dtype) {
  if (checked_dtype(dtype, "dtype") == x.dtype) return x;
  if (x.conjugated) fail(RILL_ERROR_ARGUMENT, "x conjugates, so its bytes are not its values");
  if (real_type(dtype) == RILL_FLOAT64 && !x.storage->device().has(RILL_DEVICE_FLOAT64)) {
    fail(RILL_ERROR_UNSUPPORTED, x.storage->device().label(), " has no ", name_of(dtype));
  }
  Array view = view_of(x, in_other_units(x, size_of(dtype)));
  view.dtype = dtype;
  // Only memory has bytes to read another way.
  evaluate(x);
  const auto address = reinterpret_cast<uintptr_t>(x.storage->escaped ? x.buffer() : nullptr);
  if (address % size_of(real_type(dtype)) != 0) {
    fail(RILL_ERROR_ARGUMENT, "x's memory is not aligned for ", name_of(dtype));
  }
  // As after a task, its bools may be any bytes.
  x.storage->was_written_by_task |= dtype == RILL_BOOL || x.dtype == RILL_BOOL;
  return view;
}

Array reshape(const Array& x, const Dims& shape, rill_copy_mode copy, const Request& request) {
  const Dims target = inferred_shape(x, shape);
  if (copy == RILL_COPY_NEVER) request.refuse_placement();
  if (copy != RILL_COPY_ALWAYS) {
    if (std::optional<Layout> layout = x.layout.reshaped(target)) return x.with(std::move(*layout));
  }
  if (copy == RILL_COPY_NEVER) {
    fail(RILL_ERROR_SHAPE, "x, of shape ", x.shape(), " and strides ", x.layout.strides,
         ", does not reshape to ", target, " without a copy");
  }
  return copy_step(strong(x)).with(Layout::row_major(target));
}

}  // namespace rill::ops
