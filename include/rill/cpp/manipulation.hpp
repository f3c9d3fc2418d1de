// Joining, repeating and rearranging arrays. Optional operands are left out as {}.
#pragma once

#include <rill/manipulation.h>
#include <rill/cpp/operations.hpp>

namespace rill {
inline namespace v1 {

inline Array concat(const std::vector<Array>& arrays, int32_t axis = 0,
                    const Options& options = {}) {
  return detail::produce(rill_concat, options, detail::handles_of(arrays).data(),
                         static_cast<int32_t>(arrays.size()), axis);
}
inline Array stack(const std::vector<Array>& arrays, int32_t axis = 0,
                   const Options& options = {}) {
  return detail::produce(rill_stack, options, detail::handles_of(arrays).data(),
                         static_cast<int32_t>(arrays.size()), axis);
}
inline std::vector<Array> unstack(const Array& x, int32_t axis = 0) {
  const int32_t rank = x.rank();
  // The call refuses an axis out of range.
  const int64_t length = axis >= -rank && axis < rank ? x.shape()[(axis + rank) % rank] : 0;
  return detail::produce_list(length, rill_unstack, {}, length, x.handle(), axis);
}
inline std::vector<Array> broadcast_arrays(const std::vector<Array>& arrays) {
  return detail::produce_list(arrays.size(), rill_broadcast_arrays, {},
                              detail::handles_of(arrays).data(),
                              static_cast<int32_t>(arrays.size()));
}

enum class Grid : rill_grid_indexing { kXy = RILL_GRID_XY, kIj = RILL_GRID_IJ };

inline std::vector<Array> meshgrid(const std::vector<Array>& arrays, Grid indexing = Grid::kXy,
                                   const Options& options = {}) {
  return detail::produce_list(
      arrays.size(), rill_meshgrid, options, detail::handles_of(arrays).data(),
      static_cast<int32_t>(arrays.size()), static_cast<rill_grid_indexing>(indexing));
}

inline Array tile(const Array& x, const Shape& repetitions, const Options& options = {}) {
  return detail::produce(rill_tile, options, x.handle(), repetitions.data(),
                         detail::rank_of(repetitions));
}
inline Array repeat(const Array& x, const Operand& repeats, int32_t axis,
                    const Options& options = {}) {
  return detail::produce(rill_repeat, options, x.handle(), repeats.handle(), axis);
}
// With no axis, of x flattened.
inline Array repeat(const Array& x, const Operand& repeats) {
  return repeat(detail::flattened(x), repeats, 0);
}
// With no axes given, in row-major order.
inline Array roll(const Array& x, const Shape& shifts, const Axes& axes = {},
                  const Options& options = {}) {
  if (axes.data() != nullptr && axes.count() != detail::rank_of(shifts)) {
    throw Error(RILL_ERROR_ARGUMENT, "roll: " + std::to_string(shifts.size()) + " shifts but " +
                                         std::to_string(axes.count()) + " axes");
  }
  return detail::produce(rill_roll, options, x.handle(), shifts.data(), axes.data(),
                         detail::rank_of(shifts));
}

enum class Pad : rill_pad_mode {
  kConstant = RILL_PAD_CONSTANT,
  kEdge = RILL_PAD_EDGE,
  kReflect = RILL_PAD_REFLECT,
  kSymmetric = RILL_PAD_SYMMETRIC,
  kWrap = RILL_PAD_WRAP,
};

inline Array pad(const Array& x, const Shape& widths, Pad mode = Pad::kConstant,
                 const Operand& value = {}, const Options& options = {}) {
  return detail::produce(rill_pad, options, x.handle(), widths.data(), detail::rank_of(widths),
                         static_cast<rill_pad_mode>(mode), value.handle());
}

inline Picked tril(const Array& x, int64_t k = 0, const Options& options = {}) {
  return detail::produce(rill_tril, options, x.handle(), k);
}
inline Picked triu(const Array& x, int64_t k = 0, const Options& options = {}) {
  return detail::produce(rill_triu, options, x.handle(), k);
}
inline Array diff(const Array& x, int32_t axis = -1, int64_t n = 1, const Operand& prepend = {},
                  const Operand& append = {}, const Options& options = {}) {
  return detail::produce(rill_diff, options, x.handle(), axis, n, prepend.handle(),
                         append.handle());
}

}  // namespace v1
}  // namespace rill
