// The core's steps, writes and transfers, in the current context. Their own headers describe them.
#pragma once

#include "core/schedule/steps.hpp"
#include "core/schedule/transfer.hpp"
#include "core/schedule/write.hpp"
#include "ops/common/context.hpp"

namespace rill::ops {

inline Array new_array(rill_dtype dtype, const Dims& shape) {
  return new_array(context(), dtype, shape);
}
inline Array apply_step(int operation, rill_dtype result, std::span<const Array* const> inputs) {
  return apply_step(context(), operation, result, inputs);
}
inline Array copy_step(const Array& x) { return copy_step(context(), x); }
inline Array cast_step(const Array& x, rill_dtype dtype) { return cast_step(context(), x, dtype); }
inline Array bitcast_step(const Array& x, rill_dtype dtype) {
  return bitcast_step(context(), x, dtype);
}
inline Array index_step(const Layout& layout) { return index_step(context(), layout); }
// 0, 1, ... as int64.
inline Array iota(int64_t count) { return index_step(Layout::row_major({count})); }
inline Array bound_step(const Array& indices, int64_t length, int mode, int64_t ticket = 0) {
  return bound_step(context(), indices, length, mode, ticket);
}
inline Array gather_step(const Array& base, const Array& offsets, const Array& mask = {}) {
  return gather_step(context(), base, offsets, mask);
}
inline Array search_step(const Array& base, int64_t length, const Array& values,
                         bool after_equals) {
  return search_step(context(), base, length, values, after_equals);
}
inline Array reduce_step(const Array& x, int combiner, int inner_rank) {
  return reduce_step(context(), x, combiner, inner_rank);
}
inline Array scan_step(const Array& x, int combiner, int axis, const Array& restart = {}) {
  return scan_step(context(), x, combiner, axis, restart);
}
inline Array resolved(const Array& x) { return resolved(context(), x); }
inline Array row_major(const Array& x) { return row_major(context(), x); }

inline Array upload(const void* host, rill_dtype dtype, const Dims& shape) {
  return upload(context(), host, dtype, shape);
}
inline void download(const Array& x, void* host) { download(context(), x, host); }

// The value has the destination's type.
inline void store(const Array& destination, Array value) {
  assign(context(), destination, std::move(value));
}
inline void scatter(const Array& base, Array offsets, Array values, Array mask = {},
                    int combiner = RILL_COMBINE_NONE) {
  scatter(context(), base, std::move(offsets), std::move(values), std::move(mask), combiner);
}

}  // namespace rill::ops
