// Where the device's memory is the host's, one element needs no kernel: it is read, computed and
// written at once. The backend does the arithmetic, so the bits are those that a kernel would give.
// Nothing here lets go of the lock.
#pragma once

#include <cstring>
#include <optional>

#include "core/base/environment.hpp"
#include "core/graph/array.hpp"

namespace rill::core {

// False where the user has a say in how work runs: on another stream, with another allocator, in a
// capture, or with fusion off.
inline bool allows_host_values(const Stream& stream, const Allocator& allocator) {
  static const bool fuses = environment_switch("RILL_FUSION");
  const Device& device = stream.device();
  return device.has(RILL_DEVICE_HOST_VALUES) && &stream == &device.own_stream() &&
         device.is_pool(allocator) && fuses;
}
inline bool allows_host_values(const Context& context) {
  return allows_host_values(*context.stream, *context.allocator);
}

// Whether a program of so many instructions on all its points ends sooner than the lock could be
// given up and taken again many times over, and so may run with the lock held.
inline bool may_run_at_once(const Context& context, int64_t points, int instructions) {
  constexpr int64_t kMostSteps = 1 << 18;
  return points <= kMostSteps && points * instructions <= kMostSteps &&
         context.device().plugin().run_at_once != nullptr && allows_host_values(context);
}

// A copy of unknown length would be a call.
inline void copy_element(void* target, const void* source, int bytes) {
  switch (bytes) {
    case 8: std::memcpy(target, source, 8); break;
    case 4: std::memcpy(target, source, 4); break;
    case 1: std::memcpy(target, source, 1); break;
    default: std::memcpy(target, source, bytes);
  }
}

// Whether the host can read its memory with no wait, and nothing there carries a fault.
bool is_readable_now(Storage& storage);
// The element at that offset in x's storage, if it can be had without waiting or computing.
bool try_read_element(const Array& x, int64_t offset, rill_scalar_bits& value);
// The same for an array of one element, which may be a constant.
bool try_read_value(const Array& x, rill_scalar_bits& value);
// The same for an integer with no axes that int64 holds.
std::optional<int64_t> known_integer(const Array& x);
// The same for writes. The value has the destination's type.
bool try_write_element(const Array& destination, int64_t offset, const rill_scalar_bits& value);
bool try_write_value(const Array& destination, const Array& value);

// The arguments are no halves.
rill_scalar_bits apply_to_values(const Device& device, int operation, rill_dtype result_type,
                                 rill_dtype input_type,
                                 std::span<const rill_scalar_bits> arguments);
// An APPLY or CAST of inputs that have no axes, as a constant.
std::optional<Array> try_compute(const Device& device, int kind, int variant, int result,
                                 rill_dtype dtype, std::span<const Array* const> inputs);
// The sum of the products of two short vectors in memory, of one float type, as a constant.
std::optional<Array> try_compute_dot(const Context& context, const Array& a, const Array& b);

}  // namespace rill::core
