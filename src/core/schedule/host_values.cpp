#include "core/schedule/host_values.hpp"

#include <cstring>

#include "core/schedule/kernel.hpp"

namespace rill::core {
namespace {

// Its contents are in memory, and carry nothing that a result would have to inherit.
bool is_plain_memory(const Storage& storage) {
  return storage.memory && !storage.is_pending() && !storage.is_unfilled &&
         storage.capture == nullptr && storage.faults.empty() && !storage.task_uses;
}

std::byte* address_of(const Array& x) {
  return static_cast<std::byte*>(x.storage->memory.buffer()) + x.layout.offset * size_of(x.dtype);
}

// A copy of unknown length would be a call.
void copy_element(void* target, const void* source, int bytes) {
  switch (bytes) {
    case 8: std::memcpy(target, source, 8); break;
    case 4: std::memcpy(target, source, 4); break;
    default: std::memcpy(target, source, bytes);
  }
}

}  // namespace

bool try_read_value(const Array& x, rill_scalar_bits& value) {
  if (x.conjugated) return false;
  value = x.value;
  if (!x.storage) return true;
  Storage& storage = *x.storage;
  if (!is_plain_memory(storage) || storage.claims < 0 ||
      !storage.memory.hazards().are_over(false)) {
    return false;
  }
  value = {};
  copy_element(&value, address_of(x), size_of(x.dtype));
  if (x.dtype == RILL_BOOL) value.words[0] = value.words[0] != 0 ? 1 : 0;
  return true;
}

std::optional<int64_t> known_integer(const Array& x) {
  rill_scalar_bits bits{};
  if (x.rank() > 0 || !is_integer(x.dtype) || !try_read_value(x, bits)) return std::nullopt;
  const int unused = 64 - 8 * size_of(x.dtype);
  const auto value = static_cast<int64_t>(bits.words[0]);
  if (is_signed(x.dtype)) return static_cast<int64_t>(bits.words[0] << unused) >> unused;
  return value >= 0 ? std::optional(value) : std::nullopt;
}

bool try_write_value(const Array& destination, const Array& value) {
  Storage& storage = *destination.storage;
  rill_scalar_bits bits{};
  if (destination.conjugated || !is_plain_memory(storage) || storage.claims != 0 ||
      !storage.readers.empty() || !storage.memory.hazards().are_over(true) ||
      !try_read_value(value, bits)) {
    return false;
  }
  storage.forget_extremes();
  copy_element(address_of(destination), &bits, size_of(destination.dtype));
  return true;
}

std::optional<Array> try_compute(const Device& device, int kind, int variant, int result,
                                 rill_dtype dtype, std::span<const Array* const> inputs) {
  rill_instruction instruction = make_instruction(kind, dtype, variant, Kernel::kNone);
  instruction.result = static_cast<uint8_t>(result);
  std::array<rill_scalar_bits, RILL_MAX_ARGUMENTS> arguments;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i]->rank() > 0 || !try_read_value(*inputs[i], arguments[i])) return std::nullopt;
    instruction.arguments[i] = static_cast<int16_t>(i);
  }
  const rill_dtype input_type = inputs.back()->dtype;
  // Arithmetic on halves is several instructions.
  if (kind == RILL_INSTRUCTION_APPLY && is_half(input_type)) return std::nullopt;
  std::optional<Array> value = Array{.dtype = dtype};
  device.check(device.plugin().compute(&instruction, input_type, arguments.data(), &value->value));
  return value;
}

}  // namespace rill::core
