// The table's formulas as CUDA or OpenCL source.
#pragma once

#include <rill/types.h>

#include <memory>
#include <span>
#include <string>

#include "common/gpu/launcher.hpp"

namespace rill::backend::math {

// Builds expressions for one kernel, and collects just the definitions that they need.
class DeviceMath {
 public:
  explicit DeviceMath(const gpu::Traits& traits);
  ~DeviceMath();

  // The type of a value, in memory and in registers alike: u8 (bool too), i8 to i64, u8 to u64,
  // u16 for the bits of either half type, f32, f64, and c64 and c128, which are structs of `re` and
  // `im` aligned to their size. Throws RILL_ERROR_UNSUPPORTED if the device lacks float64.
  std::string type(rill_dtype dtype);
  // APPLY, CAST and BITCAST of program.h. `dtype` is the type computed in.
  std::string apply(int operation, rill_dtype dtype, std::span<const std::string> arguments,
                    int result = 0);
  std::string cast(rill_dtype from, rill_dtype to, const std::string& value);
  std::string bitcast(rill_dtype from, rill_dtype to, const std::string& value);

  // Goes first in the kernel's source. Always has the pragmas, the integer types and f32, and
  // RILL_FUNCTION, which introduces a device function.
  std::string definitions() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rill::backend::math
