#include <rill/solve.h>

#include <cfloat>

#include "api/call.hpp"
#include "ops/index/indexing.hpp"
#include "ops/linalg/decomposition.hpp"
#include "ops/linalg/lapack.hpp"
#include "ops/linalg/matmul.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce/reduction.hpp"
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
  switch (system) {
    case RILL_SYSTEM_PLAIN: return a;
    case RILL_SYSTEM_TRANSPOSED: return transposed(a);
    case RILL_SYSTEM_ADJOINT: return adjoint(a);
    default: fail(RILL_ERROR_ARGUMENT, "system is ", system, ", not a rill_system");
  }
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
  return unless_marked(result, main_diagonal(a) == 0, a.rank() - 2, kSingular, name);
}

Array permuted_rows(const Array& x, const Array& order) {
  Array positions = expand_dims(order, order.rank());
  while (positions.rank() < x.rank()) positions = expand_dims(positions, 0);
  return take_along_axis(x, positions, x.rank() - 2, kInRange);
}

Array lu_solve(const System& given, const Array& pivots, rill_system system) {
  const Array lu = transposed(row_major(transposed(in_form(given.a, system))));
  const int64_t n = row_count(lu);
  const bool is_plain = system == RILL_SYSTEM_PLAIN;
  const Array order = pivoted_rows(bounded(pivots, n, RILL_BOUND_RAISE), n, !is_plain);
  const Array b = is_plain ? permuted_rows(given.b, order) : given.b;
  const Array x = substitute(lu, substitute(lu, b, false, is_plain), true, !is_plain);
  return is_plain ? x : permuted_rows(x, order);
}

// Either may be left out.
struct Tolerances {
  Tolerances(Call& call, rill_array atol, rill_array rtol)
      : absolute(checked(call, atol, "atol")), relative(checked(call, rtol, "rtol")) {}

  static const Array& checked(Call& call, rill_array handle, const char* name) {
    const Array& tolerance = call.optional_array(handle, name);
    if (is_complex(tolerance.dtype)) {
      fail(RILL_ERROR_TYPE, name, " is ", name_of(tolerance.dtype), ", not real");
    }
    return tolerance;
  }

  const Array& absolute;
  const Array& relative;
};

// The share of x's largest singular value that rounding to `dtype` may account for.
double rounding_share(const Array& x, rill_dtype dtype) {
  const double epsilon = real_type(dtype) == RILL_FLOAT32 ? FLT_EPSILON : DBL_EPSILON;
  return epsilon * static_cast<double>(std::max(row_count(x), column_count(x)));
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

Array count_last(const Array& mask) {
  return reduce(convert(mask, RILL_INT64), RILL_COMBINE_SUM, {mask.rank() - 1});
}

// Each row over its singular value, or zero where that is not kept.
Array divided_rows(const Array& x, const Array& s, const Array& is_kept) {
  return where(expand_dims(is_kept, is_kept.rank()), x / expand_dims(s, s.rank()), 0);
}

Array squared_errors(const System& system, const Array& x) {
  const Array errors = matmul(system.a, x) - system.b;
  return reduce(square(abs(errors)), RILL_COMBINE_SUM, {errors.rank() - 2});
}

}  // namespace

// That of the transpose is the transpose of the one wanted.
Array inverse(const Array& input, const Precision& precision, const char* name) {
  const Array x = convert(input, precision.working);
  const Decomposed parts = decompose(
      {.kind = RILL_DECOMPOSE_SOLVE, .a = transposed(x), .b = identity(x.dtype, x.shape())});
  return precision.rounded(unless_singular(transposed(parts.b), x, parts.status, name));
}

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_solve(rill_array* result, rill_array a, rill_array b,
                       const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& left = checked_squares(call.array(a, "a"), "a");
    const Array& right = call.array(b, "b");
    call.begin(result, options, kAllOptions);
    const Precision precision = numpy_precision(call, {&left, &right});
    const System given = make_system(left, right, precision.working);
    const Decomposed parts = decompose({.kind = RILL_DECOMPOSE_SOLVE, .a = given.a, .b = given.b});
    const Array x = unless_singular(parts.b, given.a, parts.status, "a");
    call.finish(precision.rounded(given.solution(x)));
  });
}

rill_status rill_inv(rill_array* result, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = checked_squares(call.array(x, "x"), "x");
    call.begin(result, options, kAllOptions);
    call.finish(inverse(input, numpy_precision(call, {&input}), "x"));
  });
}

rill_status rill_solve_triangular(rill_array* result, rill_array a, rill_array b, bool upper,
                                  bool unit_diagonal, rill_system system,
                                  const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& left = checked_squares(call.array(a, "a"), "a");
    const Array& right = call.array(b, "b");
    call.begin(result, options, kAllOptions);
    const System given = make_system(left, right, scipy_precision(call, {&left, &right}).working);
    const Array x = given.solution(substitute(
        in_form(given.a, system), given.b, upper == (system == RILL_SYSTEM_PLAIN), unit_diagonal));
    call.finish(unit_diagonal ? row_major(x) : unless_diagonal_has_zero(x, given.a, "a"));
  });
}

rill_status rill_lu_solve(rill_array* result, rill_array lu, rill_array pivots, rill_array b,
                          rill_system system, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& factors = checked_squares(call.array(lu, "lu"), "lu");
    const Array& exchanges = integer_argument(call.array(pivots, "pivots"), "pivots");
    const Array& right = call.array(b, "b");
    call.begin(result, options, kAllOptions);
    if (exchanges.shape() != main_diagonal(factors).shape()) {
      fail(RILL_ERROR_SHAPE, "pivots has shape ", exchanges.shape(), ", and lu has ",
           factors.shape());
    }
    const System given =
        make_system(factors, right, scipy_precision(call, {&factors, &right}).working);
    const Array x = given.solution(lu_solve(given, exchanges, system));
    call.finish(unless_diagonal_has_zero(x, given.a, "lu"));
  });
}

rill_status rill_matrix_rank(rill_array* result, rill_array x, rill_array atol, rill_array rtol,
                             const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = checked_factorisable(call.array(x, "x"), "x");
    const Tolerances tolerances(call, atol, rtol);
    call.begin(result, options, kAllOptions);
    const Precision precision = numpy_precision(call, {&input});
    const Array matrices = convert(input, precision.working);
    const Array s = svd(matrices, SingularVectors::kNone, "x").s;
    const double share = rounding_share(input, precision.result);
    call.finish(count_last(significant(s, tolerances, share)));
  });
}

rill_status rill_pinv(rill_array* result, rill_array x, rill_array atol, rill_array rtol,
                      const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = checked_factorisable(call.array(x, "x"), "x");
    const Tolerances tolerances(call, atol, rtol);
    call.begin(result, options, kAllOptions);
    const Precision precision = numpy_precision(call, {&input});
    const Array matrices = convert(input, precision.working);
    const auto [u, s, vh] = svd(matrices, SingularVectors::kReduced, "x");
    const double share = s.dtype == RILL_FLOAT64 ? kPinvRtol : rounding_share(input, s.dtype);
    const Array scaled = divided_rows(adjoint(u), s, significant(s, tolerances, share));
    call.finish(precision.rounded(matmul(adjoint(vh), scaled)));
  });
}

rill_status rill_lstsq(rill_array* x, rill_array* residuals, rill_array* rank,
                       rill_array* singular_values, rill_array a, rill_array b, rill_array atol,
                       rill_array rtol, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& left = checked_factorisable(call.array(a, "a"), "a");
    const Array& right = call.array(b, "b");
    const Tolerances tolerances(call, atol, rtol);
    call.begin(options, kAllOptions);
    const Precision precision = numpy_precision(call, {&left, &right});
    const System given = make_system(left, right, precision.working, RILL_KIND_NOT_FACTORISABLE);
    const Svd parts = svd(given.a, SingularVectors::kReduced, "a");
    const Array is_kept = significant(parts.s, tolerances, rounding_share(left, precision.working));
    const Array weights = divided_rows(matmul(adjoint(parts.u), given.b), parts.s, is_kept);
    const Array columns = matmul(adjoint(parts.vh), weights);
    const Array errors =
        residuals != nullptr ? precision.rounded(squared_errors(given, columns)) : Array();
    const Array solution = precision.rounded(given.solution(columns));
    const Array values = precision.rounded(parts.s);
    const Array ranks = count_last(is_kept);
    call.finish_all(
        {{x, &solution}, {residuals, &errors}, {rank, &ranks}, {singular_values, &values}});
  });
}
