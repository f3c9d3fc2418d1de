// Totals and running totals by any elementwise function. The backends' own combiners take one
// kernel, other functions that regroup take a tree of them, and the rest go value by value.
#include "core/schedule/evaluate.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/combination.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// A vector, as an array that broadcasts along that axis of x.
Array laid_along(Array vector, const Array& x, int axis) {
  while (vector && vector.rank() < x.rank() - axis) vector.layout.push_axis(1, 0);
  return vector;
}

// The reduced axes as one, which comes last.
Array as_lines(const Array& x, const Axes& axes) {
  const Array moved = move_to_end(x, axes);
  Dims shape = moved.layout.axes(0, x.rank() - axes.size()).shape;
  shape.push_back(reduced_count(x, axes));
  return reshape(moved, shape);
}

Array fold_by_halves(const Combination& function, Array lines) {
  const int last = lines.rank() - 1;
  Array left_over;
  for (int64_t length = lines.shape()[last]; length > 1; length /= 2) {
    const int64_t half = length / 2;
    if (length % 2 == 1) {
      const Array odd = slice_at(lines, last, -1);
      left_over = left_over ? function(left_over, odd) : odd;
    }
    lines = function(slice(lines, last, 0, half), slice(lines, last, half, 2 * half));
    evaluate(lines);
  }
  return left_over ? function(slice_at(lines, last, 0), left_over) : slice_at(lines, last, 0);
}

Array fold_in_groups(const Combination& function, const Array& x, const Axes& axes) {
  const int combiner = function.combiner(x.dtype);
  if (combiner != RILL_COMBINE_NONE) return reduce(x, combiner, axes);
  if (function.name() == "fmin") return nanmin(x, axes);
  if (function.name() == "fmax") return nanmax(x, axes);
  return fold_by_halves(function, as_lines(x, axes));
}

// The initial value and the mask are optional, though a mask needs the former.
Array fold_one_by_one(const Combination& function, const Array& lines, const Array& initial,
                      const Array& mask) {
  const int last = lines.rank() - 1;
  Array total = initial ? initial : slice_at(lines, last, 0);
  const int64_t first = initial ? 0 : 1;
  if (function.is_subtraction()) {
    const Array terms = mask ? where(mask, lines, 0) : lines;
    return total - reduce(slice(terms, last, first, INT64_MAX), RILL_COMBINE_SUM, {last});
  }
  for (int64_t i = first; i < lines.shape()[last]; ++i) {
    const Array next = function(total, slice_at(lines, last, i));
    total = mask ? where(slice_at(mask, last, i), next, total) : next;
  }
  return total;
}

Array fold_axes(const Combination& function, const Array& x, const Axes& axes, const Array& initial,
                const Array& mask) {
  const bool is_lcm = function.name() == "lcm";
  if ((!function.regroups() || is_lcm) && axes.size() > 1) {
    fail(RILL_ERROR_ARGUMENT, std::string(function.name()), " reduces only one axis at a time");
  }
  const Array identity = function.identity(x.dtype);
  const Array start = initial ? initial : identity;
  if (!start && (mask || reduced_count(x, axes) == 0)) {
    fail(RILL_ERROR_ARGUMENT, std::string(function.name()), " has no identity, so a reduction ",
         mask ? "with a mask" : "of no elements", " needs an initial value");
  }
  if (x.size() == 0) {
    const Dims kept = move_to_end(x, axes).layout.axes(0, x.rank() - axes.size()).shape;
    return copy_step((start ? start : constant(0, x.dtype)).broadcast_to(kept));
  }
  if (!function.regroups() || (is_lcm && mask)) {
    const Array kept = mask ? as_lines(mask, axes) : mask;
    return copy_step(fold_one_by_one(function, as_lines(x, axes), initial, kept));
  }
  // Taking a value in again does not change an extreme, so the initial one serves as its identity.
  const Array terms = mask ? where(mask, x, identity ? identity : initial) : x;
  Array total = fold_in_groups(function, terms, axes);
  if (!initial && function.combiner(x.dtype) != RILL_COMBINE_NONE) return total;
  return start ? function(start, total) : copy_step(total);
}

// Brent and Kung's scan, in place: totals of ever longer blocks, and then the places between them.
Array scan_by_blocks(const Combination& function, const Array& x, int axis, const Array& starts) {
  const int64_t length = x.shape()[axis];
  Array depths;  // how far each place is from the start of its run
  if (starts) {
    depths = iota(length) - inclusive_scan(where(starts, iota(length), 0), RILL_COMBINE_MAX, 0);
    evaluate(depths);
  }
  Array totals = copy_step(x);
  evaluate(totals);
  const auto take_in = [&](int64_t first, int64_t distance) {
    if (first >= length) return;
    const int64_t step = 2 * distance;
    const Array later = slice(totals, axis, first, length, step);
    Array joined = function(slice(totals, axis, first - distance, length - distance, step), later);
    if (starts) {
      const Array reaches = slice(depths, 0, first, length, step) >= distance;
      joined = where(laid_along(reaches, x, axis), joined, later);
    }
    store(later, std::move(joined));
  };
  int64_t distance = 1;
  for (; 2 * distance <= length; distance *= 2) take_in(2 * distance - 1, distance);
  for (distance /= 2; distance > 0; distance /= 2) take_in(3 * distance - 1, distance);
  return totals;
}

}  // namespace

Array running_totals(const Combination& function, const Array& x, int axis, const Array& starts) {
  const Array restarts = laid_along(starts, x, axis);
  if (function.is_subtraction()) {
    const Array is_first = starts ? restarts : laid_along(iota(x.shape()[axis]) == 0, x, axis);
    return inclusive_scan(where(is_first, x, -x), RILL_COMBINE_SUM, axis, restarts);
  }
  const int combiner = function.combiner(x.dtype);
  if (combiner != RILL_COMBINE_NONE) return inclusive_scan(x, combiner, axis, restarts);
  return scan_by_blocks(function, x, axis, starts);
}

Array reduce_with(const Array& x, const char* function, const AxisList& axes, bool keepdims,
                  const Array& initial, const Array& mask, const Request& request) {
  const Combination combination(function);
  if (initial.rank() != 0) {
    fail(RILL_ERROR_SHAPE, "initial has shape ", initial.shape(), ", and must be one number");
  }
  return over_axes(x, axes, keepdims, [&](const Array& values, const Axes& rising) {
    const Array terms = combination.terms(values, request.dtype);
    return fold_axes(combination, terms, rising, initial ? convert(initial, terms.dtype) : initial,
                     mask ? mask_over(mask, values) : mask);
  });
}

Array accumulate_with(const Array& x, const char* function, int32_t axis, const Request& request) {
  const Combination combination(function);
  axis = checked_axis(axis, x.rank());
  const Array terms = combination.terms(x, request.dtype);
  if (terms.size() == 0) return copy_step(terms);
  if (combination.regroups() || combination.is_subtraction()) {
    return running_totals(combination, terms, axis);
  }
  Array totals = copy_step(terms);
  evaluate(totals);
  for (int64_t i = 1; i < x.shape()[axis]; ++i) {
    const Array next = slice_at(totals, axis, i);
    store(next, combination(slice_at(totals, axis, i - 1), next));
  }
  return totals;
}

}  // namespace rill::ops
