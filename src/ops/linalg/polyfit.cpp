// The least-squares polynomial through some points.
#include "ops/linalg.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"

namespace rill::ops {

PolynomialFitInFull polyfit_in_full(const Array& x, const Array& y, int64_t degree,
                                    const Array& weights, const Array& rtol,
                                    const Request& request) {
  if (degree < 0 || degree == INT64_MAX) {
    fail(RILL_ERROR_ARGUMENT, "degree is ", degree,
         degree < 0 ? ", which is negative" : ", which is too large");
  }
  if (x.rank() != 1 || x.size() == 0 || y.rank() < 1 || y.rank() > 2 || y.shape()[0] != x.size()) {
    fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), " and y has ", y.shape(),
         ", not a row for each x");
  }
  if (weights && weights.shape() != x.shape()) {
    fail(RILL_ERROR_SHAPE, "the weights have shape ", weights.shape(), ", and x has ", x.shape());
  }
  const auto inexact = [](const Array& given) {
    return convert(given, statistic_type(given.dtype));
  };
  const auto for_each_row = [&](const Array& v) { return y.rank() == 2 ? v(kAll, kNewAxis) : v; };
  Array powers = vander(inexact(x), degree + 1);
  Array values = inexact(y);
  if (weights) {
    const Array factors = inexact(weights);
    powers = powers * factors(kAll, kNewAxis);
    values = values * for_each_row(factors);
  }
  // Columns of one length make the system far better conditioned.
  const Array lengths = vector_norm(powers, 0);
  // As in NumPy, a share that would leave no singular value gives way to the unit roundoff.
  double share = static_cast<double>(x.size()) * epsilon_of(statistic_type(x.dtype));
  if (share >= 1) share = epsilon_of(working_type({}, RILL_FLOAT32)) / 2;
  const Array system = powers / lengths;
  const LeastSquares fit = lstsq(system, values, {}, rtol ? rtol : weak(share),
                                 request.wants(1) ? Request() : skipping({1}));
  Array covariance;
  if (request.wants(4)) {
    covariance = inv(matmul(matrix_transpose(system), system)) / outer(lengths, lengths);
  }
  return {fit.x / for_each_row(lengths), fit.residuals, fit.rank, fit.singular_values, covariance};
}

PolynomialFit polyfit(const Array& x, const Array& y, int64_t degree, const Array& weights) {
  const PolynomialFitInFull fit = polyfit_in_full(x, y, degree, weights, {}, skipping({1, 4}));
  return {fit.coefficients, fit.rank};
}

}  // namespace rill::ops
