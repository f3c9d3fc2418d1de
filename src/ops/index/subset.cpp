// Reductions over a subset. The gather is pending, so it runs inside the reduction.
#include <rill/indexing.h>
#include "api/call.hpp"
#include "ops/index/places.hpp"
#include "ops/reduce/reduction.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

Array reduce_all(const Array& x, int combiner) {
  return reduce(x, combiner, checked_axes(nullptr, 0, x.rank()));
}

// These two return before the reduction runs, so nothing still holds a step to have it stored.
Array subset_total(const Array& subset, const Array& a, int combiner, rill_dtype dtype) {
  const Array positions = bounded(subset, a.size(), RILL_BOUND_RAISE);
  return reduce_all(convert(Places::flat(a, positions).read(), dtype), combiner);
}

Array subset_product(const Array& subset, const Array& a, const Array& b, rill_dtype dtype) {
  const Array positions = bounded(subset, a.size(), RILL_BOUND_RAISE);
  const auto picked = [&](const Array& x) {
    const Array elements = convert(Places::flat(x, positions).read(), dtype);
    return convert(elements, without_half(dtype));
  };
  const Array total = reduce_all(picked(a) * picked(b), RILL_COMBINE_SUM);
  return convert(total, dtype);
}

rill_status run_subset(const char* function, rill_array* result, rill_array subset, rill_array a,
                       int combiner, const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& indices = integer_argument(call.array(subset, "subset"), "subset");
    const Array& values = call.array(a, "a");
    const bool is_sum = combiner == RILL_COMBINE_SUM;
    call.begin(result, options, is_sum ? kAllOptions : kAllButDtype);
    if (!is_sum && is_complex(values.dtype)) {
      fail(RILL_ERROR_TYPE, "a is ", name_of(values.dtype), ", which has no order");
    }
    if (!is_sum && indices.size() == 0) {
      fail(RILL_ERROR_SHAPE, "subset has shape ", indices.shape(),
           ", and there is no extreme of no elements");
    }
    const rill_dtype dtype = is_sum ? dtype_or(call.dtype(), sum_type(values.dtype)) : values.dtype;
    call.finish(subset_total(indices, values, combiner, dtype));
  });
}

}  // namespace

rill_status rill_subset_sum(rill_array* result, rill_array subset, rill_array a,
                            const rill_options* options) {
  return run_subset(__func__, result, subset, a, RILL_COMBINE_SUM, options);
}

rill_status rill_subset_min(rill_array* result, rill_array subset, rill_array a,
                            const rill_options* options) {
  return run_subset(__func__, result, subset, a, RILL_COMBINE_MIN, options);
}

rill_status rill_subset_max(rill_array* result, rill_array subset, rill_array a,
                            const rill_options* options) {
  return run_subset(__func__, result, subset, a, RILL_COMBINE_MAX, options);
}

rill_status rill_subset_dot(rill_array* result, rill_array subset, rill_array a, rill_array b,
                            const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& indices = integer_argument(call.array(subset, "subset"), "subset");
    const Array& left = call.array(a, "a");
    const Array& right = call.array(b, "b");
    call.begin(result, options, kAllOptions);
    if (left.shape() != right.shape()) {
      fail(RILL_ERROR_SHAPE, "a has shape ", left.shape(), ", and b has ", right.shape());
    }
    const rill_dtype dtype =
        dtype_or(call.dtype(), sum_type(promoted_type(std::array{&left, &right})));
    call.finish(subset_product(indices, left, right, dtype));
  });
}
