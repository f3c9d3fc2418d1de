#include "api/places.hpp"

#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/creation.hpp"
#include "api/elementwise.hpp"
#include "api/scan.hpp"
#include "api/views.hpp"
#include "core/evaluate.hpp"
#include "core/steps.hpp"
#include "core/write.hpp"

namespace rill::api {
namespace {

// Past this many keys for each index, sorting the indices needs less than a table of the keys.
constexpr int64_t kMaxKeysPerIndex = 8;
constexpr int64_t kSmallKeyTable = 4096;

Array scaled(const Context& context, const Array& x, int64_t factor) {
  return factor == 1 ? x : op::multiply(context, x, weak(factor));
}

Array plus(const Context& context, const Array& total, const Array& term) {
  return total ? op::add(context, total, term) : term;
}

Array last_by_table(const Context& context, const Array& keys, int64_t key_count) {
  const rill_dtype counter = counter_type(keys.size());
  const Array numbers =
      convert(context, index_step(context, Layout::row_major(keys.shape())), counter);
  const Places latest = Places::flat(context, full(context, weak(0), counter, {key_count}), keys);
  latest.write(numbers, {}, RILL_COMBINE_MAX);
  return op::equal(context, latest.read(), numbers);
}

Array last_by_sorting(const Context& context, const Array& keys, int64_t key_count) {
  const Sorted sorted = sort_keys(context, keys, key_count);
  Array is_last = new_array(context, RILL_BOOL, keys.shape());
  Places::flat(context, is_last, sorted.indices).write(run_ends(context, sorted.values));
  return is_last;
}

}  // namespace

Array offsets_of(const Context& context, const Pick& pick) {
  const Layout axes = pick.axes.merged();
  if (axes.rank() == 0 || axes.size() == 0) return pick.positions;
  Array rest = pick.positions;
  Array offsets;
  for (int axis = axes.rank() - 1; axis > 0; --axis) {
    const Array quotient = op::floor_divide(context, rest, weak(axes.shape[axis]));
    const Array digit = op::subtract(context, rest, scaled(context, quotient, axes.shape[axis]));
    offsets = plus(context, offsets, scaled(context, digit, axes.strides[axis]));
    rest = quotient;
  }
  return plus(context, offsets, scaled(context, rest, axes.strides[0]));
}

void verify_positions(const Context& context, const Array& positions) {
  if (positions.storage) largest_count(context, positions, "indices");
}

Array in_memory(const Context& context, const Array& x) {
  return x.storage ? x : stored(context, x.with({})).broadcast_to(x.shape());
}

Array fitted(const Context& context, const Array& values, rill_dtype dtype, const Dims& shape) {
  Array trimmed = values;
  while (trimmed.rank() > shape.size() && trimmed.shape()[0] == 1) trimmed = select(trimmed, 0, 0);
  if (!broadcasts_to(trimmed.shape(), shape)) {
    fail(RILL_ERROR_SHAPE, "values has shape ", values.shape(),
         ", which does not broadcast to that of the indexed elements, ", shape);
  }
  return convert(context, trimmed, dtype).broadcast_to(shape);
}

Array last_occurrences(const Context& context, const Array& keys, int64_t key_count) {
  const bool is_dense = (key_count - kSmallKeyTable) / kMaxKeysPerIndex <= keys.size();
  return (is_dense ? last_by_table : last_by_sorting)(context, keys, key_count);
}

Sorted sort_keys(const Context& context, const Array& keys, int64_t key_count) {
  const Array narrow = stored(
      context, reshape(context, convert(context, keys, counter_type(key_count)), {keys.size()}));
  return sort_with_indices(context, narrow, 0);
}

bool order_matters(const Array& base, const Array& values) {
  for (int axis = 0; axis < base.rank() && values.storage && base.size() > 0; ++axis) {
    const bool is_indexed = base.layout.strides[axis] == 0 && base.shape()[axis] > 1;
    if (is_indexed && values.layout.strides[axis] != 0) return true;
  }
  return false;
}

Places::Places(const Context& context, const Array& kept, std::vector<Pick> picks, int first)
    : context_(context),
      picks_(std::move(picks)),
      base_(kept),
      trailing_axes_(kept.rank() - first) {
  Dims picked;
  for (const Pick& pick : picks_) picked = broadcast_shapes(picked, pick.positions.shape());
  for (int axis = 0; axis < picked.size(); ++axis) {
    base_.layout.shape.insert(first + axis, picked[axis]);
    base_.layout.strides.insert(first + axis, 0);
  }
  check_shape(shape(), size_of(base_.dtype));
  // No kernel will look at these indices.
  if (kept.size() == 0 && element_count(picked) > 0) {
    for (const Pick& pick : picks_) verify_positions(context, pick.positions);
  }
}

Places Places::along(const Context& context, const Array& x, Array positions, int axis) {
  Array kept = in_memory(context, x);
  const Layout picked = kept.layout.axes(axis, axis + 1);
  kept.layout.shape.erase(axis);
  kept.layout.strides.erase(axis);
  return {context, kept, {{std::move(positions), picked}}, axis};
}

Places Places::flat(const Context& context, const Array& x, Array positions) {
  const Array whole = in_memory(context, x);
  return {context, whole.with(whole.layout.axes(0, 0)), {{std::move(positions), whole.layout}}, 0};
}

Array Places::spread(const Array& x) const {
  Layout layout = x.layout;
  for (int axis = 0; axis < trailing_axes_; ++axis) layout.push_axis(1, 0);
  return x.with(std::move(layout));
}

Array Places::offsets() const {
  Array total;
  for (const Pick& pick : picks_) total = plus(context_, total, offsets_of(context_, pick));
  return spread(total);
}

Array Places::read() const { return gather_step(context_, base_, offsets()); }

void Places::write(const Array& values, const Array& mask, int combiner) const {
  scatter(context_, base_, offsets(), values, mask, combiner);
}

void Places::write_in_order(const Array& values) const {
  if (!order_matters(base_, values)) return write(values);
  Array keys;
  int64_t key_count = 1;
  for (const Pick& pick : picks_) {
    // Three kernels read the positions, and the first is the only one that has to check them.
    evaluate(pick.positions);
    keys = plus(context_, keys, scaled(context_, pick.positions, key_count));
    key_count *= pick.axes.size();
  }
  write(values, spread(last_occurrences(context_, keys, key_count)));
}

}  // namespace rill::api
