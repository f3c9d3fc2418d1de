#include "api/value_range.hpp"

#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/creation.hpp"
#include "api/elementwise.hpp"
#include "api/reduction.hpp"
#include "api/scan.hpp"
#include "api/views.hpp"
#include "core/evaluate.hpp"
#include "core/steps.hpp"
#include "core/write.hpp"

namespace rill::api {
namespace {

constexpr int kWordShift = 5;
constexpr int kWordBits = 1 << kWordShift;
// Listing a map's values visits each bit, which for a wider one would cost more than a sort.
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

// Of each uint32: by pairs, then fours, then bytes.
Array count_bits(const Context& context, const Array& words) {
  const auto field = [&](const Array& x, int shift, int64_t mask) {
    return op::bitwise_and(
        context, shift == 0 ? x : op::bitwise_right_shift(context, x, weak(shift)), weak(mask));
  };
  const Array pairs = op::subtract(context, words, field(words, 1, 0x55555555));
  const Array fours = op::add(context, field(pairs, 0, 0x33333333), field(pairs, 2, 0x33333333));
  const Array bytes = field(
      op::add(context, fours, op::bitwise_right_shift(context, fours, weak(4))), 0, 0x0f0f0f0f);
  return op::bitwise_right_shift(context, op::multiply(context, bytes, weak(0x01010101)), weak(24));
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
  return {
      convert(context_, op::bitwise_right_shift(context_, distance, weak(kWordShift)), RILL_INT64),
      convert(context_, op::bitwise_and(context_, distance, weak(kWordBits - 1)), RILL_UINT32),
      op::less_equal(context_, distance, weak(width_ - 1))};
}

Array ValueRange::look_up(const Array& table, const Placed& placed) const {
  return gather_step(context_, first_everywhere(table, placed.word.shape()), placed.word,
                     placed.is_inside);
}

Array ValueRange::presence(std::span<const Array> arrays, const Array& among) const {
  Array map = full(context_, weak(0), RILL_UINT32, {(width_ - 1) / kWordBits + 1});
  for (const Array& x : arrays) {
    Placed placed = place(x);
    Array bits = op::bitwise_left_shift(context_, constant(1, RILL_UINT32), placed.bit);
    if (among) {
      bits = op::bitwise_and(context_, bits, look_up(among, placed));
      placed.is_inside = op::not_equal(context_, bits, weak(0));
    }
    scatter(context_, first_everywhere(map, x.shape()), std::move(placed.word), std::move(bits),
            std::move(placed.is_inside), RILL_COMBINE_OR);
  }
  return map;
}

Array ValueRange::running_counts(const Array& map) const {
  Array counts = scan(context_, convert(context_, count_bits(context_, map), counter_type(width_)),
                      RILL_COMBINE_SUM, 0);
  evaluate_together({map.storage, counts.storage});
  return counts;
}

Array ValueRange::rank(const Array& running_count, const Array& upper_bits) const {
  const Array not_below = convert(context_, count_bits(context_, upper_bits), running_count.dtype);
  return convert(context_, op::subtract(context_, running_count, not_below), RILL_INT64);
}

Array ValueRange::values(const Array& map) const {
  const Array counts = running_counts(map);
  Array found =
      new_array(context_, dtype_, {read_integer(context_, select(counts, 0, counts.size() - 1))});
  if (found.size() == 0) return found;
  const Dims shape = {map.size(), kWordBits};
  const Array upper_bits = op::bitwise_right_shift(
      context_, expand_dims(map, 1), convert(context_, iota(context_, kWordBits), RILL_UINT32));
  const Array steps =
      convert(context_, index_step(context_, Layout::row_major(shape)), lowest_.dtype);
  scatter(context_, first_everywhere(found, shape), rank(expand_dims(counts, 1), upper_bits),
          convert(context_, op::add(context_, steps, lowest_), dtype_),
          convert(context_, op::bitwise_and(context_, upper_bits, weak(1)), RILL_BOOL));
  return found;
}

Array ValueRange::ranks(const Array& map, const Array& x) const {
  const Array counts = running_counts(map);
  const Placed placed = place(x);
  return rank(look_up(counts, placed),
              op::bitwise_right_shift(context_, look_up(map, placed), placed.bit));
}

}  // namespace rill::api
