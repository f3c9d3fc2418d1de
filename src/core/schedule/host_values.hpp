// Where the device's memory is the host's, one element needs no kernel: it is read, computed and
// written at once. The backend does the arithmetic, so the bits are those that a kernel would give.
// Nothing here lets go of the lock.
#pragma once

#include <optional>

#include "core/base/environment.hpp"
#include "core/graph/array.hpp"

namespace rill::core {

// False where the user has a say in how work runs: on another stream, with another allocator, in a
// capture, or with fusion off.
inline bool allows_host_values(const Context& context) {
  static const bool fuses = environment_switch("RILL_FUSION");
  const Device& device = context.device();
  return device.has(RILL_DEVICE_HOST_VALUES) && context.stream == &device.own_stream() &&
         device.is_pool(*context.allocator) && fuses;
}

// The value of an array of one element, if it can be had without waiting or computing.
bool try_read_value(const Array& x, rill_scalar_bits& value);
// The same for an integer with no axes that int64 holds.
std::optional<int64_t> known_integer(const Array& x);
// The same for a write. The value has the destination's type.
bool try_write_value(const Array& destination, const Array& value);
// An APPLY or CAST of inputs that have no axes, as a constant.
std::optional<Array> try_compute(const Device& device, int kind, int variant, int result,
                                 rill_dtype dtype, std::span<const Array* const> inputs);

}  // namespace rill::core
