#include "ops/linalg/decomposition.hpp"

#include <bit>

#include "ops/index/indexing.hpp"
#include "ops/linalg/at_hand.hpp"
#include "ops/linalg/lapack.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce.hpp"
#include "ops/shape.hpp"
#include "ops/sort.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// An argument in the type to factorise in, and the precision of what comes of it.
struct Factorisable : Precision {
  Factorisable(const Array& x, const Precision& precision)
      : Precision(precision), matrices(convert(x, working)) {}

  Array matrices;
};

Factorisable as_in_numpy(const Array& x, const Request& request) {
  return {x, numpy_precision(request, {&x})};
}

Array triangle(const Array& x, bool upper) { return upper ? triu(x) : tril(x); }

int64_t shorter_side(const Array& x) { return std::min(row_count(x), column_count(x)); }

// With pivots that count from 0.
Decomposed eliminated(const Array& x) {
  Decomposed parts = decompose({.kind = RILL_DECOMPOSE_LU, .a = x});
  parts.values = parts.values - 1;
  return parts;
}

Decomposed eliminated_as_in_scipy(const Array& x, const Request& request) {
  return eliminated(convert(x, scipy_precision(request, {&checked_factorisable(x, "x")}).working));
}

// The transpose has the same determinant, and needs no copy that transposes.
Decomposed eliminated_for_determinant(const Array& x) {
  return decompose({.kind = RILL_DECOMPOSE_LU, .a = matrix_transpose(x)});
}

// Numbers whose product is the determinant, along the last axis.
Array determinant_factors(const Decomposed& parts) {
  const Array pivots = diagonal(parts.a);
  const Array rows_from_one = index_step(Layout{{row_count(parts.a)}, {1}, 1});
  return where(parts.values == rows_from_one, pivots, -pivots);
}

Array sign_of_product(const Array& factors) {
  const Array sign = prod(ops::sign(factors), -1);
  // Adding zero turns -0 into 0.
  return (is_complex(sign.dtype) ? ops::sign(sign) : sign) + 0;
}

Array log_magnitudes(const Array& x) { return log(abs(x)); }

Decomposed hermitian_eigenpairs(const Array& x, bool upper, bool has_vectors) {
  return decompose_checked({.kind = RILL_DECOMPOSE_EIGH,
                            .a = triangle(x, upper),
                            .vectors = has_vectors ? row_count(x) : -1,
                            .is_upper = upper},
                           "x");
}

// LAPACK keeps a conjugate pair of vectors as the real and the imaginary part of the first.
Array unpacked_vectors(const Array& packed, const Array& values) {
  const int last = packed.rank() - 1;
  const Array side = ops::sign(imag_part(expand_dims(values, last - 1)));
  const Array partners = iota(row_count(packed)) + convert(side, RILL_INT64);
  const Array other = take_along_axis(packed, partners, last, RILL_BOUND_CLIP);
  const Array is_second = side < 0;
  const Array imaginary = where(is_second, -packed, other);
  return complex(where(is_second, other, packed), where(side == 0, 0, imaginary));
}

Decomposed general_eigenpairs(const Array& x, bool has_vectors) {
  Decomposed parts = decompose_checked(
      {.kind = RILL_DECOMPOSE_EIG, .a = x, .vectors = has_vectors ? row_count(x) : -1}, "x");
  if (has_vectors && !is_complex(x.dtype)) {
    parts.b = unpacked_vectors(parts.b, parts.values);
  }
  return parts;
}

}  // namespace

Svd singular_factors(const Array& x, SingularVectors vectors, const char* name) {
  const bool is_wide = row_count(x) < column_count(x);
  const Array tall = is_wide ? matrix_transpose(x) : x;
  Routine routine{.kind = RILL_DECOMPOSE_SVD, .a = tall};
  if (vectors == SingularVectors::kReduced) routine.vectors = column_count(tall);
  if (vectors == SingularVectors::kFull) routine.vectors = row_count(tall);
  const Decomposed parts = decompose_checked(routine, name);
  if (is_wide && parts.b)
    return {matrix_transpose(parts.c), parts.values, matrix_transpose(parts.b)};
  return {parts.b, parts.values, parts.c};
}

// Each exchange is a permutation, and composing them in pairs takes a kernel for each halving.
Array pivoted_rows(const Array& pivots, int64_t rows, bool is_inverse) {
  const int axis = pivots.rank() - 1;
  const int64_t count = pivots.shape().back();
  const Array row = convert(iota(rows), RILL_INT32);
  if (pivots.size() == 0) {
    return row.broadcast_to(stack_shape(pivots.layout.axes(0, axis).shape, {rows}));
  }
  const Array steps = iota(static_cast<int64_t>(std::bit_ceil(uint64_t(count))));
  const Array padded = where(steps < count, take(pivots, steps, axis, RILL_BOUND_CLIP), steps);
  const Array step = expand_dims(convert(steps, RILL_INT32), 1);
  const Array pivot = expand_dims(convert(padded, RILL_INT32), axis + 1);
  Array orders = where(row == step, pivot, where(row == pivot, step, row));
  while (orders.shape()[axis] > 1) {
    Array earlier = slice(orders, axis, 0, INT64_MAX, 2);
    Array later = slice(orders, axis, 1, INT64_MAX, 2);
    if (is_inverse) std::swap(earlier, later);
    orders = take_along_axis(earlier, later, axis + 1, kInRange);
  }
  return slice_at(orders, axis, 0);
}

Array permuted_rows(const Array& x, const Array& order) {
  Array positions = expand_dims(order, order.rank());
  while (positions.rank() < x.rank()) positions = expand_dims(positions, 0);
  return take_along_axis(x, positions, x.rank() - 2, kInRange);
}

// The transpose has the other triangle, and its factor is the transpose of the one wanted.
Array cholesky(const Array& x, bool upper, const Request& request) {
  const Factorisable given = as_in_numpy(checked_squares(x, "x"), request);
  // On a GPU the lower triangle is so much faster that it pays for copies that transpose.
  const bool transposes = upper || !context().device().has(RILL_DEVICE_GPU);
  const Decomposed parts =
      decompose({.kind = RILL_DECOMPOSE_CHOLESKY,
                 .a = transposes ? matrix_transpose(given.matrices) : given.matrices,
                 .is_upper = transposes && !upper});
  const Array factor = triangle(transposes ? matrix_transpose(parts.a) : parts.a, upper);
  if (is_plainly_sound(parts.status, parts.a)) return given.rounded(factor);
  // Some libraries let a NaN pass for positive.
  const Array has_failed =
      logical_or(expand_dims(parts.status, x.rank() - 2), isnan(diagonal(parts.a)));
  return given.rounded(unless_marked(factor, has_failed, x.rank() - 2, kIndefinite, "x"));
}

Array cho_factor(const Array& x, bool upper, const Request& request) {
  const Array matrices = atleast_2d(strong(x));
  const rill_dtype dtype = scipy_precision(request, {&matrices}).working;
  const Array factor = cholesky(matrices, upper, dtype);
  const Array is_lower = tri(row_count(factor), row_count(factor), 0, RILL_BOOL);
  return row_major(
      where(upper ? matrix_transpose(is_lower) : is_lower, factor, convert(matrices, dtype)));
}

LuParts lu(const Array& x, const Request& request) {
  const Decomposed parts = eliminated_as_in_scipy(x, request);
  const Array left = slice(parts.a, -1, 0, shorter_side(x));
  LuParts factors{.l = tril(left, -1) + identity_like(left),
                  .u = triu(slice(parts.a, -2, 0, shorter_side(x)))};
  if (request.wants(0) || request.wants(3)) {
    factors.rows = row_major(pivoted_rows(parts.values, row_count(x), true));
  }
  if (request.wants(0)) {
    const Array is_one = expand_dims(factors.rows, x.rank() - 1) == iota(row_count(x));
    factors.p = convert(is_one, real_type(left.dtype));
  }
  return factors;
}

LuPermuted lu_permuted(const Array& x, const Request& request) {
  const LuParts factors = lu(x, skipping({0}, request));
  return {permuted_rows(factors.l, factors.rows), factors.u};
}

LuFactors lu_factor(const Array& x, const Request& request) {
  const Decomposed parts = eliminated_as_in_scipy(x, request);
  return {row_major(parts.a), parts.values};
}

// The plain product is the more accurate, so logarithms serve only where a part of it could leave
// the range of the type.
Array det(const Array& x, const Request& request) {
  const Factorisable given = as_in_numpy(checked_squares(x, "x"), request);
  const Decomposed parts = eliminated_for_determinant(given.matrices);
  const double safe_log = real_type(given.working) == RILL_FLOAT32 ? 80 : 700;
  const std::optional<int> sign = sign_of_plain_elimination(parts, safe_log - 1);
  // The place of a complex product's sign would show in that of a zero part.
  if (sign && !is_complex(given.working)) {
    const Array product = prod(diagonal(parts.a), -1);
    return given.rounded(*sign < 0 ? -product : product);
  }
  const Array factors = determinant_factors(parts);
  if (sign) return given.rounded(prod(factors, -1));
  const Array logs = log_magnitudes(factors);
  const Array reach = sum(abs(logs), -1);
  const Array magnitude = exp(sum(logs, -1));
  return given.rounded(
      where(reach < safe_log, prod(factors, -1), sign_of_product(factors) * magnitude));
}

Slogdet slogdet(const Array& x, const Request& request) {
  const Factorisable given = as_in_numpy(checked_squares(x, "x"), request);
  const Array factors = determinant_factors(eliminated_for_determinant(given.matrices));
  return {given.rounded(sign_of_product(factors)), given.rounded(sum(log_magnitudes(factors), -1))};
}

Qr qr(const Array& x, bool complete, const Request& request) {
  const Factorisable given = as_in_numpy(checked_factorisable(x, "x"), request);
  const int64_t columns = complete ? row_count(x) : shorter_side(x);
  const Decomposed parts = decompose(
      {.kind = RILL_DECOMPOSE_QR, .a = given.matrices, .vectors = request.wants(0) ? columns : -1});
  return {given.rounded(parts.b), given.rounded(triu(slice(parts.a, -2, 0, columns)))};
}

Eigenpairs eigh(const Array& x, bool upper, const Request& request) {
  const Factorisable given = as_in_numpy(checked_squares(x, "x"), request);
  const Decomposed parts = hermitian_eigenpairs(given.matrices, upper, request.wants(1));
  return {given.rounded(parts.values), request.wants(1) ? given.rounded(parts.a) : Array()};
}

Array eigvalsh(const Array& x, bool upper, const Request& request) {
  return eigh(x, upper, skipping({1}, request)).values;
}

Eigenpairs eig(const Array& x, const Request& request) {
  const Factorisable given = as_in_numpy(checked_squares(x, "x"), request);
  const Decomposed parts = general_eigenpairs(given.matrices, request.wants(1));
  return {given.rounded(parts.values), given.rounded(parts.b)};
}

Array eigvals(const Array& x, const Request& request) {
  return eig(x, skipping({1}, request)).values;
}

Svd svd(const Array& x, bool full_matrices, const Request& request) {
  const Factorisable given = as_in_numpy(checked_factorisable(x, "x"), request);
  SingularVectors vectors = full_matrices ? SingularVectors::kFull : SingularVectors::kReduced;
  if (!request.wants(0) && !request.wants(2)) vectors = SingularVectors::kNone;
  const auto [u, s, vh] = singular_factors(given.matrices, vectors, "x");
  return {given.rounded(u), given.rounded(s), given.rounded(vh)};
}

Array svdvals(const Array& x, const Request& request) {
  return svd(x, false, skipping({0, 2}, request)).s;
}

HermitianSvd hermitian_svd(const Array& x, const Request& request) {
  const bool has_vectors = request.wants(0) || request.wants(2);
  const auto [values, vectors] =
      eigh(x, false, has_vectors ? Request(request.dtype) : skipping({1}, request));
  const Array order = flip(argsort(abs(values)), -1);
  const Array ordered = take_along_axis(values, order, values.rank() - 1, kInRange);
  if (!has_vectors) return {.s = abs(ordered)};
  const Array u =
      take_along_axis(vectors, order(kEllipsis, kNewAxis, kAll), x.rank() - 1, kInRange);
  return {u, abs(ordered), where(ordered(kEllipsis, kNewAxis) < 0, -adjoint(u), adjoint(u))};
}

}  // namespace rill::ops
