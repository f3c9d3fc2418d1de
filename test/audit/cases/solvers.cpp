// The iterative solvers.
#include "audit/case.hpp"
#include "audit/samples.hpp"

namespace rill::test {
namespace {

// Each step takes memory, and the audit refuses each request in turn, so these take few steps.
const rill_linear_operator* dense(Trial& t) {
  return t.keep(rill_linear_operator{sizeof(rill_linear_operator), 3, 3, definite(t, {3, 3})});
}

const rill_linear_operator* diagonal(Trial& t) {
  return t.keep(rill_linear_operator{sizeof(rill_linear_operator), 3, 3, floats(t, {3}, {1, 2, 4}),
                                     positions(t, 3), positions(t, 4)});
}

const rill_solver_settings* two_steps(Trial& t) {
  return t.keep(rill_solver_settings{
      .size = sizeof(rill_solver_settings), .maxiter = 2, .flags = RILL_SOLVER_COUNT_INNER});
}

#define SOLVER_CASE(method, matrix, preconditioner)                                         \
  CASE(rill_sparse_solve, t.result(), t.keep<int64_t>(0), method, matrix, terms(t, {3}), 0, \
       preconditioner, two_steps(t))

constexpr Case kSolverCases[] = {
    SOLVER_CASE(RILL_SOLVER_CG, dense(t), diagonal(t)),
    SOLVER_CASE(RILL_SOLVER_BICGSTAB, diagonal(t), nullptr),
    SOLVER_CASE(RILL_SOLVER_GMRES, diagonal(t), nullptr),
    SOLVER_CASE(RILL_SOLVER_MINRES, diagonal(t), nullptr),
    CASE(rill_sparse_lsqr, t.result(0), t.result(1),
         t.keep(rill_lsqr_report{sizeof(rill_lsqr_report)}), diagonal(t), terms(t, {3}), 0, 0.5,
         0.0, 0.0, 0.0, 1),
    CASE(rill_sparse_eigsh, t.result(0), t.result(1), nullptr, diagonal(t), nullptr, 1,
         RILL_SPECTRUM_LARGEST, 0, 0, 0, 0.0),
    CASE(rill_sparse_svds, t.result(0), t.result(1), t.result(2), diagonal(t), 1, false, 0, 0, 0,
         0.0),
};

}  // namespace

std::span<const Case> solver_cases() { return kSolverCases; }

}  // namespace rill::test
