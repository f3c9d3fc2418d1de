#include "ops/linalg/stacks.hpp"

#include "api/call.hpp"

namespace rill::ops {
namespace {

// Each element's column less its row.
Array diagonal_numbers(const Dims& shape) {
  return index_step({{shape[shape.size() - 2], shape.back()}, {-1, 1}});
}

rill_dtype factor_type(const Call& call, rill_dtype promoted) {
  const rill_dtype dtype = asked_type(call, promoted);
  if (is_half(dtype)) {
    fail(RILL_ERROR_TYPE, "options->dtype is ", name_of(dtype), ", too narrow to factorise in");
  }
  return dtype;
}

}  // namespace

const Array& checked_matrices(const Array& x, const char* name, rill_error_kind kind) {
  if (x.rank() < 2) {
    fail({RILL_ERROR_SHAPE, kind}, name, " has shape ", x.shape(), ", and a matrix has two axes");
  }
  return x;
}

const Array& checked_factorisable(const Array& x, const char* name) {
  return checked_matrices(x, name, RILL_KIND_NOT_FACTORISABLE);
}

const Array& checked_squares(const Array& x, const char* name) {
  if (row_count(checked_factorisable(x, name)) != column_count(x)) {
    fail({RILL_ERROR_SHAPE, RILL_KIND_NOT_FACTORISABLE}, name, " has shape ", x.shape(),
         ", whose matrices are not square");
  }
  return x;
}

Array triangle(const Array& x, bool is_upper, int64_t k) {
  const Array numbers = diagonal_numbers(x.shape());
  const Array is_kept = is_upper ? numbers >= k : numbers <= k;
  return where(is_kept, x, constant(0, x.dtype));
}

Array identity(rill_dtype dtype, const Dims& shape) {
  const Array is_one = diagonal_numbers(shape) == 0;
  return convert(is_one, dtype).broadcast_to(shape);
}

rill_dtype asked_type(const Call& call, rill_dtype promoted) {
  if (call.dtype() == RILL_DTYPE_DEFAULT) return promoted;
  if (!casts_within_kind(promoted, call.dtype())) {
    fail(RILL_ERROR_TYPE, "options->dtype is ", name_of(call.dtype()), ", which cannot take ",
         name_of(promoted), " inputs");
  }
  return call.dtype();
}

Array Precision::rounded(const Array& x) const {
  if (!x) return x;
  const rill_dtype dtype = is_complex(x.dtype) ? complex_type(result) : real_type(result);
  return row_major(convert(x, dtype));
}

Precision numpy_precision(const Call& call, std::initializer_list<const Array*> inputs) {
  rill_dtype promoted = RILL_FLOAT32;
  for (const Array* input : inputs) {
    promoted = promote(promoted, is_inexact(input->dtype) ? input->dtype : RILL_FLOAT64);
  }
  const rill_dtype dtype = factor_type(call, promoted);
  return {working_type(call, dtype), dtype};
}

Precision scipy_precision(const Call& call, std::initializer_list<const Array*> inputs) {
  rill_dtype promoted = RILL_FLOAT32;
  for (const Array* input : inputs) promoted = promote(promoted, input->dtype);
  const rill_dtype dtype = factor_type(call, promoted);
  return {dtype, dtype};
}

rill_dtype working_type(const Call& call, rill_dtype dtype) {
  const bool has_double = context().device().has(RILL_DEVICE_FLOAT64);
  return call.dtype() == RILL_DTYPE_DEFAULT && has_double ? promote(dtype, RILL_FLOAT64) : dtype;
}

}  // namespace rill::ops
