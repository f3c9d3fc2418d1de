#pragma once

#include "ops/reduce/traced_function.hpp"

namespace rill::ops {

// As rill_transform_reduce, for one or more inputs. With one, `transform` may be empty.
Array transform_reduce(std::span<const Array> inputs, const ElementFunction& transform,
                       const ElementFunction& combine, const Array& initial, rill_dtype asked);

}  // namespace rill::ops
