#include "core/schedule/steps.hpp"

#include "core/base/error.hpp"
#include "core/graph/costs.hpp"
#include "core/graph/expression.hpp"
#include "core/graph/late_errors.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/extremes.hpp"
#include "core/schedule/host_values.hpp"
#include "core/schedule/unused_inputs.hpp"

namespace rill::core {
namespace {

// Below a program's limits, to leave room for stores and for the casts around halves.
constexpr GraphSize kMaxGraph = {.steps = 112, .leaves = 20, .scalars = 48};

bool exceeds_limit(const GraphSize& size) {
  return size.steps > kMaxGraph.steps || size.leaves > kMaxGraph.leaves ||
         size.scalars > kMaxGraph.scalars;
}

GraphSize estimate_graph(const Expression& expression) {
  GraphSize size{.steps = 1};
  for (const Input& input : expression.inputs()) {
    if (input.array.is_pending()) {
      const GraphSize& below = input.array.storage->expression->graph;
      size = {size.steps + below.steps, size.leaves + below.leaves, size.scalars + below.scalars};
    } else {
      ++(input.array.storage ? size.leaves : size.scalars);
    }
  }
  return size;
}

GraphSize count_graph(const Expression& root) {
  const uint64_t walk = begin_walk();
  GraphSize size;
  SmallVector<const Array*, 32> leaves;
  SmallVector<const Expression*, 32> stack = {&root};
  while (!stack.empty()) {
    const Expression& expression = *stack.back();
    stack.pop_back();
    ++size.steps;
    for (const Input& input : expression.inputs()) {
      const Array& array = input.array;
      if (!array.storage) {
        ++size.scalars;
      } else if (array.is_pending()) {
        Expression& below = *array.storage->expression;
        if (std::exchange(below.walk, walk) != walk) stack.push_back(&below);
      } else if (std::none_of(leaves.begin(), leaves.end(),
                              [&](const Array* leaf) { return is_same_view(*leaf, array); })) {
        leaves.push_back(&array);
      }
    }
  }
  size.leaves = leaves.size();
  return size;
}

// Runs inputs, the largest first, until the graph fits a kernel. The cuts depend on the graph
// alone, so a loop meets the same few kernels again and again.
[[gnu::noinline]] void limit_graph(Expression& expression) {
  const Because because(Cause::kSize);
  while (exceeds_limit(expression.graph)) {
    expression.graph = count_graph(expression);
    if (!exceeds_limit(expression.graph)) return;
    Storage* largest = nullptr;
    for (const Input& input : expression.inputs()) {
      if (!input.array.is_pending()) continue;
      Storage& storage = *input.array.storage;
      if (largest == nullptr ||
          storage.expression->graph.steps > largest->expression->graph.steps) {
        largest = &storage;
      }
    }
    evaluate(*largest);
  }
}

// A part of a complex array that is still pending, taken from the whole so that the two can fuse.
Array part_of_pending(const Context& context, const Array& part) {
  Array whole{part.storage, part.layout, complex_type(part.dtype)};
  whole.layout.offset /= 2;
  for (int64_t& stride : whole.layout.strides) stride /= 2;
  return apply_step(context, RILL_OP_complex_parts, part.dtype, std::array{&std::as_const(whole)},
                    static_cast<int>(part.layout.offset % 2));
}

bool is_part_of_pending(const Array& x) {
  return x.is_pending() && x.storage->expression->dtype != x.dtype;
}

class StepBuilder {
 public:
  StepBuilder(const Context& context, int kind, int variant, rill_dtype dtype, const Dims& shape)
      : context_(context), storage_(new_storage(context, dtype, shape)), step_(new Expression) {
    step_->kind = kind;
    step_->variant = variant;
    step_->dtype = dtype;
    step_->shape = shape;
    step_->stream = context.stream;
  }

  Expression& step() { return *step_; }

  Input& add_unshaped(const Array& x) {
    const bool is_plain = !x.conjugated && !is_part_of_pending(x);
    return is_plain ? step_->slots.push_in_place(x)
                    : step_->slots.push_in_place(resolved(context_, x));
  }

  void add(const Array& x) {
    if (x) broadcast(add_unshaped(x));
  }

  void add_indexed(const Array& x) {
    Input& input = step_->slots.push_in_place(x);
    input.array.conjugated = false;
    input.is_indexed = true;
    broadcast(input);
  }

  Array finish() {
    Array result = new_result();
    if (result.storage->bytes > 0) attach_to(*result.storage);
    return result;
  }

  Array finish_symbolic() {
    Array result = new_result();
    attach_symbolic(*result.storage);
    return result;
  }

 private:
  Array new_result() {
    Array result;  // with braces it would be cleared whole first
    result.storage = std::move(storage_);
    result.layout.shape = result.layout.strides = step_->shape;
    result.layout.set_row_major_strides();
    result.dtype = step_->dtype;
    return result;
  }

  void attach_to(Storage& result) {
    step_->graph = estimate_graph(*step_);
    bool is_ordinary = !exceeds_limit(step_->graph);
    for (const Input& input : step_->inputs()) {
      const Storage* storage = input.array.storage.get();
      if (storage == nullptr) continue;
      step_->may_fault |= may_be_at_fault(*storage);
      const Expression* below = storage->expression.get();
      is_ordinary &= !(storage->is_symbolic || storage->is_unfilled || storage->escaped ||
                       (below != nullptr && (below->is_urgent || below->holds_small_reduction)));
    }
    if (!is_ordinary) return attach_with_checks(result);
    attach(result, std::move(step_));
  }

  [[gnu::noinline]] void attach_with_checks(Storage& result) {
    bool is_symbolic = false;
    for (const Input& input : step_->inputs()) {
      const Storage* storage = input.array.storage.get();
      if (storage == nullptr) continue;
      is_symbolic |= storage->is_symbolic;
      if (!storage->is_symbolic) check_usable(*context_.stream, *storage, true);
    }
    if (is_symbolic) return attach_symbolic(result);
    take_on_small_reduction();
    limit_graph(*step_);
    bool reads_escaped = false;
    for (const Input& input : step_->inputs()) {
      const Array& array = input.array;
      reads_escaped |= array.storage && array.storage->escaped;
      step_->is_urgent |= array.is_pending() && array.storage->expression->is_urgent;
    }
    attach(result, std::move(step_));
    if (!reads_escaped) return;
    const Because because(Cause::kSharing);
    evaluate(result);
  }

  // A kernel can go on from one reduction, element for element. Any other runs now or, if it is a
  // part of this call, with the call's result, since the parts may share a kernel.
  void take_on_small_reduction() {
    const bool is_elementwise =
        step_->kind != RILL_INSTRUCTION_REDUCE && step_->kind != RILL_INSTRUCTION_SCAN;
    const Storage* taken = nullptr;
    for (int slot = step_->slots.size() - 1; slot >= 0; --slot) {
      const Input& input = step_->slots[slot];
      const Array& array = input.array;
      if (!array.is_pending() || !array.storage->expression->holds_small_reduction) continue;
      if (is_elementwise && !input.is_indexed && array.covers_storage() &&
          (taken == nullptr || taken == array.storage.get())) {
        taken = array.storage.get();
      } else if (array.storage->is_published) {
        const Because because(Cause::kReduction);
        evaluate(array);
      } else {
        step_->is_urgent = true;
      }
    }
    step_->holds_small_reduction |= taken != nullptr;
  }

  // It is no stream's work and no array's reader, so nothing comes to run it.
  void attach_symbolic(Storage& result) {
    step_->is_urgent = false;
    result.is_symbolic = true;
    result.expression = std::move(step_);
  }

  void broadcast(Input& input) const {
    Layout& layout = input.array.layout;
    if (input.array.storage && layout.shape != step_->shape) {
      layout = layout.broadcast_to(step_->shape);
    }
  }

  const Context& context_;
  Ref<Storage> storage_;
  std::unique_ptr<Expression> step_;
};

Dims common_shape(std::span<const Array* const> inputs) {
  Dims shape = inputs[0]->shape();
  for (const Array* input : inputs.subspan(1)) {
    if (input->rank() == 0 || input->shape() == shape) continue;
    shape = shape.empty() ? input->shape() : broadcast_shapes(shape, input->shape());
  }
  return shape;
}

// Flattened, since calls between its many small parts would cost more than their work.
[[gnu::flatten, gnu::noinline]] Array make_step(const Context& context, int kind, int variant,
                                                rill_dtype dtype,
                                                std::span<const Array* const> inputs,
                                                int result = 0) {
  StepBuilder builder(context, kind, variant, dtype, common_shape(inputs));
  builder.step().result = static_cast<uint8_t>(result);
  builder.step().slots.make_room(static_cast<int>(inputs.size()));
  for (const Array* input : inputs) builder.add(*input);
  return builder.finish();
}

// For a step that keeps the values of x wherever its type holds them.
Array same_values_step(const Context& context, int kind, rill_dtype dtype, const Array& x) {
  const std::optional<Extremes> extremes =
      is_integer(dtype) ? known_extremes(context, x) : std::nullopt;
  Array result = make_step(context, kind, 0, dtype, std::array{&x});
  if (extremes) note_extremes(result, *extremes);
  return result;
}

// True if a later step could share a pass over memory with this reduction, as in softmax.
bool may_fuse_by_row(const Context& context, const Layout& layout, int inner_rank) {
  const int outer_rank = layout.rank() - inner_rank;
  const Layout row = layout.axes(outer_rank, layout.rank()).merged();
  return layout.size() > row.size() && row.rank() == 1 && std::abs(row.strides[0]) == 1 &&
         row.size() <= context.device().info().max_fused_row;
}

}  // namespace

[[gnu::noinline]] Array resolved(const Context& context, const Array& x) {
  if (x.size() == 0) return {x.storage, x.layout, x.dtype};
  if (x.conjugated) {
    Array stored = x;
    stored.conjugated = false;
    const int operation = is_complex(x.dtype) ? RILL_OP_conj : RILL_OP_negative;
    return apply_step(context, operation, x.dtype, std::array{&std::as_const(stored)});
  }
  return is_part_of_pending(x) ? part_of_pending(context, x) : x;
}

Array symbol(const Context& context, rill_dtype dtype) {
  return StepBuilder(context, kCopyStep, 0, dtype, {}).finish_symbolic();
}

Array apply_step(const Context& context, int operation, rill_dtype dtype,
                 std::span<const Array* const> inputs, int result) {
  if (context.takes_values) {
    std::optional<Array> value =
        try_compute(context.device(), RILL_INSTRUCTION_APPLY, operation, result, dtype, inputs);
    if (value) return std::move(*value);
  }
  return make_step(context, RILL_INSTRUCTION_APPLY, operation, dtype, inputs, result);
}

Array copy_step(const Context& context, const Array& x) {
  return same_values_step(context, kCopyStep, x.dtype, x);
}

Array cast_step(const Context& context, const Array& x, rill_dtype dtype) {
  if (context.takes_values && x.dtype != dtype) {
    std::optional<Array> value =
        try_compute(context.device(), RILL_INSTRUCTION_CAST, 0, 0, dtype, std::array{&x});
    if (value) return std::move(*value);
  }
  return same_values_step(context, RILL_INSTRUCTION_CAST, dtype, x);
}

Array bitcast_step(const Context& context, const Array& x, rill_dtype dtype) {
  return make_step(context, RILL_INSTRUCTION_BITCAST, 0, dtype, std::array{&x});
}

Array index_step(const Context& context, const Layout& layout) {
  StepBuilder builder(context, RILL_INSTRUCTION_INDEX, 0, RILL_INT64, layout.shape);
  builder.add_indexed({nullptr, layout, RILL_INT64});
  return builder.finish();
}

Array bound_step(const Context& context, const Array& indices, int64_t length, int mode,
                 int64_t ticket) {
  StepBuilder builder(context, RILL_INSTRUCTION_BOUND, mode, RILL_INT64, indices.shape());
  if (mode == RILL_BOUND_RAISE) {
    builder.step().ticket = ticket != 0 ? ticket : new_ticket(context.operation);
    builder.step().may_fault = true;
  }
  builder.add(indices);
  builder.add(constant(length, RILL_INT64));
  return builder.finish();
}

Array gather_step(const Context& context, const Array& base, const Array& offsets,
                  const Array& mask) {
  StepBuilder builder(context, RILL_INSTRUCTION_GATHER, 0, base.dtype,
                      common_shape(std::array{&base, &offsets, &mask}));
  builder.add_indexed(base);
  builder.add(offsets);
  builder.add(mask);
  Array gathered = builder.finish();
  gathered.conjugated = base.conjugated;
  return resolved(context, gathered);
}

Array search_step(const Context& context, const Array& base, int64_t length, const Array& values,
                  bool after_equals) {
  StepBuilder builder(context, RILL_INSTRUCTION_SEARCH, after_equals ? 1 : 0, RILL_INT64,
                      common_shape(std::array{&base, &values}));
  builder.add_indexed(base);
  builder.add(values);
  builder.add(constant(length, RILL_INT64));
  return builder.finish();
}

Array reduce_step(const Context& context, const Array& x, int combiner, int inner_rank) {
  const Layout outer = x.layout.axes(0, x.rank() - inner_rank);
  const bool finds_place = combiner == RILL_COMBINE_ARGMIN || combiner == RILL_COMBINE_ARGMAX;
  if (outer.size() == x.size()) {
    if (!finds_place) return copy_step(context, x.with(outer));
    // Still computed from x, so that it has x's faults, in a replay too.
    const Array ignored = cast_step(context, x.with(outer), RILL_INT64);
    const Array zero = constant(0, RILL_INT64);
    return apply_step(context, RILL_OP_multiply, RILL_INT64, std::array{&ignored, &zero});
  }
  StepBuilder builder(context, RILL_INSTRUCTION_REDUCE, combiner,
                      finds_place ? RILL_INT64 : x.dtype, outer.shape);
  builder.add_unshaped(x);
  if (!may_fuse_by_row(context, x.layout, inner_rank)) {
    // What follows from a single value costs the host less than any kernel would.
    const bool gives_value = outer.size() == 1 && allows_host_values(context);
    (x.size() > kMostBriefPoints || gives_value ? builder.step().is_urgent
                                                : builder.step().holds_small_reduction) = true;
  }
  return builder.finish();
}

Array scan_step(const Context& context, const Array& x, int combiner, int axis,
                const Array& restart) {
  if (x.shape()[axis] == 1) return copy_step(context, x);
  StepBuilder builder(context, RILL_INSTRUCTION_SCAN, combiner, x.dtype, x.shape());
  builder.step().scan_axis = axis;
  builder.add(x);
  builder.add(restart);
  return builder.finish();
}

}  // namespace rill::core
