#include "ops/index/accumulation.hpp"

#include "core/schedule/evaluate.hpp"
#include "ops/common/primitive.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr int64_t kMostPlacesPerIndex = 16;

// A complex array's real and imaginary parts, along one more axis.
Array real_components(const Array& x) {
  if (!is_complex(x.dtype)) return x;
  evaluate(x);
  Array parts = real(x);
  parts.layout.push_axis(2, 1);
  return parts;
}

Dims around_axis(const Array& x, int axis) {
  return {x.layout.axes(0, axis).size(), x.shape()[axis], x.layout.axes(axis + 1, x.rank()).size()};
}

// False if the totals' axes do not merge.
bool accumulate_in_place(const Array& destination, const Array& positions, const Array& values,
                         int axis, int combiner) {
  const Array parts = real_components(destination);
  const std::optional<Layout> layout = parts.layout.reshaped(around_axis(parts, axis));
  if (!layout) return false;
  const Array totals = parts.with(*layout);
  evaluate(totals);
  const auto apart = [&](const Array& x) {
    evaluate(x);
    return may_overlap(x, totals) ? copy_step(x) : x;
  };
  const Array given =
      real_components(values.has_loose_bools() ? copy_step(values) : resolved(in_memory(values)));
  const Array terms = apart(reshape(given, around_axis(given, axis)));
  const int64_t length = layout->shape[1];
  const bool is_ready = positions.storage && !positions.is_pending();
  const Array places =
      apart(row_major(is_ready ? positions : convert(positions, counter_type(length))));
  const Dims& to = layout->strides;
  const Dims& from = terms.layout.strides;
  const std::array total_strides = {to[0], int64_t{0}, to[2], to[1]};
  const std::array value_strides = {from[0], from[1], from[2], int64_t{0}};
  call_primitive(RILL_PRIMITIVE_ACCUMULATE,
                 {layout->shape[0], places.size(), layout->shape[2], length},
                 {{&totals, RILL_OPERAND_READ | RILL_OPERAND_WRITTEN, total_strides.data()},
                  reading(places),
                  reading(terms, value_strides.data())},
                 rill_accumulate_attributes{.combiner = combiner});
  return true;
}

// Fewer terms are sorted in as few launches, and many lines share one sort.
bool suits_float_sums(const Array& destination, int64_t count, int axis, int combiner) {
  constexpr int64_t kLeastTerms = 1 << 16;
  const int64_t length = destination.shape()[axis];
  const int64_t lines = destination.size() / length * (is_complex(destination.dtype) ? 2 : 1);
  return combiner == RILL_COMBINE_SUM && is_inexact(destination.dtype) && count >= kLeastTerms &&
         count <= INT32_MAX && lines <= RILL_FLOAT_SUMS_MOST_LINES &&
         length <= std::min<int64_t>(RILL_FLOAT_SUMS_MOST_LENGTH, kMostPlacesPerIndex * count);
}

}  // namespace

bool has_every_accumulation() {
  const Device& device = context().device();
  return has_primitive(device, RILL_PRIMITIVE_ACCUMULATE) &&
         !device.has(RILL_DEVICE_ONLY_FLOAT_SUMS);
}

bool try_accumulate(const Array& destination, const Array& positions, const Array& values, int axis,
                    int combiner) {
  const rill_dtype dtype = destination.dtype;
  const bool copies = combiner == RILL_COMBINE_NONE;
  if (!has_primitive(context().device(), RILL_PRIMITIVE_ACCUMULATE) || destination.size() == 0 ||
      positions.size() == 0 || destination.rank() >= RILL_MAX_RANK) {
    return false;
  }
  if (!has_every_accumulation() && !suits_float_sums(destination, positions.size(), axis, combiner))
    return false;
  // A replay must be able to skip the write after a bad index, which no primitive can.
  const bool is_direct = (copies || dtype == without_half(dtype)) && !destination.conjugated &&
                         context().stream->capture() == nullptr;
  if (is_direct && accumulate_in_place(destination, positions, values, axis, combiner)) return true;
  if (copies || destination.shape()[axis] / kMostPlacesPerIndex > positions.size()) return false;
  const Array totals = new_array(without_half(dtype), destination.shape());
  store(totals, convert(destination, totals.dtype));
  accumulate_in_place(totals, positions, values, axis, combiner);
  store(destination, convert(totals, dtype));
  return true;
}

}  // namespace rill::ops
