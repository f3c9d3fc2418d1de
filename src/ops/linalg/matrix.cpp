#include <rill/matrix.h>

#include "api/call.hpp"
#include "ops/linalg/decomposition.hpp"
#include "ops/linalg/matmul.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape/creation.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

const Array& checked_vector(const Array& x, const char* name) {
  if (x.rank() != 1) {
    fail(RILL_ERROR_SHAPE, name, " has shape ", x.shape(), ", and a vector has one axis");
  }
  return x;
}

// With the vectors along the last axis.
Array triples(const Array& x, int32_t axis, const char* name) {
  Array moved = move_to_end(x, {checked_axis(axis, x.rank())});
  if (moved.shape().back() != 3) {
    fail(RILL_ERROR_SHAPE, name, " has shape ", x.shape(), ", not a length of 3 along axis ", axis);
  }
  return moved;
}

// Element (i + shift) % 3 at each i, chosen and not gathered, so that a pending x fuses.
Array rotated(const Array& x, int shift) {
  const auto component = [&](int i) {
    return slice(x, x.rank() - 1, (i + shift) % 3, (i + shift) % 3 + 1);
  };
  const auto is_at = [&](int i) { return iota(3) == i; };
  return where(is_at(0), component(0), where(is_at(1), component(1), component(2)));
}

Array cross(const Array& a, const Array& b) {
  return rotated(a, 1) * rotated(b, 2) - rotated(a, 2) * rotated(b, 1);
}

// By repeated squaring, for a power of 1 or more.
Array raised(Array x, uint64_t power) {
  Array product;
  while (true) {
    if (power % 2 == 1) product = product ? matmul(product, x) : x;
    if ((power /= 2) == 0) return product;
    x = matmul(x, x);
  }
}

}  // namespace
}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_outer(rill_array* result, rill_array x1, rill_array x2,
                       const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array column = expand_dims(checked_vector(call.array(x1, "x1"), "x1"), 1);
    const Array& row = checked_vector(call.array(x2, "x2"), "x2");
    call.begin(result, options, kAllOptions);
    call.finish(apply_operation(RILL_OP_multiply, std::array{&column, &row}, call.dtype()));
  });
}

rill_status rill_cross(rill_array* result, rill_array x1, rill_array x2, int32_t axis,
                       const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array a = triples(call.array(x1, "x1"), axis, "x1");
    const Array b = triples(call.array(x2, "x2"), axis, "x2");
    call.begin(result, options, kAllOptions);
    const rill_dtype dtype = asked_type(call, promoted_type(std::array{&a, &b}));
    const Array product = cross(convert(a, dtype), convert(b, dtype));
    const int rank = product.rank();
    call.finish(row_major(move_axis(product, rank - 1, checked_axis(axis, rank))));
  });
}

rill_status rill_trace(rill_array* result, rill_array x, int64_t offset, int32_t axis1,
                       int32_t axis2, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = checked_matrices(call.array(x, "x"), "x");
    call.begin(result, options, kAllOptions);
    const Axes axes = checked_axes(std::array{axis1, axis2}.data(), 2, input.rank());
    const Array terms = convert(diagonal(input, offset, axes[0], axes[1]),
                                dtype_or(call.dtype(), sum_type(input.dtype)));
    call.finish(reduce(terms, RILL_COMBINE_SUM, {terms.rank() - 1}));
  });
}

rill_status rill_matrix_power(rill_array* result, rill_array x, int64_t power,
                              const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = checked_squares(call.array(x, "x"), "x");
    call.begin(result, options, kAllOptions);
    const auto bits = static_cast<uint64_t>(power);
    if (power < 0) {
      const Array base = inverse(input, numpy_precision(call, {&input}), "x");
      return call.finish(row_major(raised(base, -bits)));
    }
    const Array base = convert(input, asked_type(call, input.dtype));
    if (power > 1) return call.finish(row_major(raised(base, bits)));
    call.finish(copy_step(power == 0 ? identity(base.dtype, base.shape()) : base));
  });
}
