// The filters that pick one element of each window.
#include <rill/filter.h>
#include <optional>

#include "api/call.hpp"
#include "ops/shape/copying.hpp"
#include "ops/signal/window.hpp"

namespace rill::ops {
namespace {

struct OrderArguments {
  const int64_t* sizes;
  const uint8_t* footprint;
  const int64_t* origins;
  const int32_t* axes;
  int32_t count;
  rill_border border;
  rill_array fill;
};

int64_t checked_rank(std::optional<int64_t> rank, int64_t count) {
  if (!rank) return count / 2;
  if (*rank < -count || *rank >= count) {
    fail(RILL_ERROR_ARGUMENT, "rank is ", *rank, ", and the window has ", count, " elements");
  }
  return *rank < 0 ? *rank + count : *rank;
}

// The least of a box is the least of its lines' least.
Array along_each_axis(Call& call, Array x, const Window& box) {
  Axes long_axes;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (box.sizes[axis] > 1) long_axes.push_back(axis);
  }
  for (const int axis : long_axes) {
    Window line(x.shape(), box.border);
    line.kind = box.kind;
    // A longer window meets no other elements.
    const int64_t before = std::min(-box.starts[axis], 2 * x.shape()[axis]);
    const int64_t after = std::min(box.sizes[axis] - 1 + box.starts[axis], 2 * x.shape()[axis]);
    line.sizes[axis] = before + 1 + after;
    line.starts[axis] = -before;
    x = slide(x, line, {}, axis == long_axes.back() ? &call : nullptr);
  }
  return x;
}

Array order_filter(Call& call, const Array& x, Window window, const OrderArguments& given,
                   std::optional<int64_t> rank) {
  if (is_complex(x.dtype)) fail(RILL_ERROR_TYPE, "x is ", name_of(x.dtype), ", which has no order");
  const Axes along = checked_axes(given.axes, given.count, x.rank());
  Dims sizes;
  sizes.append(checked_list(given.sizes, along.size(), "sizes"));
  for (int own = 0; own < along.size(); ++own) {
    window.centre(along[own], sizes[own], given.origins == nullptr ? 0 : given.origins[own]);
  }
  const int64_t places = element_count(sizes);
  if (window.kind == RILL_WINDOW_RANK && places > INT32_MAX) {
    fail(RILL_ERROR_SHAPE, "sizes is ", sizes, ", and a rank's window has fewer than 2^31 places");
  }
  window.count = places;
  if (given.footprint != nullptr) {
    window.count -= std::count(given.footprint, given.footprint + places, 0);
  }
  if (window.count == 0) fail(RILL_ERROR_ARGUMENT, "footprint of shape ", sizes, " is all zero");
  window.rank = checked_rank(rank, window.count);
  if (window.count < places) {
    const Array footprint = upload_values(context(), given.footprint, RILL_BOOL, sizes);
    return slide(x, window, spread_over(footprint, along, x.rank()), &call);
  }
  // One pass over a small square costs less than two over its sides.
  constexpr int64_t kFewPlaces = 15;
  if (window.kind == RILL_WINDOW_RANK || places <= kFewPlaces) {
    return slide(x, window, {}, &call);
  }
  return along_each_axis(call, x, window);
}

rill_status run_order_filter(const char* function, int kind, std::optional<int64_t> rank,
                             rill_array* result, rill_array x, const OrderArguments& given,
                             const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& input = call.array(x, "x");
    Window window(input.shape(),
                  checked_border(given.border, call.optional_array(given.fill, "fill")));
    window.kind = kind;
    call.begin(result, options, kAllButDtype);
    call.finish(order_filter(call, strong(input), window, given, rank));
  });
}

}  // namespace
}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

#define RILL_ORDER_FILTER(name, kind)                                                             \
  rill_status rill_##name(rill_array* result, rill_array x, const int32_t* axes, int32_t count,   \
                          const int64_t* sizes, const uint8_t* footprint, const int64_t* origins, \
                          rill_border border, rill_array fill, const rill_options* options) {     \
    return run_order_filter(__func__, kind, std::nullopt, result, x,                              \
                            {sizes, footprint, origins, axes, count, border, fill}, options);     \
  }
RILL_ORDER_FILTER(minimum_filter, RILL_WINDOW_MIN)
RILL_ORDER_FILTER(maximum_filter, RILL_WINDOW_MAX)
RILL_ORDER_FILTER(median_filter, RILL_WINDOW_RANK)

rill_status rill_rank_filter(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                             int64_t rank, const int64_t* sizes, const uint8_t* footprint,
                             const int64_t* origins, rill_border border, rill_array fill,
                             const rill_options* options) {
  return run_order_filter(__func__, RILL_WINDOW_RANK, rank, result, x,
                          {sizes, footprint, origins, axes, count, border, fill}, options);
}
