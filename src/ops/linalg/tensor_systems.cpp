// Inverses and systems of tensors, whose first axes count rows and whose others count columns.
#include "ops/linalg.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

Array as_square(const Array& x, int row_axes, const char* name) {
  const int64_t rows = x.layout.axes(0, row_axes).size();
  if (rows != x.layout.axes(row_axes, x.rank()).size()) {
    fail({RILL_ERROR_SHAPE, RILL_KIND_NOT_FACTORISABLE}, name, " has shape ", x.shape(),
         ", whose first ", row_axes, " axes have not as many elements as the others");
  }
  return reshape(x, {rows, rows});
}

}  // namespace

Array tensorinv(const Array& x, int32_t count, const Request& request) {
  if (count < 1) fail(RILL_ERROR_ARGUMENT, "count is ", count, ", which is not positive");
  count = std::min(count, x.rank());
  Dims shape = x.layout.axes(count, x.rank()).shape;
  shape.append(x.layout.axes(0, count).shape);
  return reshape(inv(as_square(x, count, "x"), request.dtype), shape);
}

Array tensorsolve(const Array& a, const Array& b, const AxisList& axes, const Request& request) {
  const Array moved = axes ? move_to_end(a, axes.of(a.rank())) : a;
  const int row_axes = std::min(b.rank(), a.rank());
  const Array x = solve(as_square(moved, row_axes, "a"), flattened(strong(b)), request.dtype);
  return reshape(x, moved.layout.axes(row_axes, a.rank()).shape);
}

}  // namespace rill::ops
