#include "api/value_range.hpp"

#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/creation.hpp"
#include "api/elementwise.hpp"
#include "api/reduction.hpp"
#include "api/scan.hpp"
#include "core/evaluate.hpp"
#include "core/steps.hpp"
#include "core/write.hpp"

namespace rill::api {
namespace {

// So a map takes about the memory that a sort would.
constexpr int64_t kValuesPerElement = 8;
constexpr int64_t kLeastWidthAllowed = 256;

// Differences in this type wrap to the right value.
rill_dtype distance_type(rill_dtype dtype) {
  return size_of(dtype) == 8 ? RILL_UINT64 : RILL_UINT32;
}

Array extreme(const Context& context, std::span<const Array> arrays, int combiner) {
  Array found;
  for (const Array& x : arrays) {
    if (x.size() == 0) continue;
    const Array own = reduce(context, x, combiner, checked_axes(nullptr, 0, x.rank()));
    const int operation = combiner == RILL_COMBINE_MIN ? RILL_OP_minimum : RILL_OP_maximum;
    found = found ? apply(context, operation, std::array{&std::as_const(found), &own}) : own;
  }
  return convert(context, found, distance_type(found.dtype));
}

// The first element of a 1-D array, at each position of `shape`.
Array first_everywhere(const Array& table, const Dims& shape) {
  return table.with(Layout().broadcast_to(shape));
}

}  // namespace

std::optional<ValueRange> ValueRange::if_narrow(const Context& context,
                                                std::span<const Array> arrays, int64_t elements) {
  const rill_dtype dtype = arrays[0].dtype;
  const bool are_empty =
      std::all_of(arrays.begin(), arrays.end(), [](const Array& x) { return x.size() == 0; });
  if (is_inexact(dtype) || are_empty) return std::nullopt;
  const int64_t allowed = std::max(
      std::min(elements, INT64_MAX / kValuesPerElement) * kValuesPerElement, kLeastWidthAllowed);
  if (size_of(dtype) <= 2 && allowed >> 8 * size_of(dtype) > 0) {
    const auto lowest = static_cast<uint32_t>(is_signed(dtype) ? lowest_of(dtype) : 0);
    return ValueRange(context, constant(int64_t{lowest}, RILL_UINT32),
                      dtype == RILL_BOOL ? 2 : int64_t{1} << 8 * size_of(dtype), dtype);
  }
  const Array lowest = extreme(context, arrays, RILL_COMBINE_MIN);
  const Array distance =
      convert(context, op::subtract(context, extreme(context, arrays, RILL_COMBINE_MAX), lowest),
              RILL_INT64);
  std::vector<Ref<Storage>> both = {lowest.storage, distance.storage};
  evaluate_together(std::move(both));
  const int64_t last = read_integer(context, distance);
  if (last < 0 || last >= allowed) return std::nullopt;
  return ValueRange(context, lowest, last + 1, dtype);
}

// Even the arrays that gave the range are checked against it: another thread may write to them.
ValueRange::Placed ValueRange::place(const Array& x) const {
  const Array distance = op::subtract(context_, convert(context_, x, lowest_.dtype), lowest_);
  return {convert(context_, distance, RILL_INT64),
          op::less_equal(context_, distance, weak(width_ - 1))};
}

Array ValueRange::presence(std::span<const Array> arrays) const {
  Array map = full(context_, weak(false), RILL_BOOL, {width_});
  for (const Array& x : arrays) {
    Placed placed = place(x);
    scatter(context_, first_everywhere(map, x.shape()), std::move(placed.offsets),
            constant(true, RILL_BOOL), std::move(placed.is_inside));
  }
  return map;
}

Array ValueRange::values(const Array& map) const {
  const Array steps = convert(context_, iota(context_, width_), lowest_.dtype);
  return Compaction(context_, map)
      .select(convert(context_, op::add(context_, steps, lowest_), dtype_));
}

Array ValueRange::ranks(const Array& map, const Array& x) const {
  const Array counters = convert(context_, map, counter_type(width_));
  const Array below =
      op::subtract(context_, scan(context_, counters, RILL_COMBINE_SUM, 0), counters);
  const Placed placed = place(x);
  return convert(
      context_,
      gather_step(context_, first_everywhere(below, x.shape()), placed.offsets, placed.is_inside),
      RILL_INT64);
}

}  // namespace rill::api
