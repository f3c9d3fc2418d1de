// Factorisations, solvers and norms.
#include "audit/case.hpp"

namespace rill::test {
namespace {

constexpr int32_t kLast[] = {-1};

// Symmetric, with a diagonal that outweighs the rest.
rill_array definite(Trial& t, const Shape& shape, DType dtype = kFloat32) {
  return t.input(generate(dtype, shape, [&](const Shape& index) {
    const int64_t row = index[index.size() - 2];
    const int64_t column = index.back();
    return Value(static_cast<Real>(row == column ? 4 * shape.back() : (row + column) % 3));
  }));
}

constexpr Case kCases[] = {
    KEY_CASE(rill_cholesky, t.result(), definite(t, {3, 8, 8}), false),
    CASE(rill_cholesky, t.result(), definite(t, {40, 40}, kComplex64), true),
    CASE(rill_lu, t.result(0), t.result(1), t.result(2), t.result(3), t.reals({2, 4, 3})),
    CASE(rill_lu_factor, t.result(0), t.result(1), t.reals({40, 40})),
    CASE(rill_det, t.result(), t.reals({3, 4, 4})),
    CASE(rill_slogdet, t.result(0), t.result(1), t.complexes({3, 4, 4})),
    CASE(rill_qr, t.result(0), t.result(1), t.reals({2, 40, 6}), false),
    CASE(rill_eigh, t.result(0), t.result(1), t.reals({3, 8, 8}), false),
    CASE(rill_eigvalsh, t.result(), t.complexes({40, 40}), true),
    CASE(rill_eig, t.result(0), t.result(1), t.reals({2, 6, 6})),
    CASE(rill_eigvals, t.result(), t.complexes({6, 6})),
    KEY_CASE(rill_svd, t.result(0), t.result(1), t.result(2), t.reals({3, 8, 6}), true),
    CASE(rill_svdvals, t.result(), t.reals({36, 40})),

    CASE(rill_solve, t.result(), t.reals({3, 8, 8}), t.reals({8, 2})),
    CASE(rill_solve, t.result(), t.reals({40, 40}), t.reals({40})),
    CASE(rill_inv, t.result(), t.complexes({3, 8, 8})),
    CASE(rill_solve_triangular, t.result(), definite(t, {3, 8, 8}), t.reals({8, 2}), true, false,
         RILL_SYSTEM_PLAIN),
    CASE(rill_lu_solve, t.result(), definite(t, {4, 4}), t.integers({4}, 4), t.reals({4, 2}),
         RILL_SYSTEM_TRANSPOSED),
    CASE(rill_matrix_rank, t.result(), t.reals({3, 8, 6}), rill_array{}, rill_array{}),
    CASE(rill_pinv, t.result(), t.reals({8, 6}), rill_array{}, t.hold(scalar(0.25))),
    CASE(rill_lstsq, t.result(0), t.result(1), t.result(2), t.result(3), t.reals({8, 6}),
         t.reals({8, 2}), rill_array{}, rill_array{}),

    CASE(rill_vector_norm, t.result(), t.integers({6, 20}, 9), kLast, 1, false, 2.0),
    CASE(rill_matrix_norm, t.result(), t.integers({3, 6, 20}, 9), 1, 2, true,
         RILL_MATRIX_NORM_MAX_ROW_SUM),
    CASE(rill_outer, t.result(), t.reals({6}), t.reals({20})),
    CASE(rill_cross, t.result(), t.reals({6, 3}), t.reals({3}), -1),
    CASE(rill_trace, t.result(), t.integers({3, 6, 20}, 9), 1, 1, 2),
    CASE(rill_matrix_power, t.result(), t.reals({3, 8, 8}), -3),
};

}  // namespace

std::span<const Case> linalg_cases() { return kCases; }

}  // namespace rill::test
