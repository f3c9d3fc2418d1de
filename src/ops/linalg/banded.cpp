// Systems with banded matrices.
#include "ops/common/primitive.hpp"
#include "ops/linalg.hpp"
#include "ops/linalg/lapack.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/shape.hpp"

namespace rill::ops {
namespace {

// As BANDED takes them: each column with room above it for what exchanges of rows fill in.
Array padded_columns(const Array& diagonals, int64_t lower, int64_t upper, const Dims& batch) {
  const int64_t n = column_count(diagonals);
  const int64_t length = 2 * lower + upper + 1;
  const Array rows = index_step(Layout{{n, lower + upper + 1}, {1, 1}, -upper});
  const Array inside = where((rows >= 0) & (rows < n), matrix_transpose(diagonals), 0);
  Array columns = copy_step(zeros(diagonals.dtype, stack_shape(batch, {n, length})));
  assign(slice(columns, -1, lower, length), inside);
  return columns;
}

}  // namespace

Array solve_banded(int64_t lower, int64_t upper, const Array& ab, const Array& b,
                   const Request& request) {
  const int64_t n = column_count(checked_matrices(ab, "ab"));
  if (row_count(ab) - 1 - non_negative(lower, "lower") != non_negative(upper, "upper")) {
    fail(RILL_ERROR_SHAPE, "ab has shape ", ab.shape(), ", and needs a row for each of ", lower,
         " lower diagonals, the main one and ", upper, " upper ones");
  }
  if (b.rank() == 0 || b.shape()[std::max(b.rank() - 2, 0)] != n) {
    fail(RILL_ERROR_SHAPE, "b has shape ", b.shape(), ", and needs a row for each column of ab, ",
         "which has shape ", ab.shape());
  }
  const rill_dtype dtype = numpy_precision(request, {&ab, &b}).result;
  const Array sides = convert(b.rank() == 1 ? expand_dims(b, 0) : matrix_transpose(b), dtype);
  const Dims batch = broadcast_shapes(batch_shape(ab), batch_shape(sides));
  const Dims shape = stack_shape(batch, {row_count(sides), n});
  check_shape(shape, size_of(dtype));
  const Array x = copy_step(sides.broadcast_to(shape));
  const Array solution = b.rank() == 1 ? slice_at(x, -2, 0) : matrix_transpose(x);
  if (x.size() == 0) return row_major(solution);

  // Against one matrix, a stack of right sides is one wide right side.
  const Dims matrices = element_count(batch_shape(ab)) == 1 ? batch_shape(ab) : batch;
  const int64_t count = x.size() / n / element_count(matrices);
  if (std::max({n, count, row_count(ab)}) > INT32_MAX / 2) {
    fail(RILL_ERROR_UNSUPPORTED, "ab has shape ", ab.shape(), " and b has ", b.shape(),
         ", and a banded system may have 2^30 rows and right sides");
  }
  const Array columns = padded_columns(convert(ab, dtype), lower, upper, matrices);
  const Array status = new_array(RILL_INT32, matrices);
  call_primitive(RILL_PRIMITIVE_BANDED, {element_count(matrices), n, lower, upper, count},
                 {updating(columns), updating(x), writing(status)});
  return unless_marked(solution, status, status.rank(), kSingular, "ab");
}

}  // namespace rill::ops
