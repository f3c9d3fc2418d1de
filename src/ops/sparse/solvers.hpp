// The functions of rill/sparse_linalg.h, which describes them.
#pragma once

#include <rill/sparse_linalg.h>

#include "ops/linalg.hpp"
#include "ops/sparse/linear_operator.hpp"

namespace rill::ops {

using Monitor = std::function<void(const Array&)>;

struct Solution {
  Array x;
  int64_t info = 0;
};
// The monitor may be empty, and stands for that of the settings.
Solution solve_iteratively(rill_solver method, LinearOperator a, const Array& b, const Array& x0,
                           std::optional<LinearOperator> preconditioner,
                           const rill_solver_settings& settings, const Monitor& monitor);

struct LsqrSettings {
  double damp, atol, btol, conlim;
  int64_t maxiter;
  bool wants_variances;
};
struct LsqrSolution {
  Array x, variances;
  rill_lsqr_report report{};
};
LsqrSolution lsqr(LinearOperator a, const Array& b, const Array& x0, LsqrSettings settings);

struct LanczosSettings {
  int64_t k;
  rill_spectrum_part which;
  Array v0;
  int64_t ncv, maxiter;
  double tol;
};
// Only the pairs that converged.
Eigenpairs eigsh(LinearOperator a, std::optional<LinearOperator> metric, LanczosSettings settings);
void require_convergence(const Eigenpairs& found, int64_t k);
Svd svds(LinearOperator a, LanczosSettings settings);

}  // namespace rill::ops
