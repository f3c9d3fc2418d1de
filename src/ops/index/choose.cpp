#include "core/schedule/faults.hpp"
#include "ops/common/primitive.hpp"
#include "ops/index/indexing.hpp"

namespace rill::ops {
namespace {

struct Choices {
  std::vector<Array> arrays;  // for a stack, its first choice alone
  int64_t count = 0;
  bool is_stacked = false;
  int64_t stack_stride = 0;
};

Dims common_shape(const Array& index, const std::vector<Array>& choices) {
  Dims shape = index.shape();
  for (size_t i = 0; i < choices.size(); ++i) {
    try {
      shape = broadcast_shapes(shape, choices[i].shape());
    } catch (const Error&) {
      fail(RILL_ERROR_SHAPE, "choices[", i, "] has shape ", choices[i].shape(),
           ", which does not broadcast with the shape ", shape, " of what comes before it");
    }
  }
  return shape;
}

// The same points of every layout over as few axes as all of them allow, but at least one.
Dims merge_axes(const Dims& shape, std::vector<Layout>& layouts) {
  Dims merged;
  for (int axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] == 1) continue;
    const int last = merged.size() - 1;
    const bool continues =
        last >= 0 && std::all_of(layouts.begin(), layouts.end(), [&](const Layout& layout) {
          return layout.strides[last] == layout.strides[axis] * shape[axis];
        });
    if (!continues) merged.push_back(1);
    merged.back() *= shape[axis];
    for (Layout& layout : layouts) layout.strides[merged.size() - 1] = layout.strides[axis];
  }
  if (!merged.empty()) return merged;
  for (Layout& layout : layouts) layout.strides = {0};
  return {1};
}

// The inputs have memory or are pending, or else are constants of the result's type.
void run_choose(const Array& index, const Choices& choices, int mode, const Array& result) {
  std::vector<Layout> layouts = {index.layout.broadcast_to(result.shape())};
  for (const Array& choice : choices.arrays) {
    layouts.push_back(choice.layout.broadcast_to(result.shape()));
  }
  const Dims shape = merge_axes(result.shape(), layouts);

  Ref<Fault> fault;
  Array record;
  int64_t ticket = 0;
  if (mode == RILL_BOUND_RAISE) {
    fault = new_fault(context());
    ticket = new_ticket(context().operation);
    fault->expect(ticket);
    record = {fault->record.storage, Layout::row_major({sizeof(FailedCheck) / 8}), RILL_INT64};
  }
  PrimitiveOperands operands = {writing(result), reading(index, layouts[0].strides.data()),
                                writing(record)};
  PrimitiveScalars scalars = {Scalar(ticket).bits()};
  for (size_t i = 0; i < choices.arrays.size(); ++i) {
    operands.push_back(reading(choices.arrays[i], layouts[i + 1].strides.data()));
    scalars.push_back(choices.arrays[i].value);
  }
  const rill_choose_attributes attributes{.count = choices.count,
                                          .stack_stride = choices.stack_stride,
                                          .is_stacked = choices.is_stacked ? 1 : 0,
                                          .mode = mode};
  call_primitive(RILL_PRIMITIVE_CHOOSE, shape, operands, attributes, scalars);
  if (fault) add_fault(context(), *result.storage, fault);
}

Array with_plain_bools(const Array& x) { return x.has_loose_bools() ? copy_step(x) : x; }

// A fault's record holds an int64, so the largest uint64 indices are found another way.
Array kernel_index(const Array& index, int64_t count, int mode) {
  const bool may_not_fit = mode == RILL_BOUND_RAISE && index.dtype == RILL_UINT64;
  return with_plain_bools(stored(may_not_fit ? bounded(index, count, mode) : index));
}

Array chosen_elements(const Array& index, const Choices& choices, rill_dtype dtype, int mode,
                      const Request& request) {
  if (is_inexact(index.dtype)) {
    fail(RILL_ERROR_TYPE, "index is ", name_of(index.dtype), ", not an integer type or bool");
  }
  const Dims shape = common_shape(index, choices.arrays);
  check_shape(shape, size_of(dtype));
  if (element_count(shape) > 0) mode = mode_after_host_check(index, 0, choices.count, mode);
  // `out` takes a result that may be at fault only once it is known not to be.
  Array result =
      mode == RILL_BOUND_RAISE ? new_array(dtype, shape) : request.destination(dtype, shape);
  if (result.size() > 0) {
    run_choose(kernel_index(index, choices.count, mode), choices, mode, result);
  }
  return result;
}

}  // namespace

Array choose(const Array& index, std::span<const Array> choices, rill_index_mode mode,
             const Request& request) {
  if (choices.empty()) fail(RILL_ERROR_ARGUMENT, "choices has a count of 0");
  std::vector<const Array*> listed;
  listed.reserve(choices.size());
  for (const Array& choice : choices) listed.push_back(&choice);
  const rill_dtype dtype = promoted_type(listed);
  Choices table{.count = std::ssize(choices)};
  for (const Array& choice : choices) {
    table.arrays.push_back(choice.storage ? resolved(with_plain_bools(choice))
                                          : convert(choice, dtype));
  }
  return chosen_elements(index, table, dtype, mode, request);
}

Array choose_stacked(const Array& index, const Array& choices, rill_index_mode mode,
                     const Request& request) {
  if (choices.rank() == 0 || choices.shape()[0] == 0) {
    fail(RILL_ERROR_SHAPE, "choices has shape ", choices.shape(),
         ", with no choice along a first axis");
  }
  const Array layers = resolved(with_plain_bools(stored(choices)));
  const Choices table{.arrays = {layers.with(layers.layout.axes(1, layers.rank()))},
                      .count = layers.shape()[0],
                      .is_stacked = true,
                      .stack_stride = layers.layout.strides[0]};
  return chosen_elements(index, table, layers.dtype, mode, request);
}

}  // namespace rill::ops
