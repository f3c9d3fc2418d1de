#include <rill/primitives/sparse_product.h>

#include "core/schedule/faults.hpp"
#include "ops/common/primitive.hpp"
#include "ops/index/indexing.hpp"
#include "ops/shape.hpp"
#include "ops/sparse/structure.hpp"

namespace rill::ops {
namespace {

int64_t factor_length(const Array& x) {
  if (x.rank() != 1 && x.rank() != 2)
    fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", and is neither a vector nor a matrix");
  return x.shape()[0];
}

}  // namespace

Array csr_product(const Csr& a, const Array& x, bool is_sound, const Request& request) {
  const rill_dtype dtype = promote(a.data.dtype, x.dtype);
  Dims shape = x.shape();
  shape[0] = a.rows();
  const rill_dtype working = is_inexact(dtype) ? without_half(dtype) : RILL_INT64;
  check_shape(shape, size_of(working));
  if (a.entries() == 0 || a.rows() == 0 || x.size() == 0) {
    if (!is_sound) check_structure(a);
    return zeros(dtype, shape);
  }
  const auto dense = [&](const Array& factor) {
    return row_major(convert(convert(factor, dtype), working));
  };
  const Array values = dense(a.data);
  const Array indices = row_major(a.indices);
  const Array starts = row_major(a.indptr);
  const Array factor = dense(x);
  // `out` takes a result that may be at fault only once it is known not to be.
  const Array y =
      is_sound && working == dtype ? request.destination(dtype, shape) : new_array(working, shape);
  Ref<Fault> fault;
  Array record;
  int64_t ticket = 0;
  if (!is_sound) {
    fault = new_fault(context());
    ticket = new_ticket(context().operation);
    fault->expect(ticket);
    record = {fault->record.storage, Layout::row_major({sizeof(FailedCheck) / 8}), RILL_INT64};
  }
  const Dims lengths = {a.rows(), a.columns, a.entries(), x.size() / a.columns};
  const PrimitiveOperands operands = {reading(values), reading(indices), reading(starts),
                                      reading(factor), writing(y),       writing(record)};
  const PrimitiveScalars scalars = {Scalar(ticket).bits()};
  submit_primitive(context(), {RILL_PRIMITIVE_SPARSE_PRODUCT, lengths, operands, scalars});
  if (fault) add_fault(context(), *y.storage, fault);
  return convert(y, dtype);
}

Array sparse_matmul(const Array& data, const Array& indices, const Array& indptr, const Array& x,
                    const Request& request) {
  const Csr a = shaped_csr(data, indices, indptr, factor_length(x));
  // One wait now spares each later product a fault, which writes would have to wait for.
  if (a.indices.storage == indices.storage && a.indptr.storage == indptr.storage &&
      can_remember_check(a)) {
    check_structure(a);
  }
  return csr_product(a, x, is_known_sound(a), request);
}

Array sparse_matmul_triplets(const Array& data, const Array& row, const Array& col, int64_t rows,
                             const Array& x) {
  const Coo a = checked_coo(data, row, col, rows, factor_length(x));
  if (x.rank() == 2) return csr_product(from_ordered(ordered(a, RILL_DUPLICATES_KEEP)), x, true);
  Array y = stored(zeros(promote(data.dtype, x.dtype), {rows}));
  if (a.entries() > 0) scatter_add(y, a.row, a.data * elements_at(x, a.col), 0, RILL_INDEX_CLIP);
  return y;
}

}  // namespace rill::ops
