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
// So the maps and their counts take about the memory that a sort would.
constexpr int64_t kValuesPerElement = 16;
constexpr int64_t kLeastWidthAllowed = 256;
// A GPU reads its input again far sooner than it sets bits outside its cache, so it fills a large
// map in slices of about this many values.
constexpr int64_t kSliceWidth = int64_t{96} << 20;
constexpr int64_t kMostSlices = 8;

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

// Element n holds the number of set bits in each of a word's fields of 2^n bits.
using FieldCounts = std::array<Array, kWordShift + 1>;

FieldCounts count_fields(const Context& context, const Array& words) {
  FieldCounts counts = {words};
  for (int level = 0; level < kWordShift; ++level) {
    const int width = 1 << level;
    const Array even_fields = weak(int64_t{UINT32_MAX} / ((1 << width) + 1));
    const Array shifted = op::bitwise_right_shift(context, counts[level], weak(width));
    counts[level + 1] = op::add(context, op::bitwise_and(context, counts[level], even_fields),
                                op::bitwise_and(context, shifted, even_fields));
  }
  return counts;
}

Array count_bits(const Context& context, const Array& words, rill_dtype dtype) {
  return convert(context, count_fields(context, words).back(), dtype);
}

// The position of the set bit that has `below` others under it, by halving the word.
Array find_bit(const Context& context, const FieldCounts& counts, Array below) {
  Array position = constant(0, RILL_UINT32);
  for (int level = kWordShift - 1; level >= 0; --level) {
    const int width = 1 << level;
    const Array in_lower_half = op::bitwise_and(
        context, op::bitwise_right_shift(context, counts[level], position), weak((1 << width) - 1));
    const Array is_upper = op::greater_equal(context, below, in_lower_half);
    position = op::where(context, is_upper, op::add(context, position, weak(width)), position);
    below = op::where(context, is_upper, op::subtract(context, below, in_lower_half), below);
  }
  return position;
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
ValueRange::Placed ValueRange::place(const Array& x, int64_t first, int64_t count) const {
  const Array distance = op::subtract(context_, convert(context_, x, lowest_.dtype), lowest_);
  const Array into_slice = first == 0 ? distance : op::subtract(context_, distance, weak(first));
  return {
      convert(context_, op::bitwise_right_shift(context_, distance, weak(kWordShift)), RILL_INT64),
      convert(context_, op::bitwise_and(context_, distance, weak(kWordBits - 1)), RILL_UINT32),
      op::less_equal(context_, into_slice, weak(count - 1))};
}

Array ValueRange::look_up(const Array& table, const Array& words, const Array& mask) const {
  return gather_step(context_, first_everywhere(table, words.shape()), words, mask);
}

Array ValueRange::presence(std::span<const Array> arrays, const Array& among) const {
  Array map = full(context_, weak(0), RILL_UINT32, {(width_ - 1) / kWordBits + 1});
  const bool is_gpu = (context_.device().info().flags & RILL_DEVICE_GPU) != 0;
  const int64_t slices = is_gpu ? std::clamp<int64_t>(width_ / kSliceWidth, 1, kMostSlices) : 1;
  const int64_t slice_width = (width_ - 1) / slices + 1;
  for (int64_t first = 0; first < width_; first += slice_width) {
    for (const Array& x : arrays) {
      Placed placed = place(x, first, std::min(slice_width, width_ - first));
      Array bits = op::bitwise_left_shift(context_, constant(1, RILL_UINT32), placed.bit);
      if (among) {
        bits = op::bitwise_and(context_, bits, look_up(among, placed.word, placed.is_inside));
        placed.is_inside = op::not_equal(context_, bits, weak(0));
      }
      scatter(context_, first_everywhere(map, x.shape()), std::move(placed.word), std::move(bits),
              std::move(placed.is_inside), RILL_COMBINE_OR);
    }
  }
  return map;
}

Array ValueRange::running_counts(const Array& map) const {
  Array counts =
      scan(context_, count_bits(context_, map, counter_type(width_)), RILL_COMBINE_SUM, 0);
  evaluate_together({map.storage, counts.storage});
  return counts;
}

// Each word writes its number where its values begin, and a running maximum fills in the rest.
Array ValueRange::word_of_each_value(const Array& map, const Array& ends, int64_t count) const {
  const Array marks = full(context_, weak(0), ends.dtype, {count});
  const Array starts = op::subtract(context_, ends, count_bits(context_, map, ends.dtype));
  scatter(context_, first_everywhere(marks, map.shape()), convert(context_, starts, RILL_INT64),
          convert(context_, iota(context_, map.size()), ends.dtype),
          op::not_equal(context_, map, weak(0)));
  return convert(context_, scan(context_, marks, RILL_COMBINE_MAX, 0), RILL_INT64);
}

Array ValueRange::values(const Array& map) const {
  const Array ends = running_counts(map);
  const int64_t count = read_integer(context_, select(ends, 0, ends.size() - 1));
  if (count == 0) return new_array(context_, dtype_, {0});
  const Array word = word_of_each_value(map, ends, count);
  const FieldCounts counts = count_fields(context_, look_up(map, word));
  const Array not_below =
      op::subtract(context_, convert(context_, look_up(ends, word), RILL_UINT32),
                   convert(context_, iota(context_, count), RILL_UINT32));
  const Array bit = find_bit(context_, counts, op::subtract(context_, counts.back(), not_below));
  const Array first =
      op::bitwise_left_shift(context_, convert(context_, word, lowest_.dtype), weak(kWordShift));
  Array found =
      convert(context_, op::add(context_, op::add(context_, first, bit), lowest_), dtype_);
  evaluate(found);
  return found;
}

Array ValueRange::ranks(const Array& map, const Array& x) const {
  const Array ends = running_counts(map);
  const Placed placed = place(x, 0, width_);
  const Array upper_bits =
      op::bitwise_right_shift(context_, look_up(map, placed.word, placed.is_inside), placed.bit);
  return convert(context_,
                 op::subtract(context_, look_up(ends, placed.word, placed.is_inside),
                              count_bits(context_, upper_bits, ends.dtype)),
                 RILL_INT64);
}

}  // namespace rill::api
