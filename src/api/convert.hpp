// Types of results, and conversions between types.
#pragma once

#include "core/array.hpp"

namespace rill::api {

// What arrays and weak scalars promote to.
rill_dtype promoted_type(std::span<const core::Array* const> arrays);

// Fails unless the value may become the `asked` of options->dtype, by NumPy's rule "same_kind".
void check_computable(const core::Array& value, rill_dtype asked);

// x itself if it has that type already. A weak scalar becomes a constant, and must fit.
core::Array convert(const core::Context& context, const core::Array& x, rill_dtype dtype);
// A weak scalar as a constant of its default type; any other array as it is.
core::Array strong(core::Array x);
// The same, with storage, for what needs memory or a device.
core::Array stored(const core::Context& context, const core::Array& x);

}  // namespace rill::api
