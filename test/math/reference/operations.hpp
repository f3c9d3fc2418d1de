// What each operation must give, worked out in 128-bit integers and long double. Nothing here comes
// from the formulas under test.
#pragma once

#include <optional>
#include <string_view>

#include "reference/numbers.hpp"

namespace rill::reference {

// Each is nothing, or null, where the operation refuses that kind of type.
using IntegerFunction = __int128_t (*)(__int128_t a, __int128_t b);
using RealFunction = Real (*)(Real a, Real b, rill_dtype dtype);
// Gives nothing for inputs whose result the Array API standard leaves open.
using ComplexFunction = std::optional<Number> (*)(Number a, Number b, rill_dtype dtype);

IntegerFunction integer_function(std::string_view operation);
RealFunction real_function(std::string_view operation);
ComplexFunction complex_function(std::string_view operation);

bool has_reference(std::string_view operation, rill_dtype dtype);

}  // namespace rill::reference
