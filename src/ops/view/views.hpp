// Indexing, and further views for composing operations. NumPy's x[1, 2:, ::-1, None, ...] is
// x(1, Slice{.start = 2}, kBackward, kNewAxis, kEllipsis).
#pragma once

#include <variant>

#include "ops/view.hpp"

namespace rill::ops {

// Bounds are as `slice` takes them.
struct Slice {
  int64_t start = 0;
  int64_t stop = INT64_MAX;
  int64_t step = 1;
};
inline constexpr Slice kAll;
inline constexpr Slice kBackward{INT64_MAX, INT64_MIN, -1};
struct Range {
  int64_t first;
  int64_t count;
};
// What the slice, whose step is not 0, takes of an axis of that length.
inline Range range_of(const Slice& slice, int64_t length) {
  const int64_t shift = slice.step < 0 ? 1 : 0;
  const auto clamped = [&](int64_t bound) {
    return std::clamp(bound < 0 ? bound + length : bound, -shift, length - shift);
  };
  const int64_t first = clamped(slice.start);
  const int64_t distance = shift != 0 ? first - clamped(slice.stop) : clamped(slice.stop) - first;
  if (distance <= 0) return {first, 0};
  return {first, slice.step == 1 ? distance : std::abs((distance - 1) / slice.step) + 1};
}

enum Marker : uint8_t { kNewAxis, kEllipsis };
using Index = std::variant<int64_t, Slice, Marker>;
Array indexed(Array x, std::initializer_list<Index> indices);

inline Array flattened(const Array& x) { return reshape(x, {x.size()}); }

// In the rest, axes count from 0 and are in range.

// It may pass the limit on the rank.
Array expand_dims(const Array& x, int axis);
// The other axes keep their order, and `axes` come last in the order given.
Array move_to_end(const Array& x, const Axes& axes);

}  // namespace rill::ops

template <class... Indices>
rill::core::Array rill::core::Array::operator()(const Indices&... indices) const {
  return ops::indexed(*this, {indices...});
}
