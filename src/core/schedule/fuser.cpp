// The walk that inlines steps. fuser_stores.cpp decides what the kernel writes.
#include "core/schedule/fuser.hpp"

#include "core/base/operation.hpp"
#include "core/graph/costs.hpp"

namespace rill::core {
namespace {

// Marks a value that awaits a reduction or scan which the kernel cannot take.
constexpr int kAwaitsOtherKernel = 1 << 20;
// Past this, steps are left for other kernels, so that no graph takes long to walk.
constexpr int kInstructionBudget = RILL_MAX_INSTRUCTIONS - 64;

int add_costs(int a, int b) {
  return std::max(a, b) >= kAwaitsOtherKernel ? kAwaitsOtherKernel : std::min(a + b, 1000);
}

int own_cost(const Expression& step) {
  switch (step.kind) {
    case RILL_INSTRUCTION_APPLY: return kOperations[step.variant].cost;
    case RILL_INSTRUCTION_CAST:
    case RILL_INSTRUCTION_INDEX:
    case RILL_INSTRUCTION_BOUND: return 1;
    case RILL_INSTRUCTION_GATHER: return 2 * kLoadCost;
    case RILL_INSTRUCTION_SEARCH:
    case RILL_INSTRUCTION_SCAN:
    case RILL_INSTRUCTION_REDUCE: return 8 * kLoadCost;
    default: return 0;
  }
}

bool repeats_along(const Layout& view, int axis) {
  return view.strides[axis] == 0 && view.shape[axis] > 1;
}

// The axes along which a view stands still.
Axes repeated_axes(const Layout& view) {
  Axes axes;
  for (int axis = 0; axis < view.rank(); ++axis) {
    if (repeats_along(view, axis)) axes.push_back(axis);
  }
  return axes;
}

// A bad index is reported even if only other elements of its result are read.
bool leaves_unchecked(const Expression& step, const Layout& view) {
  return may_raise(step) &&
         view.size() / view.permuted(repeated_axes(view)).size() < element_count(step.shape);
}

}  // namespace

Fuser::Fuser(const Context& context, const Target& target, std::span<const Ref<Storage>> siblings)
    : context_(context), target_(target) {
  foresee_reduction();
  if (!must_restart_) build(siblings);
  if (must_restart_) {
    must_restart_ = false;
    inner_rank_ = proposed_inner_rank_;
    nodes_.clear();
    all_faults_ = 0;
    prerequisites_.clear();
    build(siblings);
  }
}

// Spares the walk that would only find the reduction which the value holds.
void Fuser::foresee_reduction() {
  const auto holds_one = [](const Array& x) {
    return x.is_pending() && x.storage->expression->holds_small_reduction;
  };
  const Array* x = &target_.value;
  if (!holds_one(*x) || target_.offsets != nullptr || x->size() != target_.destination.size() ||
      !x->covers_storage()) {
    return;
  }
  while (x->storage->expression->kind != RILL_INSTRUCTION_REDUCE) {
    const std::span<const Input> inputs = x->storage->expression->inputs();
    const auto next = std::ranges::find_if(inputs, holds_one, &Input::array);
    if (next == inputs.end()) return;
    x = &next->array;
  }
  const Expression& step = *x->storage->expression;
  const Dims& shape = step.slots[0].array.shape();
  propose_domain({}, Dims(shape.begin() + step.shape.size(), shape.end()));
}

void Fuser::build(std::span<const Ref<Storage>> siblings) {
  kernel_.reset(over_domain(target_.destination.layout).shape, inner_rank_);
  if (!target_.destination.storage->faults.empty()) add_fault_source();
  const int value = visit_root(target_.value).id;
  const int offsets = target_.offsets != nullptr ? visit_root(*target_.offsets).id : Kernel::kNone;
  const int mask = target_.mask != nullptr ? visit_root(*target_.mask).id : Kernel::kNone;
  if (!prerequisites_.empty()) return;
  if (!kernel_.fits(1)) return split();
  may_change_domain_ = false;
  if (inner_rank_ == 0 && all_faults_ == 0) add_siblings(siblings);
  choose_stores();
  if (prerequisites_.empty()) emit_writes(value, offsets, mask);
}

const Layout& Fuser::over_domain(const Layout& layout) {
  const Dims& shape = target_.destination.shape();
  if (inner_rank_ == 0)
    return layout.shape == shape ? layout : kernel_.keep(layout.broadcast_to(shape));
  Layout view =
      layout.shape == shape ? layout.permuted(order_) : layout.broadcast_to(shape).permuted(order_);
  for (const int64_t length : added_inner_) view.push_axis(length, 0);
  return kernel_.keep(std::move(view));
}

Fuser::Value Fuser::visit_root(const Array& array) {
  return visit(array, array.storage ? over_domain(array.layout) : array.layout);
}

// NOLINTBEGIN(misc-no-recursion): steps.cpp keeps every graph small
Fuser::Value Fuser::visit(const Array& array, const Layout& view) {
  if (!array.storage) return {kernel_.emit_scalar(array.dtype, array.value)};
  Storage& storage = *array.storage;
  // What has one reference is met again only if its reader is.
  const bool may_be_known = storage.references > 1 || has_repeats_;
  for (int i = 0; may_be_known && i < nodes_.size(); ++i) {
    const Node& node = nodes_[i];
    if (node.storage != &storage) continue;
    has_repeats_ = true;
    if (node.dtype == array.dtype && node.view.same_as(view)) {
      oldest_reused_ = std::min(oldest_reused_, i);
      return node.value;
    }
  }
  if (!storage.is_pending()) return load(storage, view, array.dtype);

  const Expression& step = *storage.expression;
  const bool is_root = array.storage == target_.destination.storage;
  if (!is_root && (must_restart_ || step.stream != context_.stream || storage.claims != 0 ||
                   kernel_.mark().instructions > kInstructionBudget ||
                   (has_repeats_ && is_repeated(storage, view)) || leaves_unchecked(step, view))) {
    return require_first(storage, view);
  }

  const int prerequisites_before = prerequisites_.size();
  const int instructions_before = kernel_.mark().instructions;
  const bool is_reduction = step.kind == RILL_INSTRUCTION_REDUCE;
  const bool is_scan = step.kind == RILL_INSTRUCTION_SCAN;
  const std::optional<Value> value = is_reduction ? inline_reduction(step, view)
                                     : is_scan    ? inline_scan(step, view)
                                                  : inline_elementwise(step, view);
  if (!value) return require_first(storage, view, is_reduction || is_scan ? kAwaitsOtherKernel : 0);
  if (!is_root && is_wasteful_broadcast(storage, view, *value)) {
    // Its own kernel may take in what this one could not.
    prerequisites_.truncate(prerequisites_before);
    return require_first(storage, view);
  }
  nodes_.push_back({&storage, view, array.dtype, *value,
                    kernel_.mark().instructions - instructions_before, true});
  return *value;
}

std::optional<Fuser::Value> Fuser::inline_elementwise(const Expression& step, const Layout& view) {
  const bool is_whole = view.offset == 0 && view.shape == step.shape && view.is_row_major();
  std::array<const Layout*, RILL_MAX_ARGUMENTS> composed{};
  for (int i = 0; i < step.slots.size() && !is_whole; ++i) {
    const Input& input = step.slots[i];
    if (!input.array.storage && !input.is_indexed) continue;
    std::optional<Layout> layout = compose(input.array.layout, view);
    if (!layout) return std::nullopt;
    composed[i] = &kernel_.keep(std::move(*layout));
  }

  Value value{.cost = own_cost(step), .arithmetic = own_cost(step)};
  Kernel::Arguments arguments;
  auto* next_argument = arguments.begin();
  int operand = Kernel::kNone;
  bool gathers_loose_bools = false;
  for (int i = 0; i < step.slots.size(); ++i) {
    const Array& input = step.slots[i].array;
    const Layout& input_view = composed[i] != nullptr ? *composed[i] : input.layout;
    if (step.slots[i].is_indexed) {
      if (input.is_pending()) prerequisites_.push_back(input.storage);
      if (input.storage && !input.storage->faults.empty()) value.faults |= add_fault_source();
      gathers_loose_bools = input.has_loose_bools();
      operand = kernel_.add_operand(input.storage.get(), input_view,
                                    gathers_loose_bools ? RILL_UINT8 : input.dtype,
                                    input.storage ? RILL_OPERAND_READ | Kernel::kIndexed : 0);
      continue;
    }
    const Value argument = visit(input, input_view);
    if (std::find(arguments.begin(), next_argument, argument.id) == next_argument) {
      value.cost = add_costs(value.cost, argument.cost);
      value.arithmetic = add_costs(value.arithmetic, argument.arithmetic);
    }
    value.faults |= argument.faults;
    *next_argument++ = argument.id;
  }
  if (may_raise(step)) value.faults |= add_fault_source();
  value.id = gathers_loose_bools ? kernel_.emit_bools(step.kind, operand, arguments)
                                 : emit_step(step, operand, arguments);
  return value;
}

std::optional<Fuser::Value> Fuser::inline_reduction(const Expression& step, const Layout& view) {
  const Array& input = step.slots[0].array;
  const Layout row = input.layout.axes(step.shape.size(), input.rank());
  const int64_t row_count = element_count(step.shape);
  if (is_scan_ || target_.offsets != nullptr) return std::nullopt;
  if (inner_rank_ == 0) {
    const Axes repeated = repeated_axes(view);
    if (repeated.empty() && view.size() == row_count) {
      propose_domain({}, row.shape);
    } else if (view.size() == input.size() && view.permuted(repeated).size() == row.size()) {
      propose_domain(repeated, {});
    }
    return std::nullopt;
  }

  const int outer_rank = kernel_.domain().outer_rank();
  const Layout rows = view.axes(0, outer_rank);
  const Dims inner_shape = view.axes(outer_rank, view.rank()).shape;
  if (!kernel_.is_per_row(view) || rows.size() != row_count || !rows.is_distinct() ||
      element_count(inner_shape) != row.size()) {
    return std::nullopt;
  }
  std::optional<Layout> input_view = compose(input.layout.axes(0, step.shape.size()), rows);
  const std::optional<Layout> inner = row.reshaped(inner_shape);
  if (!input_view || !inner) return std::nullopt;
  input_view->shape.append(inner->shape);
  input_view->strides.append(inner->strides);

  const Value argument = visit(input, kernel_.keep(std::move(*input_view)));
  int positions = Kernel::kNone;
  if (step.variant == RILL_COMBINE_ARGMIN || step.variant == RILL_COMBINE_ARGMAX) {
    positions = kernel_.add_operand(
        nullptr, kernel_.keep(Layout::row_major(inner_shape).broadcast_to(view.shape)), RILL_INT64,
        0);
  }
  return Value{emit_step(step, positions, {argument.id}), own_cost(step), own_cost(step),
               argument.faults};
}

std::optional<Fuser::Value> Fuser::inline_scan(const Expression& step, const Layout& view) {
  if (view.size() != element_count(step.shape) || !view.is_distinct()) return std::nullopt;
  const int64_t stride = Layout::row_major(step.shape).strides[step.scan_axis];
  int axis = 0;
  while (axis < view.rank() &&
         (view.strides[axis] != stride || view.shape[axis] != step.shape[step.scan_axis])) {
    ++axis;
  }
  if (axis == view.rank()) return std::nullopt;
  if (inner_rank_ == 0) {
    is_scan_ |= may_change_domain_;
    propose_domain({axis}, {});
    return std::nullopt;
  }
  if (!is_scan_ || axis != view.rank() - 1 || std::exchange(has_scan_, true)) return std::nullopt;
  return inline_elementwise(step, view);
}
// NOLINTEND(misc-no-recursion)

uint64_t Fuser::add_fault_source() {
  const uint64_t bit = all_faults_ + 1;
  all_faults_ |= bit;
  return bit;
}

int Fuser::emit_step(const Expression& step, int operand, const Kernel::Arguments& arguments) {
  if (step.kind == kCopyStep) return arguments[0];
  if (step.kind == RILL_INSTRUCTION_APPLY) {
    return kernel_.emit_apply(step.variant, step.result, step.dtype, arguments);
  }
  if (step.kind == RILL_INSTRUCTION_BOUND && step.variant == RILL_BOUND_RAISE) {
    return kernel_.emit_checked_bound(context_, arguments[0], arguments[1], step);
  }
  return kernel_.emit(step.kind, step.dtype, step.variant, operand, arguments);
}

Fuser::Value Fuser::load(Storage& storage, const Layout& view, rill_dtype dtype) {
  const bool is_loose = dtype == RILL_BOOL && storage.may_hold_any_bytes();
  const int operand =
      kernel_.add_operand(&storage, view, is_loose ? RILL_UINT8 : dtype, RILL_OPERAND_READ);
  const int id = is_loose ? kernel_.emit_bools(RILL_INSTRUCTION_LOAD, operand, {})
                          : kernel_.emit(RILL_INSTRUCTION_LOAD, dtype, 0, operand, {});
  bool stays_in_cache = false;
  for (int axis = 0; axis < view.rank(); ++axis) stays_in_cache |= repeats_along(view, axis);
  const Value value{id, stays_in_cache ? 1 : kLoadCost, 0,
                    storage.faults.empty() ? 0 : add_fault_source()};
  nodes_.push_back({&storage, view, dtype, value});
  return value;
}

// The walk goes on as if it were in memory, to find the other prerequisites too.
Fuser::Value Fuser::require_first(Storage& storage, const Layout& view, int arithmetic) {
  prerequisites_.push_back(&storage);
  Value value = load(storage, view, storage.expression->dtype);
  value.arithmetic = arithmetic;
  return value;
}

// As when a stencil reads a step through several shifted slices.
bool Fuser::is_repeated(const Storage& storage, const Layout& view) const {
  int64_t computed = view.size();
  bool is_costly = false;
  for (const Node& node : nodes_) {
    if (node.storage != &storage) continue;
    computed += node.view.size();
    is_costly |= node.value.cost > kMaxCheapCost;
  }
  return is_costly && computed > element_count(storage.expression->shape);
}

bool Fuser::is_wasteful_broadcast(const Storage& storage, const Layout& view,
                                  const Value& value) const {
  const int64_t size = element_count(storage.expression->shape);
  if (view.size() <= size) return false;
  if (value.arithmetic >= kAwaitsOtherKernel) return true;
  // Backends compute a value that is uniform, or the same along a row, once.
  if (size == 1) return false;
  const int64_t computed =
      kernel_.is_per_row(view) ? view.axes(0, kernel_.domain().outer_rank()).size() : view.size();
  return computed > size && value.arithmetic > kMaxBroadcastArithmetic;
}

// The first reduction or scan that the walk meets shapes the domain, and the walk starts again.
void Fuser::propose_domain(const Axes& inner_axes, const Dims& added_inner) {
  const int rank = target_.destination.rank();
  if (!may_change_domain_) return;
  for (int axis = 0; axis < rank; ++axis) {
    if (!inner_axes.contains(axis)) order_.push_back(axis);
  }
  order_.append(inner_axes);
  added_inner_ = added_inner;
  proposed_inner_rank_ = inner_axes.size() + added_inner.size();
  may_change_domain_ = false;
  must_restart_ = true;
}

}  // namespace rill::core
