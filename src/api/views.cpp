#include "api/views.hpp"
#include <rill/views.h>

#include <numeric>

#include "api/arguments.hpp"
#include "api/call.hpp"
#include "api/convert.hpp"
#include "api/creation.hpp"
#include "core/capture.hpp"
#include "core/selection.hpp"
#include "core/steps.hpp"

namespace rill::api {
namespace {

// An empty view points at nothing, so its offset must not wander out of its storage.
Array view_of(const Array& x, Layout layout) {
  if (layout.size() == 0) layout = Layout::row_major(layout.shape);
  return x.with(std::move(layout));
}

Axes all_axes(int rank) {
  Axes axes(rank);
  std::iota(axes.begin(), axes.end(), 0);
  return axes;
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

Array matrix_transpose(const Array& x) {
  if (x.rank() < 2)
    fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", and a matrix has two axes");
  return swap_axes(x, x.rank() - 2, x.rank() - 1);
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

template <class Make>
rill_status run_view(const char* function, rill_array* result, rill_array x,
                     const rill_options* options, const Make& make) {
  return run(function, [&](Call& call) {
    const Array& parent = call.array(x, "x");
    call.read_options(options, kNoOptions);
    rill_array& handle = required(result, "result");
    if (!parent.storage) fail(RILL_ERROR_ARGUMENT, "x is a weak scalar, which has no views");
    handle = array_handle(make(parent));
  });
}

}  // namespace

Array slice(const Array& x, int axis, int64_t start, int64_t stop, int64_t step) {
  const int64_t length = x.shape()[axis];
  const int64_t shift = step < 0 ? 1 : 0;
  const auto clamped = [&](int64_t bound) {
    return std::clamp(bound < 0 ? bound + length : bound, -shift, length - shift);
  };
  const int64_t first = clamped(start);
  const int64_t distance = step < 0 ? first - clamped(stop) : clamped(stop) - first;
  const int64_t count = distance > 0 ? std::abs((distance - 1) / step) + 1 : 0;
  Layout layout = x.layout;
  layout.shape[axis] = count;
  layout.offset += first * layout.strides[axis];
  if (count > 1) layout.strides[axis] *= step;
  return view_of(x, std::move(layout));
}

Array select(const Array& x, int axis, int64_t index) {
  Layout layout = x.layout;
  layout.offset += index * layout.strides[axis];
  layout.shape.erase(axis);
  layout.strides.erase(axis);
  return view_of(x, std::move(layout));
}

Array flip(const Array& x, int axis) { return slice(x, axis, INT64_MAX, INT64_MIN, -1); }

Array expand_dims(const Array& x, int axis) {
  Layout layout = x.layout;
  layout.strides.insert(axis, axis < x.rank() ? layout.strides[axis] * layout.shape[axis] : 1);
  layout.shape.insert(axis, 1);
  return x.with(std::move(layout));
}

Array move_axis(const Array& x, int source, int destination) {
  Axes order = other_axes(x.rank(), {source});
  order.insert(destination, source);
  return x.with(x.layout.permuted(order));
}

Array move_to_end(const Array& x, const Axes& axes) {
  Axes order = other_axes(x.rank(), axes);
  order.append(axes);
  return x.with(x.layout.permuted(order));
}

Array swap_axes(const Array& x, int first, int second) {
  Axes order = all_axes(x.rank());
  std::swap(order[first], order[second]);
  return x.with(x.layout.permuted(order));
}

Array diagonal(const Array& x, int64_t offset, int axis1, int axis2) {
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

Array real_view(const Array& x) { return part_view(x, 0); }

Array imag_view(const Array& x) { return part_view(x, 1); }

Array conj_view(Array x) {
  x.conjugated ^= is_complex(x.dtype);
  return x;
}

Array reshape(const Context& context, const Array& x, const Dims& shape) {
  if (std::optional<Layout> layout = x.layout.reshaped(shape)) return x.with(std::move(*layout));
  return copy_step(context, x).with(Layout::row_major(shape));
}

}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_slice(rill_array* result, rill_array x, int32_t axis, int64_t start, int64_t stop,
                       int64_t step, const rill_options* options) {
  return run_view(__func__, result, x, options, [&](const Array& parent) {
    if (step == 0) fail(RILL_ERROR_ARGUMENT, "step is 0");
    return slice(parent, checked_axis(axis, parent.rank()), start, stop, step);
  });
}

rill_status rill_slice_at(rill_array* result, rill_array x, int32_t axis, int64_t index,
                          const rill_options* options) {
  return run_view(__func__, result, x, options, [&](const Array& parent) {
    const int along = checked_axis(axis, parent.rank());
    const int64_t length = parent.shape()[along];
    if (index < -length || index >= length) {
      fail(RILL_ERROR_INDEX, "index ", index, " is out of range for axis ", along, " of length ",
           length);
    }
    return select(parent, along, index < 0 ? index + length : index);
  });
}

rill_status rill_permute_dims(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                              const rill_options* options) {
  return run_view(__func__, result, x, options, [&](const Array& parent) {
    Axes order = checked_axes(axes, count, parent.rank());
    if (axes == nullptr) std::reverse(order.begin(), order.end());
    if (order.size() != parent.rank()) {
      fail(RILL_ERROR_AXIS, "axes has ", count, " axes, and x has ", parent.rank());
    }
    return parent.with(parent.layout.permuted(order));
  });
}

rill_status rill_moveaxis(rill_array* result, rill_array x, const int32_t* source,
                          const int32_t* destination, int32_t count, const rill_options* options) {
  return run_view(__func__, result, x, options, [&](const Array& parent) {
    if (count == 0) return parent;
    const Axes from = checked_axes(source, count, parent.rank(), "source");
    const Axes to = checked_axes(destination, count, parent.rank(), "destination");
    Axes order = other_axes(parent.rank(), from);
    for (int place = 0; place < parent.rank(); ++place) {
      const int* moved = std::find(to.begin(), to.end(), place);
      if (moved != to.end()) order.insert(place, from[moved - to.begin()]);
    }
    return parent.with(parent.layout.permuted(order));
  });
}

rill_status rill_matrix_transpose(rill_array* result, rill_array x, const rill_options* options) {
  return run_view(__func__, result, x, options, matrix_transpose);
}

rill_status rill_broadcast_to(rill_array* result, rill_array x, int32_t rank, const int64_t* shape,
                              const rill_options* options) {
  return run_view(__func__, result, x, options, [&](const Array& parent) {
    const Dims target = shape_argument(rank, shape);
    check_shape(target, size_of(parent.dtype));
    Array view = view_of(parent, parent.layout.broadcast_to(target));
    // A part of it would otherwise be writable, and change the rest.
    view.read_only |= !view.layout.is_distinct();
    return view;
  });
}

rill_status rill_flip(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                      const rill_options* options) {
  return run_view(__func__, result, x, options, [&](Array view) {
    for (const int axis : checked_axes(axes, count, view.rank())) view = flip(view, axis);
    return view;
  });
}

rill_status rill_squeeze(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                         const rill_options* options) {
  return run_view(__func__, result, x, options, [&](const Array& parent) {
    Axes dropped;
    for (const int axis : checked_axes(axes, count, parent.rank())) {
      if (parent.shape()[axis] == 1) {
        dropped.push_back(axis);
      } else if (axes != nullptr) {
        fail(RILL_ERROR_SHAPE, "axis ", axis, " has length ", parent.shape()[axis], ", not 1");
      }
    }
    return parent.with(parent.layout.permuted(other_axes(parent.rank(), dropped)));
  });
}

rill_status rill_expand_dims(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                             const rill_options* options) {
  return run_view(__func__, result, x, options, [&](Array view) {
    if (checked_list(axes, count, "axes").empty()) return view;
    if (count > RILL_MAX_RANK - view.rank()) {
      fail(RILL_ERROR_SHAPE, count, " more axes would take rank ", view.rank(),
           " above the limit of ", int{RILL_MAX_RANK});
    }
    Axes added = checked_axes(axes, count, view.rank() + count);
    std::sort(added.begin(), added.end());
    for (const int axis : added) view = expand_dims(view, axis);
    return view;
  });
}

rill_status rill_diagonal(rill_array* result, rill_array x, int64_t offset, int32_t axis1,
                          int32_t axis2, const rill_options* options) {
  return run_view(__func__, result, x, options, [&](const Array& parent) {
    const int first = checked_axis(axis1, parent.rank(), "axis1");
    const int second = checked_axis(axis2, parent.rank(), "axis2");
    if (first == second) fail(RILL_ERROR_AXIS, "axis1 and axis2 are both ", first);
    return diagonal(parent, offset, first, second);
  });
}

rill_status rill_read_only_view(rill_array* result, rill_array x, const rill_options* options) {
  return run_view(__func__, result, x, options, [](Array view) {
    view.read_only = true;
    return view;
  });
}

rill_status rill_as_strided(rill_array* result, rill_array x, int64_t offset, int32_t rank,
                            const int64_t* shape, const int64_t* strides,
                            const rill_options* options) {
  return run_view(__func__, result, x, options, [&](const Array& parent) {
    Layout layout{shape_argument(rank, shape)};
    layout.strides.append(checked_list(strides, rank, "strides"));
    check_shape(layout.shape, size_of(parent.dtype));
    if (__builtin_add_overflow(parent.layout.offset, offset, &layout.offset) ||
        !lies_within(layout, parent.storage->bytes / size_of(parent.dtype))) {
      fail(RILL_ERROR_ARGUMENT, "shape ", layout.shape, " with strides ", layout.strides,
           " and offset ", offset, " reaches outside x's memory");
    }
    for (int axis = 0; axis < rank; ++axis) {
      if (layout.shape[axis] == 1) layout.strides[axis] = 1;  // any size passed the check above
    }
    Array view = view_of(parent, std::move(layout));
    view.read_only |= !view.layout.is_distinct();
    return view;
  });
}

rill_status rill_real(rill_array* result, rill_array x, const rill_options* options) {
  return run_view(__func__, result, x, options, [](const Array& parent) {
    return is_complex(parent.dtype) ? real_view(parent) : parent;
  });
}

rill_status rill_imag(rill_array* result, rill_array x, const rill_options* options) {
  return run_view(__func__, result, x, options, [](const Array& parent) {
    if (is_complex(parent.dtype)) return imag_view(parent);
    const Context context{&stream_or_capture(current_stream(parent.storage->device())),
                          parent.storage->allocator};
    Array zeros = full(context, weak(0), parent.dtype, {}).broadcast_to(parent.shape());
    zeros.read_only = true;
    return zeros;
  });
}

rill_status rill_conj_view(rill_array* result, rill_array x, const rill_options* options) {
  return run_view(__func__, result, x, options, conj_view);
}

rill_status rill_adjoint(rill_array* result, rill_array x, const rill_options* options) {
  return run_view(__func__, result, x, options,
                  [](const Array& parent) { return conj_view(matrix_transpose(parent)); });
}

rill_status rill_reshape(rill_array* result, rill_array x, int32_t rank, const int64_t* shape,
                         rill_copy_mode copy, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& parent = call.array(x, "x");
    if (copy < RILL_COPY_IF_NEEDED || copy > RILL_COPY_NEVER) {
      fail(RILL_ERROR_ARGUMENT, "copy is ", copy, ", which is not a rill_copy_mode");
    }
    const Context& context =
        call.begin(result, options, copy == RILL_COPY_NEVER ? kNoOptions : kPlacement);
    const Dims target = inferred_shape(parent, shape_argument(rank, shape));
    if (copy == RILL_COPY_NEVER && !parent.layout.reshaped(target)) {
      fail(RILL_ERROR_SHAPE, "x, of shape ", parent.shape(), " and strides ", parent.layout.strides,
           ", does not reshape to ", target, " without a copy");
    }
    call.finish(reshape(
        context, copy == RILL_COPY_ALWAYS ? copy_step(context, strong(parent)) : parent, target));
  });
}
