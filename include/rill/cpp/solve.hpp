// Linear systems, inverses and least squares.
#pragma once

#include <rill/solve.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

inline Array solve(const Array& a, const Array& b, const Options& options = {}) {
  return detail::produce(rill_solve, options, a.handle(), b.handle());
}
inline Array inv(const Array& x, const Options& options = {}) {
  return detail::produce(rill_inv, options, x.handle());
}

enum class System : rill_system {
  kPlain = RILL_SYSTEM_PLAIN,
  kTransposed = RILL_SYSTEM_TRANSPOSED,
  kAdjoint = RILL_SYSTEM_ADJOINT
};
inline Array solve_triangular(const Array& a, const Array& b, bool upper,
                              bool unit_diagonal = false, System system = System::kPlain,
                              const Options& options = {}) {
  return detail::produce(rill_solve_triangular, options, a.handle(), b.handle(), upper,
                         unit_diagonal, static_cast<rill_system>(system));
}
inline Array lu_solve(const Array& lu, const Array& pivots, const Array& b,
                      System system = System::kPlain, const Options& options = {}) {
  return detail::produce(rill_lu_solve, options, lu.handle(), pivots.handle(), b.handle(),
                         static_cast<rill_system>(system));
}

inline Array matrix_rank(const Array& x, const Operand& atol = {}, const Operand& rtol = {},
                         const Options& options = {}) {
  return detail::produce(rill_matrix_rank, options, x.handle(), atol.handle(), rtol.handle());
}
inline Array pinv(const Array& x, const Operand& atol = {}, const Operand& rtol = {},
                  const Options& options = {}) {
  return detail::produce(rill_pinv, options, x.handle(), atol.handle(), rtol.handle());
}

struct LeastSquares {
  Array x;
  Array residuals;
  Array rank;
  Array singular_values;
};
inline LeastSquares lstsq(const Array& a, const Array& b, const Operand& atol = {},
                          const Operand& rtol = {}, const Options& options = {}) {
  rill_array x = 0;
  rill_array residuals = 0;
  rill_array rank = 0;
  rill_array values = 0;
  detail::perform(rill_lstsq, options, &x, &residuals, &rank, &values, a.handle(), b.handle(),
                  atol.handle(), rtol.handle());
  return {{kAdopt, x}, {kAdopt, residuals}, {kAdopt, rank}, {kAdopt, values}};
}

}  // namespace v1
}  // namespace rill
