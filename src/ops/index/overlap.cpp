// Whether two arrays overlap: one marks its places in a map, where the other looks.
#include <numeric>

#include "ops/index/indexing.hpp"
#include "ops/reduce.hpp"
#include "ops/shape.hpp"

namespace rill::ops {
namespace {

// The first byte of x's storage, from an origin that all arrays of the device share.
int64_t origin_of(const Array& x) { return reinterpret_cast<intptr_t>(x.buffer()); }

// Where x lies in units of that many bytes, with one more axis for those of an element.
Layout in_units(const Array& x, int64_t unit, int64_t shift) {
  const int64_t units = size_of(x.dtype) / unit;
  Layout layout{{}, {}, x.layout.offset * units + shift / unit};
  for (int axis = 0; axis < x.rank(); ++axis) {
    const int64_t stride = x.layout.strides[axis] * units;
    if (stride == 0) continue;
    layout.offset += std::min<int64_t>(stride, 0) * (x.shape()[axis] - 1);
    layout.push_axis(x.shape()[axis], std::abs(stride));
  }
  layout.push_axis(units, 1);
  return layout;
}

int64_t end_of(const Layout& layout) {
  int64_t last = layout.offset;
  for (int axis = 0; axis < layout.rank(); ++axis) {
    last += layout.strides[axis] * (layout.shape[axis] - 1);
  }
  return last + 1;
}

}  // namespace

Array shares_memory(const Array& a, const Array& b) {
  if (!may_overlap(a, b)) return constant(false, RILL_BOOL);
  const int64_t shift = origin_of(b) - origin_of(a);
  const int64_t unit = std::gcd(std::min(size_of(a.dtype), size_of(b.dtype)), shift);
  const Layout first = in_units(a, unit, 0);
  const Layout second = in_units(b, unit, shift);
  if (first.offset == second.offset) return constant(true, RILL_BOOL);
  const int64_t start = std::max(first.offset, second.offset);
  const int64_t length = std::min(end_of(first), end_of(second)) - start;
  // What lies outside the span of both goes to a spare place at either end.
  const auto places = [&](const Layout& layout) {
    return bound_step(index_step(layout) - (start - 1), length + 2, RILL_BOUND_CLIP);
  };
  const Array marks = zeros(RILL_BOOL, {length + 2});
  put(marks, places(first), weak(true), RILL_INDEX_CLIP);
  const Array sought = places(second);
  return any(take(marks, sought, 0, RILL_INDEX_CLIP) & (sought > 0) & (sought <= length));
}

}  // namespace rill::ops
