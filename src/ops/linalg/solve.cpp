// Linear systems, inverses and least squares.
#include "ops/index/indexing.hpp"
#include "ops/linalg/decomposition.hpp"
#include "ops/linalg/lapack.hpp"
#include "ops/linalg/matmul.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// NumPy's, for singular values in double precision.
constexpr double kPinvRtol = 1e-15;

// a x = b, in one type, with b as a stack of matrices over the batch that both broadcast to.
struct System {
  Array a;
  Array b;
  bool has_vector;

  // In the form that b was given in.
  Array solution(const Array& x) const { return has_vector ? slice_at(x, x.rank() - 1, 0) : x; }
};

System make_system(const Array& a, const Array& b, rill_dtype dtype,
                   rill_error_kind misfit = RILL_KIND_NONE) {
  if (b.rank() == 0 || b.shape()[std::max(b.rank() - 2, 0)] != row_count(a)) {
    fail({RILL_ERROR_SHAPE, misfit}, "b has shape ", b.shape(),
         ", and needs as many rows as matrices of shape ", a.shape());
  }
  const Array columns = convert(b.rank() == 1 ? expand_dims(b, 1) : b, dtype);
  const Dims shape = stack_shape(broadcast_shapes(batch_shape(a), batch_shape(columns)),
                                 {row_count(a), column_count(columns)});
  check_shape(shape, size_of(dtype));
  return {convert(a, dtype), columns.broadcast_to(shape), b.rank() == 1};
}

Array in_form(const Array& a, rill_system system) {
  if (system == RILL_SYSTEM_PLAIN) return a;
  return system == RILL_SYSTEM_ADJOINT ? adjoint(a) : matrix_transpose(a);
}

Array substitute(const Array& a, const Array& b, bool is_upper, bool has_unit_diagonal) {
  return decompose({.kind = RILL_DECOMPOSE_TRIANGULAR_SOLVE,
                    .a = a,
                    .b = b,
                    .is_upper = is_upper,
                    .has_unit_diagonal = has_unit_diagonal})
      .b;
}

Array unless_diagonal_has_zero(const Array& result, const Array& a, const char* name) {
  return unless_marked(result, diagonal(a) == 0, a.rank() - 2, kSingular, name);
}

Array substitute_factors(const System& given, const Array& pivots, rill_system system) {
  const Array lu = matrix_transpose(row_major(matrix_transpose(in_form(given.a, system))));
  const int64_t n = row_count(lu);
  const bool is_plain = system == RILL_SYSTEM_PLAIN;
  const Array order = pivoted_rows(bounded(pivots, n, RILL_BOUND_RAISE), n, !is_plain);
  const Array b = is_plain ? permuted_rows(given.b, order) : given.b;
  const Array x = substitute(lu, substitute(lu, b, false, is_plain), true, !is_plain);
  return is_plain ? x : permuted_rows(x, order);
}

// Either may be left out.
struct Tolerances {
  const Array& absolute;
  const Array& relative;
};

// The share of x's largest singular value that rounding to `dtype` may account for.
double rounding_share(const Array& x, rill_dtype dtype) {
  return epsilon_of(dtype) * static_cast<double>(std::max(row_count(x), column_count(x)));
}

// Which singular values do not count as zero.
Array significant(const Array& s, const Tolerances& tolerances, double default_rtol) {
  const auto for_each_value = [&](const Array& tolerance) {
    return expand_dims(convert(tolerance, s.dtype), tolerance.rank());
  };
  Array relative = tolerances.relative;
  if (!relative) relative = weak(tolerances.absolute ? 0.0 : default_rtol);
  const Array largest = slice(s, s.rank() - 1, 0, 1);
  const Array cutoff = largest * for_each_value(relative);
  const Array least = for_each_value(tolerances.absolute ? tolerances.absolute : weak(0));
  return s > maximum(cutoff, least);
}

// Each row over its singular value, or zero where that is not kept.
Array divided_rows(const Array& x, const Array& s, const Array& is_kept) {
  return where(expand_dims(is_kept, is_kept.rank()), x / expand_dims(s, s.rank()), 0);
}

Array squared_errors(const System& system, const Array& x) {
  return sum(square(abs(multiply_matrices(system.a, x) - system.b)), -2);
}

}  // namespace

Array solve(const Array& a, const Array& b, const Request& request) {
  const Precision precision = numpy_precision(request, {&checked_squares(a, "a"), &b});
  const System given = make_system(a, b, precision.working);
  const Decomposed parts = decompose({.kind = RILL_DECOMPOSE_SOLVE, .a = given.a, .b = given.b});
  return precision.rounded(given.solution(unless_singular(parts.b, given.a, parts.status, "a")));
}

// That of the transpose is the transpose of the one wanted.
Array inv(const Array& x, const Request& request) {
  const Precision precision = numpy_precision(request, {&checked_squares(x, "x")});
  const Array a = convert(x, precision.working);
  const Decomposed parts =
      decompose({.kind = RILL_DECOMPOSE_SOLVE, .a = matrix_transpose(a), .b = identity_like(a)});
  return precision.rounded(unless_singular(matrix_transpose(parts.b), a, parts.status, "x"));
}

Array solve_triangular(const Array& a, const Array& b, bool upper, bool unit_diagonal,
                       rill_system system, const Request& request) {
  const Precision precision = scipy_precision(request, {&checked_squares(a, "a"), &b});
  const System given = make_system(a, b, precision.working);
  const Array x = given.solution(substitute(in_form(given.a, system), given.b,
                                            upper == (system == RILL_SYSTEM_PLAIN), unit_diagonal));
  return unit_diagonal ? row_major(x) : unless_diagonal_has_zero(x, given.a, "a");
}

Array cho_solve(const Array& c, const Array& b, bool upper, const Request& request) {
  const Precision precision = scipy_precision(request, {&checked_squares(c, "c"), &b});
  const System given = make_system(c, b, precision.working);
  const Array lower = upper ? adjoint(given.a) : given.a;
  const Array halfway = substitute(lower, given.b, false, false);
  return row_major(given.solution(substitute(adjoint(lower), halfway, true, false)));
}

Array lu_solve(const Array& lu, const Array& pivots, const Array& b, rill_system system,
               const Request& request) {
  checked_squares(lu, "lu");
  if (integer_argument(pivots, "pivots").shape() != diagonal(lu).shape()) {
    fail(RILL_ERROR_SHAPE, "pivots has shape ", pivots.shape(), ", and lu has ", lu.shape());
  }
  const System given = make_system(lu, b, scipy_precision(request, {&lu, &b}).working);
  const Array x = given.solution(substitute_factors(given, pivots, system));
  return unless_diagonal_has_zero(x, given.a, "lu");
}

Array matrix_rank(const Array& x, const Array& atol, const Array& rtol, const Request& request) {
  const Tolerances tolerances{checked_real(atol, "atol"), checked_real(rtol, "rtol")};
  const Precision precision = numpy_precision(request, {&x});
  if (x.rank() < 2) return convert(any(x), RILL_INT64);
  const Array s = singular_factors(convert(x, precision.working), SingularVectors::kNone, "x").s;
  return sum(significant(s, tolerances, rounding_share(x, precision.result)), -1);
}

Array pinv(const Array& x, const Array& atol, const Array& rtol, const Request& request) {
  const Precision precision = numpy_precision(request, {&checked_factorisable(x, "x")});
  const Tolerances tolerances{checked_real(atol, "atol"), checked_real(rtol, "rtol")};
  const auto [u, s, vh] =
      singular_factors(convert(x, precision.working), SingularVectors::kReduced, "x");
  const double share = s.dtype == RILL_FLOAT64 ? kPinvRtol : rounding_share(x, s.dtype);
  const Array scaled = divided_rows(adjoint(u), s, significant(s, tolerances, share));
  return precision.rounded(multiply_matrices(adjoint(vh), scaled));
}

LeastSquares lstsq(const Array& a, const Array& b, const Array& atol, const Array& rtol,
                   const Request& request) {
  const Precision precision = numpy_precision(request, {&checked_factorisable(a, "a"), &b});
  const Tolerances tolerances{checked_real(atol, "atol"), checked_real(rtol, "rtol")};
  const System given = make_system(a, b, precision.working, RILL_KIND_NOT_FACTORISABLE);
  const auto [u, s, vh] = singular_factors(given.a, SingularVectors::kReduced, "a");
  const Array is_kept = significant(s, tolerances, rounding_share(a, precision.working));
  const Array weights = divided_rows(multiply_matrices(adjoint(u), given.b), s, is_kept);
  const Array columns = multiply_matrices(adjoint(vh), weights);
  const Array errors =
      request.wants(1) ? precision.rounded(squared_errors(given, columns)) : Array();
  return {precision.rounded(given.solution(columns)), errors, sum(is_kept, -1),
          precision.rounded(s)};
}

}  // namespace rill::ops
