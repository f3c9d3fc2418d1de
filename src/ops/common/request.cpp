#include "ops/common/request.hpp"

namespace rill::ops {

void Request::refuse_placement() const {
  if (placement != nullptr) fail(RILL_ERROR_ARGUMENT, "takes no ", placement);
}

void Request::check_room(int64_t count) const {
  if (capacity >= count) return;
  fail(capacity_too_small(count, capacity), "capacity is ", capacity, ", and there are ", count,
       " results");
}

Array Request::destination(rill_dtype type, const Dims& shape) const {
  const auto overlaps_out = [&](const Array* input) { return may_overlap(*input, *out); };
  const bool is_usable = may_write_out && out->dtype == type && out->shape() == shape &&
                         !out->conjugated && out->layout.is_row_major() &&
                         std::ranges::none_of(inputs, overlaps_out);
  return is_usable ? *out : new_array(context(), type, shape);
}

}  // namespace rill::ops
