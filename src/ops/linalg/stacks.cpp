#include "ops/linalg/stacks.hpp"

#include <cfloat>

#include "ops/shape.hpp"

namespace rill::ops {
namespace {

rill_dtype factor_type(const Request& request, rill_dtype promoted) {
  const rill_dtype dtype = asked_type(request, promoted);
  if (is_half(dtype)) {
    fail(RILL_ERROR_TYPE, "options->dtype is ", name_of(dtype), ", too narrow to factorise in");
  }
  return dtype;
}

}  // namespace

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

Array identity_like(const Array& x) {
  return eye(row_count(x), column_count(x), 0, x.dtype).broadcast_to(x.shape());
}

Request skipping(std::initializer_list<int> results, const Request& request) {
  Request fewer(request.dtype);
  for (const int result : results) fewer.unwanted |= 1U << result;
  return fewer;
}

double epsilon_of(rill_dtype dtype) {
  switch (real_type(dtype)) {
    case RILL_BFLOAT16: return 0x1p-7;
    case RILL_FLOAT16: return 0x1p-10;
    case RILL_FLOAT32: return FLT_EPSILON;
    default: return DBL_EPSILON;
  }
}

rill_dtype asked_type(const Request& request, rill_dtype promoted) {
  if (request.dtype == RILL_DTYPE_DEFAULT) return promoted;
  if (!casts_within_kind(promoted, request.dtype)) {
    fail(RILL_ERROR_TYPE, "options->dtype is ", name_of(request.dtype), ", which cannot take ",
         name_of(promoted), " inputs");
  }
  return request.dtype;
}

Array Precision::rounded(const Array& x) const {
  if (!x) return x;
  const rill_dtype dtype = is_complex(x.dtype) ? complex_type(result) : real_type(result);
  return row_major(convert(x, dtype));
}

Precision numpy_precision(const Request& request, std::initializer_list<const Array*> inputs) {
  rill_dtype promoted = RILL_FLOAT32;
  for (const Array* input : inputs) {
    promoted = promote(promoted, is_inexact(input->dtype) ? input->dtype : RILL_FLOAT64);
  }
  const rill_dtype dtype = factor_type(request, promoted);
  return {working_type(request, dtype), dtype};
}

Precision scipy_precision(const Request& request, std::initializer_list<const Array*> inputs) {
  rill_dtype promoted = RILL_FLOAT32;
  for (const Array* input : inputs) promoted = promote(promoted, input->dtype);
  const rill_dtype dtype = factor_type(request, promoted);
  return {dtype, dtype};
}

rill_dtype working_type(const Request& request, rill_dtype dtype) {
  const bool has_double = context().device().has(RILL_DEVICE_FLOAT64);
  return request.dtype == RILL_DTYPE_DEFAULT && has_double ? promote(dtype, RILL_FLOAT64) : dtype;
}

}  // namespace rill::ops
