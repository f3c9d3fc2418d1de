#include "ops/reduce/transform_reduce.hpp"

#include "core/schedule/evaluate.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr int kMaxRadix = 8;
// Above this, a length that the radix does not divide is worth splitting, so that most of it is
// read through slices.
constexpr int64_t kLongLength = 4096;

int built_in_combiner(int operation, rill_dtype dtype) {
  const bool is_bool = dtype == RILL_BOOL;
  switch (operation) {
    case RILL_OP_add: return RILL_COMBINE_SUM;
    case RILL_OP_multiply: return RILL_COMBINE_PRODUCT;
    case RILL_OP_minimum: return is_complex(dtype) ? RILL_COMBINE_NONE : RILL_COMBINE_MIN;
    case RILL_OP_maximum: return is_complex(dtype) ? RILL_COMBINE_NONE : RILL_COMBINE_MAX;
    case RILL_OP_logical_and:
    case RILL_OP_bitwise_and: return is_bool ? RILL_COMBINE_MIN : RILL_COMBINE_NONE;
    case RILL_OP_logical_or:
    case RILL_OP_bitwise_or: return is_bool ? RILL_COMBINE_MAX : RILL_COMBINE_NONE;
    default: return RILL_COMBINE_NONE;
  }
}

// Combines neighbours, then neighbouring pairs, and so on, so the order is kept. Each kernel does
// several levels: it leaves one value for each `radix` of its input.
class PairwiseTree {
 public:
  PairwiseTree(const TracedFunction& combiner, rill_dtype dtype)
      : combiner_(combiner), dtype_(dtype) {}

  Array combine(const Array& left, const Array& right) const {
    return convert(combiner_.apply(std::array{left, right}), dtype_);
  }

  // For one or more values along one axis. `each` is what computing one adds to a kernel.
  Array reduce(const Array& values, const GraphSize& each) const {
    const int64_t length = values.size();
    const int radix = radix_for(each);
    if (length <= kLongLength || length % radix == 0) return fold(values, radix);
    const int64_t body = length - length % (int64_t{kMaxRadix} * kMaxRadix);
    return combine(fold(slice(values, 0, 0, body), radix),
                   fold(copy_step(slice(values, 0, body, length)), radix));
  }

 private:
  // The most that a program has room for.
  int radix_for(const GraphSize& each) const {
    const GraphSize& joint = combiner_.size();
    int radix = kMaxRadix;
    while (radix > 2 && (radix * (each.leaves + joint.leaves - 2) > RILL_MAX_OPERANDS - 6 ||
                         radix * (each.scalars + joint.scalars) > RILL_MAX_SCALARS / 2 ||
                         radix * (each.steps + joint.steps) > RILL_MAX_INSTRUCTIONS / 2)) {
      radix /= 2;
    }
    return radix;
  }

  Array fold(Array values, int radix) const {
    while (values.size() > 1) {
      values = stored(values);
      values = values.size() % radix == 0 ? pass_over_slices(values, radix)
                                          : pass_with_short_end(values, radix);
      if (values.size() > 1) evaluate(values);
      radix = radix_for({.leaves = 1});
    }
    return slice_at(values, 0, 0);
  }

  // join(left, right, first): `first` is where in its group the right half begins.
  template <class Join>
  static Array join_all(std::vector<Array> parts, const Join& join) {
    for (size_t width = 1; width < parts.size(); width *= 2) {
      for (size_t left = 0; left < parts.size(); left += 2 * width) {
        parts[left] = join(parts[left], std::exchange(parts[left + width], {}), left + width);
      }
    }
    return std::move(parts[0]);
  }

  Array pass_over_slices(const Array& values, int radix) const {
    std::vector<Array> parts(radix);
    for (int i = 0; i < radix; ++i) parts[i] = slice(values, 0, i, values.size(), radix);
    return join_all(std::move(parts), [&](const Array& left, const Array& right, size_t /*first*/) {
      return combine(left, right);
    });
  }

  // The combiner need have no identity, so what lies past the end is read again and passed over.
  Array pass_with_short_end(const Array& values, int radix) const {
    const int64_t length = values.size();
    const Array dense = values.layout.strides[0] == 1 ? values : copy_step(values);
    const Array starts = index_step({{(length + radix - 1) / radix}, {radix}});
    std::vector<Array> parts;
    for (int i = 0; i < radix; ++i) {
      const Array places = bound_step(starts + i, length, RILL_BOUND_CLIP);
      parts.push_back(gather_step(slice_at(dense, 0, 0), places));
    }
    return join_all(std::move(parts), [&](const Array& left, const Array& right, size_t first) {
      const Array has_right = starts < (length - static_cast<int64_t>(first));
      return where(has_right, combine(left, right), left);
    });
  }

  const TracedFunction& combiner_;
  rill_dtype dtype_;
};

struct Mapped {
  Array values;
  GraphSize each;
};

Mapped transformed(std::span<const Array> inputs, const ElementFunction& transform) {
  if (!transform) return {inputs[0], {.leaves = 1}};
  std::vector<rill_dtype> dtypes;
  for (const Array& input : inputs) dtypes.push_back(input.dtype);
  const TracedFunction traced("transform", transform, dtypes);
  return {strong(traced.apply(inputs)), traced.size()};
}

Array reduced(const Mapped& mapped, const TracedFunction& combiner, const Array& initial) {
  const Array& values = mapped.values;
  if (values.size() == 0) {
    if (!initial) {
      fail(RILL_ERROR_SHAPE, "the inputs have shape ", values.shape(), ", so initial is needed");
    }
    return initial;
  }
  const PairwiseTree tree(combiner, values.dtype);
  const int built_in = built_in_combiner(combiner.sole_operation(), values.dtype);
  const Array total = built_in != RILL_COMBINE_NONE
                          ? reduce(values, built_in, AxisList().of(values.rank()))
                          : tree.reduce(flattened(stored(values)), mapped.each);
  return initial ? tree.combine(initial, total) : total;
}

}  // namespace

Array transform_reduce(std::span<const Array> inputs, const ElementFunction& transform,
                       const ElementFunction& combine, const Array& initial, rill_dtype asked) {
  if (initial.rank() != 0)
    fail(RILL_ERROR_SHAPE, "initial has shape ", initial.shape(), ", not ()");
  std::vector<Array> arrays;
  Dims shape;
  for (const Array& input : inputs) {
    arrays.push_back(strong(input));
    shape = broadcast_shapes(shape, input.shape());
  }
  Mapped mapped = transformed(arrays, transform);
  const rill_dtype dtype =
      dtype_or(asked, initial ? promoted_type(std::array{&std::as_const(mapped.values), &initial})
                              : mapped.values.dtype);
  mapped.values = convert(mapped.values, dtype);
  const TracedFunction combiner("combine", combine, std::array{dtype, dtype});
  if (!casts_within_kind(combiner.dtype(), dtype)) {
    fail(RILL_ERROR_TYPE, "combine gives ", name_of(combiner.dtype()), " for two ", name_of(dtype),
         " values");
  }
  // The result may otherwise be a view of an input.
  return copy_step(reduced(mapped, combiner, initial ? convert(initial, dtype) : initial));
}

}  // namespace rill::ops
