// Weighted sums over a sliding window, taken directly or by FFT.
#pragma once

#include "ops/signal/window.hpp"

namespace rill::ops {

// `asked`, which must be able to take the operands' values; by default what they promote to.
rill_dtype sum_result_type(std::span<const Array* const> operands, rill_dtype asked);
// The type in which sums of `dtype` are taken. Narrow integers come out the same when cut down.
rill_dtype summing_type(rill_dtype dtype);

// In a summing type, which x, the weights and the fill convert to unless the window sums in double
// precision. The rest is as `slide` takes it.
Array weighted_sum(const Array& x, const Window& window, const Array& weights, rill_dtype dtype,
                   rill_convolution_method method, const Request& request = {});

}  // namespace rill::ops
