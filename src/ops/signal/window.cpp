#include "ops/signal/window.hpp"

#include "ops/common/primitive.hpp"

namespace rill::ops {
namespace {

constexpr int kMostAxes = 3;

struct Filter : rill_filter_attributes {
  int64_t batches;
  int64_t result_shape[kMostAxes];
};

// Sets the shapes, for the axes in that order. Neighbours along which the window does not slide
// become one. False if that leaves too many.
bool set_shapes(Filter& work, const Array& x, const Window& window, const Axes& order,
                bool has_own_weights) {
  std::ranges::fill(work.input_shape, 1);
  std::ranges::fill(work.result_shape, 1);
  std::ranges::fill(work.window, 1);
  std::ranges::fill(work.start, 0);
  work.batches = 1;
  int slot = kMostAxes;
  bool is_still = false;
  for (int position = order.size() - 1; position >= 0; --position) {
    const int axis = order[position];
    const int64_t length = x.shape()[axis];
    if (window.slides_along(x, axis)) {
      if (slot == 0 || work.batches > 1) return false;
      is_still = false;
      work.input_shape[--slot] = length;
      work.result_shape[slot] = window.result_shape[axis];
      work.window[slot] = window.sizes[axis];
      work.start[slot] = window.starts[axis];
    } else if (has_own_weights || (slot == 0 && !is_still)) {
      work.batches *= length;
    } else if (length > 1) {
      if (!std::exchange(is_still, true)) --slot;
      work.result_shape[slot] = work.input_shape[slot] *= length;
    }
  }
  return true;
}

Axes inverse_of(const Axes& order) {
  Axes inverse(order.size());
  for (int position = 0; position < order.size(); ++position) inverse[order[position]] = position;
  return inverse;
}

}  // namespace

rill_pad_mode Border::pad_mode() const {
  constexpr std::array kModes = {RILL_PAD_CONSTANT, RILL_PAD_EDGE, RILL_PAD_SYMMETRIC,
                                 RILL_PAD_REFLECT,  RILL_PAD_WRAP, RILL_PAD_CONSTANT};
  return kModes[beyond];
}

Border checked_border(rill_border border, const Array& fill) {
  if (border < RILL_BORDER_REFLECT || border > RILL_BORDER_WRAP) {
    fail(RILL_ERROR_ARGUMENT, "border is ", border, ", which is not a rill_border");
  }
  constexpr std::array kBeyond = {RILL_BEYOND_REFLECT, RILL_BEYOND_FILL, RILL_BEYOND_NEAREST,
                                  RILL_BEYOND_MIRROR, RILL_BEYOND_WRAP};
  if (!fill) return {.beyond = kBeyond[border]};
  if (border != RILL_BORDER_CONSTANT) {
    fail(RILL_ERROR_ARGUMENT, "border is ", border, ", and only RILL_BORDER_CONSTANT takes a fill");
  }
  scalar_argument(fill, "fill");
  return {RILL_BEYOND_FILL, fill};
}

Window::Window(const Dims& input_shape, Border beyond)
    : sizes(input_shape.size(), 1),
      starts(input_shape.size(), 0),
      result_shape(input_shape),
      border(std::move(beyond)) {}

void Window::centre(int axis, int64_t size, int64_t origin) {
  if (size < 1) {
    fail(RILL_ERROR_SHAPE, "the window's length along axis ", axis, " is ", size,
         ", and must be 1 or more");
  }
  if (origin < -(size / 2) || origin > (size - 1) / 2) {
    fail(RILL_ERROR_ARGUMENT, "the origin along axis ", axis, " is ", origin,
         ", and a window of length ", size, " takes ", -(size / 2), " to ", (size - 1) / 2);
  }
  sizes[axis] = size;
  starts[axis] = -(size / 2) - origin;
  check_shape(sizes, size_of(RILL_COMPLEX128));
}

bool Window::slides_along(const Array& x, int axis) const {
  return sizes[axis] != 1 || starts[axis] != 0 || result_shape[axis] != x.shape()[axis];
}

Axes Window::sliding_axes(const Array& x) const {
  Axes axes;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (slides_along(x, axis)) axes.push_back(axis);
  }
  if (axes.size() > kMostAxes) {
    fail(RILL_ERROR_SHAPE, "a window of shape ", sizes, " slides along more than 3 axes");
  }
  return axes;
}

Array spread_over(const Array& x, const Axes& axes, int rank) {
  Layout layout{Dims(rank, 1), Dims(rank, 0), x.layout.offset};
  for (int own = 0; own < axes.size(); ++own) {
    layout.shape[axes[own]] = x.shape()[own];
    layout.strides[axes[own]] = x.layout.strides[own];
  }
  return x.with(layout);
}

Array slide(const Array& x, const Window& window, const Array& weights, const Request& request,
            const Array& wanted) {
  const Axes sliding = window.sliding_axes(x);
  const rill_scalar_bits fill = window.border.fill.scalar().bits_as(x.dtype);
  Filter work{{.count = window.count,
               .rank = window.rank,
               .kind = window.kind,
               .beyond = window.border.beyond,
               .skips_zeros = window.skips_zeros ? 1 : 0}};
  if (element_count(window.result_shape) == 0) {
    return new_array(x.dtype, window.result_shape);
  }
  const bool has_own_weights = weights && weights.shape() != window.sizes;
  Dims weights_shape = has_own_weights ? x.shape() : window.sizes;
  for (const int axis : sliding) weights_shape[axis] = window.sizes[axis];
  work.weights_stride = has_own_weights ? element_count(window.sizes) : 0;

  Axes order = AxisList().of(x.rank());
  const bool is_in_order = set_shapes(work, x, window, order, has_own_weights);
  if (!is_in_order) {
    std::stable_partition(order.begin(), order.end(),
                          [&](int axis) { return !sliding.contains(axis); });
    set_shapes(work, x, window, order, has_own_weights);
  }
  const auto dense = [&](const Array& part) {
    return part ? row_major(stored(part.with(part.layout.permuted(order)))) : part;
  };
  const Array input = dense(x);
  const Array table = dense(weights ? weights.broadcast_to(weights_shape) : weights);
  const Array mask = dense(wanted);
  const Dims shape = Layout::row_major(window.result_shape).permuted(order).shape;
  const Array result =
      is_in_order ? request.destination(x.dtype, shape) : new_array(x.dtype, shape);
  const auto& [planes, rows, columns] = work.result_shape;
  call_primitive<rill_filter_attributes>(
      RILL_PRIMITIVE_FILTER, {work.batches, planes, rows, columns},
      {reading(input), writing(result), reading(table), reading(mask)}, work, {fill});
  return row_major(result.with(result.layout.permuted(inverse_of(order))));
}

}  // namespace rill::ops
