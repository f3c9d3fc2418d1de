#include "ops/reduce/traced_function.hpp"

#include <unordered_set>

namespace rill::ops {
namespace {

bool is_symbolic(const Array& x) { return x.storage && x.storage->is_symbolic; }

Array first_element(const Array& x) { return x.with({{}, {}, x.layout.offset}); }

}  // namespace

TracedFunction::TracedFunction(const char* name, const ElementFunction& function,
                               std::span<const rill_dtype> dtypes)
    : name_(name) {
  for (const rill_dtype dtype : dtypes) {
    symbols_.push_back(symbol(context(), dtype));
    symbols_.back().read_only = true;
  }
  const Array result = function(symbols_);
  if (result.size() != 1) {
    fail(RILL_ERROR_SHAPE, "the result of ", name, " has shape ", result.shape(),
         ", not one element");
  }
  if (result.storage && &result.storage->device() != &context().device()) {
    fail(RILL_ERROR_DEVICE_MISMATCH, "the result of ", name, " is on ",
         result.storage->device().label(), ", not ", context().device().label());
  }
  result_ = first_element(resolved(result));
  order_steps();
}

void TracedFunction::order_steps() {
  size_.leaves = static_cast<int>(symbols_.size());
  std::unordered_set<const Storage*> ordered;
  for (const Array& symbol : symbols_) ordered.insert(symbol.storage.get());
  std::vector<const Storage*> stack;
  if (is_symbolic(result_)) stack.push_back(result_.storage.get());
  while (!stack.empty()) {
    const Storage* storage = stack.back();
    if (ordered.contains(storage)) {
      stack.pop_back();
      continue;
    }
    const Expression& step = *storage->expression;
    if (step.slots.empty()) {
      fail(RILL_ERROR_ARGUMENT, name_, " uses a symbolic array from another call");
    }
    const size_t depth = stack.size();
    bool is_elementwise = element_count(step.shape) == 1 && step.kind != RILL_INSTRUCTION_REDUCE;
    for (const Input& input : step.inputs()) {
      if (!is_symbolic(input.array)) continue;
      is_elementwise &= !input.is_indexed;
      if (!ordered.contains(input.array.storage.get())) stack.push_back(input.array.storage.get());
    }
    if (!is_elementwise) {
      fail(RILL_ERROR_SHAPE, name_,
           " must work element by element, but spreads or indexes a symbolic array");
    }
    if (stack.size() > depth) continue;
    ordered.insert(storage);
    steps_.push_back(storage);
    ++size_.steps;
    for (const Input& input : step.inputs()) {
      if (!is_symbolic(input.array)) ++(input.array.storage ? size_.leaves : size_.scalars);
    }
  }
}

int TracedFunction::sole_operation() const {
  if (steps_.size() != 1 || symbols_.size() != 2) return -1;
  const Expression& step = *steps_[0]->expression;
  const auto reads = [&](const Array& symbol) {
    return step.slots[0].array.storage == symbol.storage ||
           step.slots[1].array.storage == symbol.storage;
  };
  const bool is_plain = step.kind == RILL_INSTRUCTION_APPLY && step.slots.size() == 2 &&
                        step.dtype == symbols_[0].dtype;
  return is_plain && reads(symbols_[0]) && reads(symbols_[1]) ? step.variant : -1;
}

Array TracedFunction::rebuild(const Expression& step, const Values& values) const {
  std::array<Array, RILL_MAX_ARGUMENTS> inputs;
  for (int i = 0; i < step.slots.size(); ++i) {
    const Array& input = step.slots[i].array;
    inputs[i] = is_symbolic(input) ? values.at(input.storage.get()) : first_element(input);
  }
  const auto& [a, b, c, d] = inputs;
  const auto length = [](const Array& x) { return static_cast<int64_t>(x.value.words[0]); };
  switch (step.kind) {
    case kCopyStep: return a;
    case RILL_INSTRUCTION_CAST: return cast_step(a, step.dtype);
    case RILL_INSTRUCTION_BITCAST: return bitcast_step(a, step.dtype);
    case RILL_INSTRUCTION_BOUND: return bound_step(a, length(b), step.variant, step.ticket);
    case RILL_INSTRUCTION_GATHER: return gather_step(a, b, c);
    case RILL_INSTRUCTION_SEARCH: return search_step(a, length(c), b, step.variant != 0);
    default: {
      const std::array pointers = {&a, &b, &c, &d};
      return apply_step(context(), step.variant, step.dtype,
                        std::span<const Array* const>(pointers.data(), step.slots.size()),
                        step.result);
    }
  }
}

Array TracedFunction::apply(std::span<const Array> arguments) const {
  Values values;
  Dims shape;
  for (size_t i = 0; i < symbols_.size(); ++i) {
    values[symbols_[i].storage.get()] = arguments[i];
    shape = broadcast_shapes(shape, arguments[i].shape());
  }
  for (const Storage* step : steps_) values[step] = rebuild(*step->expression, values);
  return (is_symbolic(result_) ? values.at(result_.storage.get()) : result_).broadcast_to(shape);
}

}  // namespace rill::ops
