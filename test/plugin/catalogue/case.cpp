#include "catalogue/case.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace rill::testing {
namespace {

bool has_axis(uint32_t axes, int axis) { return ((axes >> axis) & 1) != 0; }

Shape strides_of(const Shape& shape, const Layout& layout) {
  std::vector<int> order = layout.order;
  if (order.empty()) {
    order.resize(shape.size());
    std::iota(order.begin(), order.end(), 0);
  }
  if (!layout.transposed) std::reverse(order.begin(), order.end());
  Shape strides(shape.size());
  int64_t stride = layout.step;
  for (const int axis : order) {
    if (has_axis(layout.repeat, axis)) continue;
    strides[axis] = has_axis(layout.flip, axis) ? -stride : stride;
    stride = stride * shape[axis] + layout.pad;
  }
  return strides;
}

rill_dtype result_type(int operation, rill_dtype computed) {
  const bool is_double = computed == RILL_FLOAT64 || computed == RILL_COMPLEX128;
  switch (operation) {
    case RILL_OP_less: return RILL_BOOL;
    case RILL_OP_complex: return is_double ? RILL_COMPLEX128 : RILL_COMPLEX64;
    case RILL_OP_complex_parts: return is_double ? RILL_FLOAT64 : RILL_FLOAT32;
    default: return computed;
  }
}

}  // namespace

Case::Case(Shape shape, int inner_rank) : shape_(std::move(shape)), inner_rank_(inner_rank) {}

int Case::add_operand(rill_dtype dtype, int32_t flags, const Layout& layout, const Fill& fill,
                      int64_t reach) {
  const int64_t start = layout.shift + (flags == 0 ? 0 : kGuardElements);
  Operand operand{dtype, flags, fill, strides_of(shape_, layout), start, start, reach};
  for (size_t axis = 0; axis < shape_.size(); ++axis) {
    const int64_t span = operand.strides[axis] * (shape_[axis] - 1);
    operand.extent += std::abs(span);
    operand.offset -= std::min<int64_t>(span, 0);
  }
  operands_.push_back(std::move(operand));
  return static_cast<int>(operands_.size()) - 1;
}

bool Case::is_per_row(const rill_instruction& instruction) const {
  const int kind = instruction.kind;
  if (is_map() || kind == RILL_INSTRUCTION_SCAN || kind == RILL_INSTRUCTION_SCATTER) return false;
  if (kind == RILL_INSTRUCTION_REDUCE || kind == RILL_INSTRUCTION_SCALAR) return true;
  for (const Node argument : instruction.arguments) {
    if (argument != kNoNode && values_[argument].per_row == 0) return false;
  }
  if (instruction.operand < 0) return true;
  const Shape& strides = operands_[instruction.operand].strides;
  return std::count(strides.end() - inner_rank_, strides.end(), 0) == inner_rank_;
}

Node Case::add(int kind, rill_dtype dtype, int variant, int operand, Node a, Node b, Node c) {
  rill_instruction instruction{.kind = static_cast<uint8_t>(kind),
                               .dtype = static_cast<uint8_t>(dtype),
                               .variant = static_cast<uint16_t>(variant),
                               .operand = static_cast<int16_t>(operand)};
  std::ranges::fill(instruction.arguments, kNoNode);
  std::ranges::copy(std::array{a, b, c}, instruction.arguments);
  instruction.per_row = is_per_row(instruction) ? 1 : 0;
  (kind >= RILL_INSTRUCTION_STORE ? writes_ : values_).push_back(instruction);
  return static_cast<Node>(values_.size() - 1);
}

Node Case::load(rill_dtype dtype, const Layout& layout, const Fill& fill) {
  return add(RILL_INSTRUCTION_LOAD, dtype, 0, add_operand(dtype, RILL_OPERAND_READ, layout, fill));
}

Node Case::scalar(rill_dtype dtype, double number) {
  write_element(&scalars_.emplace_back(), 0, dtype, {static_cast<int64_t>(number), number, 1});
  return add(RILL_INSTRUCTION_SCALAR, dtype, 0, static_cast<int>(scalars_.size()) - 1);
}

Node Case::index(const Layout& layout) {
  return add(RILL_INSTRUCTION_INDEX, RILL_INT64, 0, add_operand(RILL_INT64, 0, layout));
}

Node Case::apply(int operation, Node a, Node b, Node c) {
  const rill_dtype dtype = result_type(operation, type_of(c == kNoNode ? a : c));
  return add(RILL_INSTRUCTION_APPLY, dtype, operation, -1, a, b, c);
}

Node Case::result_of(int operation, int result, Node a) {
  const Node node = apply(operation, a);
  values_[node].result = static_cast<uint8_t>(result);
  return node;
}

Node Case::cast(Node a, rill_dtype dtype) {
  return type_of(a) == dtype ? a : add(RILL_INSTRUCTION_CAST, dtype, 0, -1, a);
}

Node Case::bitcast(Node a, rill_dtype dtype) {
  return add(RILL_INSTRUCTION_BITCAST, dtype, 0, -1, a);
}

Node Case::bound(Node a, int64_t length, int mode) {
  const Node limit = scalar(RILL_INT64, static_cast<double>(length));
  if (mode != RILL_BOUND_RAISE) return add(RILL_INSTRUCTION_BOUND, RILL_INT64, mode, -1, a, limit);
  const Node tag = scalar(RILL_INT64, 77);
  const int fault =
      add_operand(RILL_INT64, RILL_OPERAND_WRITTEN, {.repeat = kAllAxes}, constant(0), 3);
  return add(RILL_INSTRUCTION_BOUND, RILL_INT64, mode, fault, a, limit, tag);
}

Node Case::gather(rill_dtype dtype, const Layout& layout, int64_t length, Node at, Node mask) {
  const int table = add_operand(dtype, RILL_OPERAND_READ, layout, integers(-100, 100), length);
  return add(RILL_INSTRUCTION_GATHER, dtype, 0, table, at, mask);
}

Node Case::search(Node key, int side, const Layout& layout, int64_t length, const Fill& sorted) {
  const Node count = scalar(RILL_INT64, static_cast<double>(length));
  const int table = add_operand(type_of(key), RILL_OPERAND_READ, layout, sorted, length);
  return add(RILL_INSTRUCTION_SEARCH, RILL_INT64, side, table, key, count);
}

void Case::scatter(int combiner, Node a, const Layout& layout, int64_t length, Node at, Node mask) {
  const Fill initial = combiner == RILL_COMBINE_NONE ? Fill{} : integers(-8, 8);
  const int target = add_operand(type_of(a), RILL_OPERAND_WRITTEN, layout, initial, length);
  add(RILL_INSTRUCTION_SCATTER, type_of(a), combiner, target, a, at, mask);
}

Node Case::reduce(int combiner, Node a) {
  return add(RILL_INSTRUCTION_REDUCE, type_of(a), combiner, -1, a);
}

Node Case::find_extreme(int combiner, Node a, const Layout& layout) {
  Layout positions = layout;
  positions.repeat = ~per_row().repeat;
  const int counter = add_operand(RILL_INT64, 0, positions);
  return add(RILL_INSTRUCTION_REDUCE, RILL_INT64, combiner, counter, a);
}

Node Case::scan(int combiner, Node a, Node afresh) {
  return add(RILL_INSTRUCTION_SCAN, type_of(a), combiner, -1, a, afresh);
}

void Case::store(Node a, const Layout& layout) {
  const int target = add_operand(type_of(a), RILL_OPERAND_WRITTEN, layout);
  add(RILL_INSTRUCTION_STORE, type_of(a), 0, target, a);
}

void Case::store_in_place(Node a, Node loaded) {
  const int target = values_[loaded].operand;
  operands_[target].flags |= RILL_OPERAND_WRITTEN;
  add(RILL_INSTRUCTION_STORE, type_of(a), 0, target, a);
}

Layout Case::per_row(Layout layout) const {
  layout.repeat |= kAllAxes << (shape_.size() - inner_rank_);
  return layout;
}

std::string Case::describe() const {
  std::string text = "shape " + to_text(shape_) + " inner_rank " + std::to_string(inner_rank_);
  constexpr size_t kShown = 6;
  for (size_t i = 0; i < std::min(operands_.size(), kShown); ++i) {
    const Operand& operand = operands_[i];
    text += "; #" + std::to_string(i) + " " + dtype_name(operand.dtype) + " @" +
            std::to_string(operand.offset) + " " + to_text(operand.strides);
  }
  return operands_.size() > kShown ? text + "; ..." : text;
}

std::string Case::describe_place(int operand, int64_t place) const {
  const Operand& facts = operands_[operand];
  int64_t rest = place - facts.start;
  if (rest < 0 || rest >= facts.extent) return "guard zone";
  Shape coordinates(shape_.size());
  Shape strides = facts.strides;
  while (true) {
    const auto widest = std::max_element(strides.begin(), strides.end(), [](int64_t a, int64_t b) {
      return std::abs(a) < std::abs(b);
    });
    if (*widest == 0) break;
    const auto axis = widest - strides.begin();
    const int64_t steps = std::min(rest / std::abs(*widest), shape_[axis] - 1);
    rest -= steps * std::abs(*widest);
    coordinates[axis] = *widest > 0 ? steps : shape_[axis] - 1 - steps;
    *widest = 0;
  }
  return "point " + to_text(coordinates) + (rest == 0 ? "" : " + " + std::to_string(rest));
}

rill_program Case::program(const std::vector<void*>& buffers) {
  bound_instructions_ = values_;
  bound_instructions_.insert(bound_instructions_.end(), writes_.begin(), writes_.end());
  bound_operands_.clear();
  for (size_t i = 0; i < operands_.size(); ++i) {
    const Operand& operand = operands_[i];
    bound_operands_.push_back({operand.flags == 0 ? nullptr : buffers[i], operand.offset,
                               operand.strides.data(), operand.dtype, operand.flags});
  }
  return {.shape = shape_.data(),
          .instructions = bound_instructions_.data(),
          .operands = bound_operands_.data(),
          .scalars = scalars_.data(),
          .rank = static_cast<int32_t>(shape_.size()),
          .inner_rank = inner_rank_,
          .instruction_count = static_cast<int32_t>(bound_instructions_.size()),
          .operand_count = static_cast<int32_t>(bound_operands_.size()),
          .scalar_count = static_cast<int32_t>(scalars_.size())};
}

std::string to_text(const Shape& shape) {
  std::string text = "(";
  for (const int64_t length : shape) {
    if (text.size() > 1) text += ", ";
    text += std::to_string(length);
  }
  return text + ")";
}

}  // namespace rill::testing
