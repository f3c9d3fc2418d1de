// Folding the values that indices group, by any elementwise function.
#include "core/schedule/evaluate.hpp"
#include "ops/index/accumulation.hpp"
#include "ops/index/places.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/combination.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// Some stretches of an axis, as two int64 vectors.
struct Runs {
  Array firsts;
  Array lengths;

  Runs part(const Slice& which) const { return {firsts(which), lengths(which)}; }
};

// Each total takes in the values of its run one by one, and keeps its type. A round serves the runs
// that are long enough, so the work is that of all the values. A function of one operand has no x.
Array fold_in_rounds(const Combination& function, const Array& totals, const Array& x, int axis,
                     const Runs& runs) {
  const Sorted by_length = sort_keys(runs.lengths, INT64_MAX);
  std::vector<int64_t> lengths(runs.lengths.size());
  download(by_length.values, lengths.data());
  const Array firsts = take(runs.firsts, by_length.indices, 0, kInRange);
  const Array running = take(totals, by_length.indices, axis, kInRange);
  evaluate_together({firsts.storage, running.storage});
  for (int64_t round = 0; round < lengths.back(); ++round) {
    const int64_t finished = std::ranges::upper_bound(lengths, round) - lengths.begin();
    const Array open = slice(running, axis, finished, INT64_MAX);
    const Array next = x ? take(x, firsts(Slice{finished}) + round, axis, kInRange) : x;
    store(open, convert(function(open, next), open.dtype));
  }
  Array result = new_array(totals.dtype, totals.shape());
  Places::along(result, by_length.indices, axis).write(running);
  return result;
}

// The runs are laid end to end and scanned. Those that overlap go in parts, to bound the memory.
// NOLINTNEXTLINE(misc-no-recursion): it halves the runs
Array fold_by_scan(const Combination& function, const Array& x, int axis, const Runs& runs) {
  constexpr int64_t kLeastRoom = 1 << 16;
  const Array ends = cumulative_sum(runs.lengths, 0);
  evaluate(ends);
  const Array begins = ends - runs.lengths;
  const Array shifts = runs.firsts - begins;
  std::array<int64_t, 3> facts{};
  download(stack(std::array{ends(-1), min(shifts), max(shifts)}), facts.data());
  const auto [count, least_shift, greatest_shift] = facts;
  if (count > std::max(2 * x.shape()[axis], kLeastRoom)) {
    const int64_t half = ends.size() / 2;
    return concat(std::array{fold_by_scan(function, x, axis, runs.part({0, half})),
                             fold_by_scan(function, x, axis, runs.part({half}))},
                  axis);
  }
  const Array starts = full(weak(false), RILL_BOOL, {count});
  Places::flat(starts, begins).write(constant(true, RILL_BOOL));
  Array values;
  if (least_shift == greatest_shift) {
    values = slice(x, axis, least_shift, least_shift + count);
  } else {
    const Array steps = full(weak(1), RILL_INT64, {count});
    Places::flat(steps, begins).write(runs.firsts);
    values = take(x, inclusive_scan(steps, RILL_COMBINE_SUM, 0, starts), axis, kInRange);
  }
  Array totals = take(running_totals(function, values, axis, starts), ends - 1, axis, kInRange);
  evaluate(totals);
  return totals;
}

// Whether rounding or wrapping once, at the end, is as good as doing so after each value.
bool keeps_kind(rill_dtype destination, rill_dtype computed) {
  if (is_integer(destination)) return is_integer(computed);
  return kDtypes[destination].kind == kDtypes[computed].kind;
}

void scatter_sorted(const Combination& function, const Array& destination, const Array& positions,
                    const Array& values, int axis, rill_dtype computed) {
  const Sorted sorted = sort_keys(positions, destination.shape()[axis]);
  const Array terms = values ? take(values, sorted.indices, axis, kInRange) : values;
  const Array starts = run_starts(sorted.values);
  if (function.regroups() && keeps_kind(destination.dtype, computed)) {
    const Places places = Places::along(destination, convert(sorted.values, RILL_INT64), axis);
    const Array totals = running_totals(function, convert(terms, computed), axis, starts);
    return places.write(convert(function(places.read(), totals), destination.dtype),
                        places.spread(run_ends(sorted.values)));
  }
  const Array firsts = Compaction(starts).positions();
  const Runs runs{firsts, diff(firsts, 0, 1, {}, constant(positions.size(), RILL_INT64))};
  const Array targets = convert(take(sorted.values, firsts, 0, kInRange), RILL_INT64);
  const Places places = Places::along(destination, targets, axis);
  places.write(fold_in_rounds(function, places.read(), terms, axis, runs));
}

}  // namespace

Array reduce_ranges(const Array& x, const char* function, const Array& indices, int32_t axis,
                    const Request& request) {
  const Combination combination(function);
  axis = checked_axis(axis, x.rank());
  const Array firsts =
      convert(integer_argument(checked_vector(indices, "indices"), "indices"), RILL_INT64);
  const Array terms = combination.terms(x, request.dtype);
  const int64_t length = x.shape()[axis];
  if (firsts.size() > 0) {
    std::array<int64_t, 2> extremes{};
    download(stack(std::array{min(firsts), max(firsts)}), extremes.data());
    for (const int64_t index : extremes) {
      if (index >= 0 && index < length) continue;
      fail(index_out_of_range(index, length), "index ", index, " is not from 0 up to ", length);
    }
  }
  Array heads = take(terms, firsts, axis, kInRange);
  if (heads.size() == 0) return heads;
  const Array lengths = maximum(diff(firsts, 0, 1, {}, constant(length, RILL_INT64)), 1);
  if (combination.regroups() || combination.is_subtraction()) {
    return fold_by_scan(combination, terms, axis, {firsts, lengths});
  }
  return fold_in_rounds(combination, heads, terms, axis, {firsts + 1, lengths - 1});
}

void scatter_with(const Array& destination, const char* function, const Array& indices,
                  const Array& values, int32_t axis) {
  const Combination combination(function, values ? 2 : 1);
  integer_argument(indices, "indices");
  axis = checked_axis(axis, destination.rank());
  const rill_dtype dtype = destination.dtype;
  const rill_dtype computed = combination.result_type(dtype, values ? values.dtype : dtype);
  const int combiner = combination.combiner(computed);
  const bool adds = combiner == RILL_COMBINE_SUM || combination.is_subtraction();
  if (adds && (keeps_kind(dtype, computed) || (is_integer(dtype) && is_integer(values.dtype)))) {
    const Array terms = convert(strong(values), without_half(dtype));
    return scatter_add(destination, indices, combination.is_subtraction() ? -terms : terms, axis,
                       RILL_INDEX_RAISE, {});
  }
  const Array positions = bounded(indices, destination.shape()[axis], RILL_BOUND_RAISE);
  const Places places = Places::along(destination, positions, axis);
  const Array terms = values ? fitted(values, values.dtype, places.shape()) : values;
  if (element_count(places.shape()) == 0) return;
  const bool is_extreme = combiner == RILL_COMBINE_MIN || combiner == RILL_COMBINE_MAX;
  Dims shape = destination.shape();
  shape[axis] = positions.size();
  if (is_extreme && computed == dtype) {
    const Array rivals = convert(convert(terms, dtype), without_half(dtype));
    if ((is_float(dtype) || (is_integer(dtype) && outgrows_fused_scatter(destination))) &&
        try_accumulate(destination, positions, reshape(rivals, shape), axis, combiner)) {
      return;
    }
    if (is_integer(dtype) && size_of(dtype) >= 4) return places.write(rivals, {}, combiner);
  }
  scatter_sorted(combination, destination, positions, values ? reshape(terms, shape) : terms, axis,
                 computed);
}

}  // namespace rill::ops
