// Types of results, and conversions between types.
#pragma once

#include "ops/common/context.hpp"

namespace rill::ops {

// What arrays and weak scalars promote to.
rill_dtype promoted_type(std::span<const Array* const> arrays);

// Fails unless the value may become the `asked` of options->dtype, by NumPy's rule "same_kind".
void check_computable(const Array& value, rill_dtype asked);

// x itself if it has that type already. A weak scalar becomes a constant, and must fit.
Array convert(const Array& x, rill_dtype dtype);
// A weak scalar as a constant of its default type; any other array as it is.
Array strong(Array x);
// The same, with storage, for what needs memory or a device.
Array stored(const Array& x);

}  // namespace rill::ops
