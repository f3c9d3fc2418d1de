// Borders that hold a statistic of the elements beside them.
#include "ops/reduce.hpp"
#include "ops/shape/padding.hpp"
#include "ops/sort.hpp"
#include "ops/view.hpp"

namespace rill::ops {

Array pad_with_statistic(const Array& x, Numbers<int64_t> widths, rill_pad_statistic statistic,
                         Numbers<int64_t> lengths) {
  const auto count = static_cast<int>(lengths.size());
  if (lengths && count != 1 && count != 2 && count != 2 * x.rank()) {
    fail(RILL_ERROR_ARGUMENT, "lengths has ", count, " values, not 1, 2 or two for each of ",
         x.rank(), " axes");
  }
  const bool is_extreme =
      statistic == RILL_PAD_STATISTIC_MAXIMUM || statistic == RILL_PAD_STATISTIC_MINIMUM;
  for (const int64_t length : lengths) {
    if (non_negative(length, "one of lengths") == 0 && is_extreme) {
      fail(RILL_ERROR_ARGUMENT, "one of lengths is 0, and there is no extreme of no elements");
    }
  }
  return pad_by_side(x, widths, [&](const PaddedSide& border) {
    const int axis = border.axis;
    const int64_t length = lengths ? lengths[(2 * axis + border.side) % count] : INT64_MAX;
    const Array near = slice(flip(border.inside(), axis), axis, 0, length);
    if (statistic == RILL_PAD_STATISTIC_MAXIMUM) return max(near, axis, true);
    if (statistic == RILL_PAD_STATISTIC_MINIMUM) return min(near, axis, true);
    const Array middle =
        statistic == RILL_PAD_STATISTIC_MEAN ? mean(near, axis, true) : median(near, axis, true);
    return is_integer(x.dtype) ? round(middle) : middle;
  });
}

}  // namespace rill::ops
