#include "core/schedule/host_values.hpp"

#include "core/schedule/kernel.hpp"

namespace rill::core {
namespace {

// Its contents are in memory, and carry nothing that a result would have to inherit.
bool is_plain_memory(const Storage& storage) {
  return storage.memory && !storage.is_pending() && !storage.is_unfilled &&
         storage.capture == nullptr && storage.faults.empty() && !storage.task_uses;
}

std::byte* address_of(const Array& x, int64_t offset) {
  return static_cast<std::byte*>(x.buffer()) + offset * size_of(x.dtype);
}

rill_scalar_bits compute_value(const Device& device, rill_instruction instruction,
                               rill_dtype input_type, std::span<const rill_scalar_bits> arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) instruction.arguments[i] = static_cast<int16_t>(i);
  rill_scalar_bits value{};
  device.check(device.plugin().compute(&instruction, input_type, arguments.data(), &value));
  return value;
}

// What the fuser would make of it, so that the bits are the same.
constexpr std::array<rill_instruction, 5> dot_instructions(rill_dtype dtype) {
  std::array instructions = {
      make_instruction(RILL_INSTRUCTION_LOAD, dtype, 0, 0),
      make_instruction(RILL_INSTRUCTION_LOAD, dtype, 0, 1),
      make_instruction(RILL_INSTRUCTION_APPLY, dtype, RILL_OP_multiply, Kernel::kNone, {0, 1}),
      make_instruction(RILL_INSTRUCTION_REDUCE, dtype, RILL_COMBINE_SUM, Kernel::kNone, {2}),
      make_instruction(RILL_INSTRUCTION_STORE, dtype, 0, 2, {3})};
  instructions[3].per_row = instructions[4].per_row = 1;
  return instructions;
}

}  // namespace

bool is_readable_now(Storage& storage) {
  return is_plain_memory(storage) && storage.claims >= 0 &&
         storage.memory.hazards().are_over(false);
}

[[gnu::flatten]] bool try_read_element(const Array& x, int64_t offset, rill_scalar_bits& value) {
  if (x.conjugated || !is_readable_now(*x.storage)) return false;
  value = {};
  copy_element(&value, address_of(x, offset), size_of(x.dtype));
  if (x.dtype == RILL_BOOL) value.words[0] = value.words[0] != 0 ? 1 : 0;
  return true;
}

bool try_read_value(const Array& x, rill_scalar_bits& value) {
  if (x.storage) return try_read_element(x, x.layout.offset, value);
  value = x.value;
  return !x.conjugated;
}

std::optional<int64_t> known_integer(const Array& x) {
  rill_scalar_bits bits{};
  if (x.rank() > 0 || !is_integer(x.dtype) || !try_read_value(x, bits)) return std::nullopt;
  const int unused = 64 - 8 * size_of(x.dtype);
  const auto value = static_cast<int64_t>(bits.words[0]);
  if (is_signed(x.dtype)) return static_cast<int64_t>(bits.words[0] << unused) >> unused;
  return value >= 0 ? std::optional(value) : std::nullopt;
}

[[gnu::flatten]] bool try_write_element(const Array& destination, int64_t offset,
                                        const rill_scalar_bits& value) {
  Storage& storage = *destination.storage;
  if (destination.conjugated || !is_plain_memory(storage) || storage.claims != 0 ||
      !storage.readers.empty() || !storage.memory.hazards().are_over(true)) {
    return false;
  }
  storage.forget_contents();
  copy_element(address_of(destination, offset), &value, size_of(destination.dtype));
  return true;
}

bool try_write_value(const Array& destination, const Array& value) {
  rill_scalar_bits bits{};
  return try_read_value(value, bits) &&
         try_write_element(destination, destination.layout.offset, bits);
}

rill_scalar_bits apply_to_values(const Device& device, int operation, rill_dtype result_type,
                                 rill_dtype input_type,
                                 std::span<const rill_scalar_bits> arguments) {
  return compute_value(
      device, make_instruction(RILL_INSTRUCTION_APPLY, result_type, operation, Kernel::kNone),
      input_type, arguments);
}

std::optional<Array> try_compute(const Device& device, int kind, int variant, int result,
                                 rill_dtype dtype, std::span<const Array* const> inputs) {
  std::array<rill_scalar_bits, RILL_MAX_ARGUMENTS> arguments;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i]->rank() > 0 || !try_read_value(*inputs[i], arguments[i])) return std::nullopt;
  }
  const rill_dtype input_type = inputs.back()->dtype;
  // Arithmetic on halves is several instructions.
  if (kind == RILL_INSTRUCTION_APPLY && is_half(input_type)) return std::nullopt;
  rill_instruction instruction = make_instruction(kind, dtype, variant, Kernel::kNone);
  instruction.result = static_cast<uint8_t>(result);
  return Array{.dtype = dtype,
               .value = compute_value(device, instruction, input_type,
                                      std::span(arguments).first(inputs.size()))};
}

std::optional<Array> try_compute_dot(const Context& context, const Array& a, const Array& b) {
  static constexpr std::array kSingle = dot_instructions(RILL_FLOAT32);
  static constexpr std::array kDouble = dot_instructions(RILL_FLOAT64);
  const int64_t length = a.shape()[0];
  const auto is_plain = [](const Array& x) {
    return x.storage && !x.conjugated && x.layout.strides[0] != 0 && is_readable_now(*x.storage);
  };
  if (length < 2 || (a.dtype != RILL_FLOAT32 && a.dtype != RILL_FLOAT64) ||
      !may_run_at_once(context, length, kDouble.size()) || !is_plain(a) || !is_plain(b)) {
    return std::nullopt;
  }
  // The planner too would walk the first forward.
  const bool turns = a.layout.strides[0] < 0;
  std::array<int64_t, 3> strides = {a.layout.strides[0], b.layout.strides[0], 0};
  const auto reading = [&](const Array& x, int64_t& stride) {
    const int64_t offset = x.layout.offset + (turns ? stride * (length - 1) : 0);
    if (turns) stride = -stride;
    return rill_operand{x.buffer(), offset, &stride, x.dtype, RILL_OPERAND_READ};
  };
  std::optional<Array> sum(std::in_place);
  sum->dtype = a.dtype;
  const std::array operands = {
      reading(a, strides[0]), reading(b, strides[1]),
      rill_operand{&sum->value, 0, &strides[2], a.dtype, RILL_OPERAND_WRITTEN}};
  const rill_program program{.shape = &length,
                             .instructions = (a.dtype == RILL_FLOAT32 ? kSingle : kDouble).data(),
                             .operands = operands.data(),
                             .rank = 1,
                             .inner_rank = 1,
                             .instruction_count = kDouble.size(),
                             .operand_count = operands.size()};
  const Device& device = context.device();
  device.check(device.plugin().run_at_once(device.native(), &program));
  return sum;
}

}  // namespace rill::core
