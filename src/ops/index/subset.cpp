// Reductions over a subset. The gather is pending, so it runs inside the reduction.
#include "ops/index/places.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"

namespace rill::ops {
namespace {

Array subset_positions(const Array& subset, const Array& a) {
  return bounded(integer_argument(subset, "subset"), a.size(), RILL_INDEX_RAISE);
}

Array subset_elements(const Array& subset, const Array& a) {
  return Places::flat(a, subset_positions(subset, a)).read();
}

Array subset_contenders(const Array& subset, const Array& a) {
  check_ordered(a, "a");
  if (subset.size() == 0) {
    fail(RILL_ERROR_SHAPE, "subset has shape ", subset.shape(),
         ", and there is no extreme of no elements");
  }
  return subset_elements(subset, a);
}

}  // namespace

Array subset_sum(const Array& subset, const Array& a, const Request& request) {
  return sum(subset_elements(subset, a), {}, false, request.dtype);
}

Array subset_min(const Array& subset, const Array& a) { return min(subset_contenders(subset, a)); }

Array subset_max(const Array& subset, const Array& a) { return max(subset_contenders(subset, a)); }

Array subset_dot(const Array& subset, const Array& a, const Array& b, const Request& request) {
  if (a.shape() != b.shape())
    fail(RILL_ERROR_SHAPE, "a has shape ", a.shape(), ", and b has ", b.shape());
  const rill_dtype dtype = request.dtype_or(sum_type(promoted_type(std::array{&a, &b})));
  const rill_dtype wide = without_half(dtype);
  const Array positions = subset_positions(subset, a);
  const auto picked = [&](const Array& x) {
    return convert(convert(Places::flat(x, positions).read(), dtype), wide);
  };
  return convert(sum(picked(a) * picked(b), {}, false, wide), dtype);
}

}  // namespace rill::ops
