#include "ops/sparse/linear_operator.hpp"

#include "core/schedule/evaluate.hpp"
#include "ops/linalg.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {

LinearOperator::LinearOperator(OperatorParts parts) : parts_(std::move(parts)) {
  const char* name = parts_.name;
  checked_side(rows(), "rows");
  checked_side(columns(), "columns");
  const bool is_sparse = parts_.indices || parts_.indptr;
  const bool is_one_form = parts_.data ? !parts_.apply && !parts_.apply_adjoint &&
                                             (!is_sparse || (parts_.indices && parts_.indptr))
                                       : parts_.apply && !is_sparse;
  if (!is_one_form) {
    fail(RILL_ERROR_ARGUMENT, name,
         " needs data alone, or data with indices and indptr, or else functions");
  }
  if (!parts_.data) {
    checked_dtype(parts_.dtype, "dtype");
    return;
  }
  parts_.dtype = parts_.data.dtype;
  if (is_sparse) sparse_ = checked_csr(parts_.data, parts_.indices, parts_.indptr, columns());
  const Dims shape = sparse_ ? Dims{sparse_->rows(), columns()} : parts_.data.shape();
  if (shape != Dims{rows(), columns()}) {
    fail(RILL_ERROR_SHAPE, name, " has shape ", Dims{rows(), columns()}, ", and its arrays have ",
         shape);
  }
}

void LinearOperator::check_square(int64_t side) const {
  if (rows() == side && columns() == side) return;
  fail(RILL_ERROR_SHAPE, parts_.name, " has shape ", Dims{rows(), columns()}, ", and must have ",
       Dims{side, side});
}

void LinearOperator::prepare(rill_dtype dtype) {
  if (!parts_.data) return;
  if (is_complex(parts_.dtype) && !is_complex(dtype))
    fail(RILL_ERROR_TYPE, parts_.name, " is complex, and the system is real");
  if (!sparse_) {
    parts_.data = convert(parts_.data, dtype);
    return evaluate(parts_.data);
  }
  sparse_->data = convert(sparse_->data, dtype);
  for (Array* x : {&sparse_->data, &sparse_->indices, &sparse_->indptr}) *x = row_major(*x);
}

Array LinearOperator::fitted_result(const Array& y, const Array& x, int64_t length) const {
  if (y.shape() != Dims{length} && y.shape() != Dims{length, 1}) {
    fail(RILL_ERROR_SHAPE, parts_.name, " gave shape ", y.shape(), ", not a vector of ", length);
  }
  if (is_complex(y.dtype) && !is_complex(x.dtype))
    fail(RILL_ERROR_TYPE, parts_.name, " gave a complex vector, and the system is real");
  if (y.storage && &y.storage->device() != &context().device()) {
    fail(RILL_ERROR_DEVICE_MISMATCH, parts_.name, " gave a vector on ", y.storage->device().label(),
         ", not on ", context().device().label());
  }
  // The function may write its result again at the next call.
  return copy_step(convert(flattened(y), x.dtype));
}

Array LinearOperator::operator()(const Array& x) const {
  if (sparse_) return stored(csr_product(*sparse_, x, true));
  if (parts_.data) return stored(matmul(parts_.data, x));
  evaluate(x);
  return fitted_result(parts_.apply(copy_step(x)), x, rows());
}

Array LinearOperator::adjoint(const Array& x) const {
  if (sparse_) {
    if (!sparse_adjoint_) {
      sparse_adjoint_ = transposed(*sparse_);
      sparse_adjoint_->data = row_major(conj_view(sparse_adjoint_->data));
    }
    return stored(csr_product(*sparse_adjoint_, x, true));
  }
  if (parts_.data) return stored(matmul(ops::adjoint(parts_.data), x));
  if (!parts_.apply_adjoint) fail(RILL_ERROR_ARGUMENT, parts_.name, " has no apply_adjoint");
  evaluate(x);
  return fitted_result(parts_.apply_adjoint(copy_step(x)), x, columns());
}

}  // namespace rill::ops
