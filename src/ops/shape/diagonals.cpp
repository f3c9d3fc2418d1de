// Matrices that are made, cut or filled along a diagonal.
#include "ops/shape.hpp"
#include "ops/shape/rearranging.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// Each element's column less its row.
Array diagonal_of_each(int64_t rows, int64_t columns) {
  return index_step({{rows, columns}, {-1, 1}});
}

Array diagonal_of_each(const Array& x) {
  if (x.rank() == 1) return diagonal_of_each(x.size(), x.size());
  checked_matrices(x, "x");
  return diagonal_of_each(x.shape()[x.rank() - 2], x.shape().back());
}

}  // namespace

Array eye(int64_t rows, int64_t columns, int64_t k, rill_dtype dtype) {
  return convert(diagonal_of_each(rows, columns) == k, dtype_or(dtype, RILL_FLOAT64));
}

Array identity(int64_t n, rill_dtype dtype) { return eye(n, n, 0, dtype); }

Array tri(int64_t rows, int64_t columns, int64_t k, rill_dtype dtype) {
  return convert(diagonal_of_each(rows, columns) <= k, dtype_or(dtype, RILL_FLOAT64));
}

Array tril(const Array& x, int64_t k) {
  return where(diagonal_of_each(x) <= k, x, constant(0, x.dtype));
}

Array triu(const Array& x, int64_t k) {
  return where(diagonal_of_each(x) >= k, x, constant(0, x.dtype));
}

Array diag(const Array& x, int64_t k) {
  if (x.rank() == 2) return read_only_view(diagonal(x, k));
  if (x.rank() != 1) {
    fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", and is neither a vector nor a matrix");
  }
  const int64_t side = checked_length(x.size() + (k < 0 ? -__int128{k} : __int128{k}), 0);
  Array matrix = zeros(x.dtype, {side, side});
  store(diagonal(matrix, k), x);
  return matrix;
}

Array diagflat(const Array& x, int64_t k) { return diag(flattened(strong(x)), k); }

void fill_diagonal(const Array& x, const Array& values) {
  if (x.rank() < 2 || (x.rank() > 2 && x.shape() != Dims(x.rank(), x.shape()[0]))) {
    fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", and is neither a matrix nor a cube");
  }
  Array line = x;
  while (line.rank() > 1) line = diagonal(line);
  Array row = reshape(convert(values, x.dtype), {values.size()});
  if (line.size() == 0) return;
  if (row.size() == 0) fail(RILL_ERROR_INDEX, "values is empty, and the diagonal is not");
  if (row.size() != 1) {
    row = remapped(row, std::array{bound_step(iota(line.size()), row.size(), RILL_BOUND_WRAP)});
  }
  store(line, std::move(row));
}

}  // namespace rill::ops
