#include "ops/linalg/decomposition.hpp"
#include <rill/decomposition.h>

#include <bit>

#include "api/call.hpp"
#include "ops/index/indexing.hpp"
#include "ops/linalg/lapack.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape/creation.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

using ShapeCheck = const Array& (*)(const Array&, const char*);

// `compute` takes the context and x in the working type, and returns the result.
template <class Compute>
rill_status run_for_one(const char* function, rill_array* result, rill_array x, ShapeCheck checked,
                        const rill_options* options, const Compute& compute) {
  return run(function, [&](Call& call) {
    const Array& input = checked(call.array(x, "x"), "x");
    call.begin(result, options, kAllOptions);
    const Precision precision = numpy_precision(call, {&input});
    const Array matrices = convert(input, precision.working);
    call.finish(precision.rounded(compute(matrices)));
  });
}

// `compute` takes the call too, and returns an array for each of the `results`. One that is not
// wanted may be false.
template <size_t kCount, class Compute>
rill_status run_for_several(const char* function, const std::array<rill_array*, kCount>& results,
                            rill_array x, ShapeCheck checked, const rill_options* options,
                            const Compute& compute) {
  return run(function, [&](Call& call) {
    const Array& input = checked(call.array(x, "x"), "x");
    call.begin(options, kAllOptions);
    const Precision precision = numpy_precision(call, {&input});
    std::array<Array, kCount> parts = compute(call, convert(input, precision.working));
    for (Array& part : parts) part = precision.rounded(part);
    [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
      call.finish_all({{results[kIndex], &parts[kIndex]}...});
    }
    (std::make_index_sequence<kCount>());
  });
}

// `compute` takes the call, the context and x in the working type, and finishes the call.
template <class Compute>
rill_status run_lu(const char* function, rill_array x, const rill_options* options,
                   const Compute& compute) {
  return run(function, [&](Call& call) {
    const Array& input = checked_factorisable(call.array(x, "x"), "x");
    call.begin(options, kAllOptions);
    compute(call, convert(input, scipy_precision(call, {&input}).working));
  });
}

int64_t shorter_side(const Array& x) { return std::min(row_count(x), column_count(x)); }

Array reduce_last(const Array& x, int combiner) { return reduce(x, combiner, {x.rank() - 1}); }

// The transpose has the other triangle, and its factor is the transpose of the one wanted.
Array cholesky(const Array& x, bool upper) {
  // On a GPU the lower triangle is so much faster that it pays for copies that transpose.
  const bool transposes = upper || !context().device().has(RILL_DEVICE_GPU);
  const Decomposed parts = decompose({.kind = RILL_DECOMPOSE_CHOLESKY,
                                      .a = transposes ? transposed(x) : x,
                                      .is_upper = transposes && !upper});
  // Some libraries let a NaN pass for positive.
  const Array has_failed =
      logical_or(expand_dims(parts.status, x.rank() - 2), isnan(main_diagonal(parts.a)));
  return unless_marked(triangle(transposes ? transposed(parts.a) : parts.a, upper), has_failed,
                       x.rank() - 2, kIndefinite, "x");
}

// With pivots that count from 0.
Decomposed lu_factor(const Array& x) {
  Decomposed parts = decompose({.kind = RILL_DECOMPOSE_LU, .a = x});
  parts.values = parts.values - 1;
  return parts;
}

// Numbers whose product is the determinant, along the last axis.
Array determinant_factors(const Array& x) {
  const Decomposed parts = lu_factor(transposed(x));
  const Array pivots = main_diagonal(parts.a);
  const Array has_stayed = parts.values == iota(row_count(x));
  return where(has_stayed, pivots, -pivots);
}

Array sign_of_product(const Array& factors) {
  const Array sign = reduce_last(ops::sign(factors), RILL_COMBINE_PRODUCT);
  // Adding zero turns -0 into 0.
  return (is_complex(sign.dtype) ? ops::sign(sign) : sign) + 0;
}

Array log_magnitudes(const Array& x) { return log(abs(x)); }

// The plain product is the more accurate, so logarithms serve only where a part of it could leave
// the range of the type.
Array determinant(const Array& x) {
  const Array factors = determinant_factors(x);
  const Array logs = log_magnitudes(factors);
  const double safe_log = real_type(x.dtype) == RILL_FLOAT32 ? 80 : 700;
  const Array reach = reduce_last(abs(logs), RILL_COMBINE_SUM);
  const Array magnitude = exp(reduce_last(logs, RILL_COMBINE_SUM));
  return where(reach < safe_log, reduce_last(factors, RILL_COMBINE_PRODUCT),
               sign_of_product(factors) * magnitude);
}

Decomposed eigh(const Array& x, bool upper, bool has_vectors) {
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

Decomposed eig(const Array& x, bool has_vectors) {
  Decomposed parts = decompose_checked(
      {.kind = RILL_DECOMPOSE_EIG, .a = x, .vectors = has_vectors ? row_count(x) : -1}, "x");
  if (has_vectors && !is_complex(x.dtype)) {
    parts.b = unpacked_vectors(parts.b, parts.values);
  }
  return parts;
}

}  // namespace

Svd svd(const Array& x, SingularVectors vectors, const char* name) {
  const bool is_wide = row_count(x) < column_count(x);
  const Array tall = is_wide ? transposed(x) : x;
  Routine routine{.kind = RILL_DECOMPOSE_SVD, .a = tall};
  if (vectors == SingularVectors::kReduced) routine.vectors = column_count(tall);
  if (vectors == SingularVectors::kFull) routine.vectors = row_count(tall);
  const Decomposed parts = decompose_checked(routine, name);
  if (is_wide && parts.b) return {transposed(parts.c), parts.values, transposed(parts.b)};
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

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_cholesky(rill_array* result, rill_array x, bool upper,
                          const rill_options* options) {
  return run_for_one(__func__, result, x, checked_squares, options,
                     [&](const Array& input) { return cholesky(input, upper); });
}

rill_status rill_lu(rill_array* p, rill_array* l, rill_array* u, rill_array* rows, rill_array x,
                    const rill_options* options) {
  const auto compute = [&](Call& call, const Array& input) {
    const Decomposed parts = lu_factor(input);
    const Array left = slice(parts.a, input.rank() - 1, 0, shorter_side(input));
    const Array lower = triangle(left, false, -1) + identity(input.dtype, left.shape());
    const Array upper = triangle(slice(parts.a, input.rank() - 2, 0, shorter_side(input)), true);
    const int64_t m = row_count(input);
    Array order;
    Array permutation;
    if (call.wants_first(p) || rows != nullptr) {
      order = row_major(pivoted_rows(parts.values, m, true));
    }
    if (call.wants_first(p)) {
      const Array is_one = expand_dims(order, order.rank()) == iota(m);
      permutation = convert(is_one, real_type(input.dtype));
    }
    call.finish_all({{p, &permutation}, {l, &lower}, {u, &upper}, {rows, &order}});
  };
  return run_lu(__func__, x, options, compute);
}

rill_status rill_lu_factor(rill_array* lu, rill_array* pivots, rill_array x,
                           const rill_options* options) {
  const auto compute = [&](Call& call, const Array& input) {
    const Decomposed parts = lu_factor(input);
    const Array factors = row_major(parts.a);
    call.finish_all({{lu, &factors}, {pivots, &parts.values}});
  };
  return run_lu(__func__, x, options, compute);
}

rill_status rill_det(rill_array* result, rill_array x, const rill_options* options) {
  return run_for_one(__func__, result, x, checked_squares, options, determinant);
}

rill_status rill_slogdet(rill_array* sign, rill_array* logabsdet, rill_array x,
                         const rill_options* options) {
  const auto compute = [&](Call& /*call*/, const Array& input) {
    const Array factors = determinant_factors(input);
    const Array signs = sign_of_product(factors);
    const Array logs = reduce_last(log_magnitudes(factors), RILL_COMBINE_SUM);
    return std::array{signs, logs};
  };
  return run_for_several(__func__, std::array{sign, logabsdet}, x, checked_squares, options,
                         compute);
}

rill_status rill_qr(rill_array* q, rill_array* r, rill_array x, bool complete,
                    const rill_options* options) {
  const auto compute = [&](Call& call, const Array& input) {
    const int64_t inner = complete ? row_count(input) : shorter_side(input);
    const Decomposed parts = decompose(
        {.kind = RILL_DECOMPOSE_QR, .a = input, .vectors = call.wants_first(q) ? inner : -1});
    const Array upper = triangle(slice(parts.a, input.rank() - 2, 0, inner), true);
    return std::array{parts.b, upper};
  };
  return run_for_several(__func__, std::array{q, r}, x, checked_factorisable, options, compute);
}

rill_status rill_eigh(rill_array* values, rill_array* vectors, rill_array x, bool upper,
                      const rill_options* options) {
  const auto compute = [&](Call& /*call*/, const Array& input) {
    const Decomposed parts = eigh(input, upper, vectors != nullptr);
    return std::array{parts.values, parts.a};
  };
  return run_for_several(__func__, std::array{values, vectors}, x, checked_squares, options,
                         compute);
}

rill_status rill_eigvalsh(rill_array* result, rill_array x, bool upper,
                          const rill_options* options) {
  return run_for_one(__func__, result, x, checked_squares, options,
                     [&](const Array& input) { return eigh(input, upper, false).values; });
}

rill_status rill_eig(rill_array* values, rill_array* vectors, rill_array x,
                     const rill_options* options) {
  const auto compute = [&](Call& /*call*/, const Array& input) {
    const Decomposed parts = eig(input, vectors != nullptr);
    return std::array{parts.values, parts.b};
  };
  return run_for_several(__func__, std::array{values, vectors}, x, checked_squares, options,
                         compute);
}

rill_status rill_eigvals(rill_array* result, rill_array x, const rill_options* options) {
  return run_for_one(__func__, result, x, checked_squares, options,
                     [](const Array& input) { return eig(input, false).values; });
}

rill_status rill_svd(rill_array* u, rill_array* s, rill_array* vh, rill_array x, bool full_matrices,
                     const rill_options* options) {
  const auto compute = [&](Call& call, const Array& input) {
    SingularVectors vectors = full_matrices ? SingularVectors::kFull : SingularVectors::kReduced;
    if (!call.wants_first(u) && vh == nullptr) vectors = SingularVectors::kNone;
    const Svd parts = svd(input, vectors, "x");
    return std::array{parts.u, parts.s, parts.vh};
  };
  return run_for_several(__func__, std::array{u, s, vh}, x, checked_factorisable, options, compute);
}

rill_status rill_svdvals(rill_array* result, rill_array x, const rill_options* options) {
  return run_for_one(__func__, result, x, checked_factorisable, options,
                     [](const Array& input) { return svd(input, SingularVectors::kNone, "x").s; });
}
