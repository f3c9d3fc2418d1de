// Distributions of vectors, which lie along one more axis than the shape has.
#include <bit>
#include <cmath>

#include "ops/linalg.hpp"
#include "ops/random.hpp"
#include "ops/random/variates.hpp"
#include "ops/reduce.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

Dims with_last(Dims shape, int64_t length) {
  shape.push_back(length);
  return shape;
}

// Shares each total among the classes along the last axis of `weights`, by halving the classes
// again and again. `split(seed, count, left, right)` draws how many of a count go to the left.
template <class Split>
Array share_out(Draw& draw, const Array& totals, const Array& weights, const Dims& shape,
                const Split& split) {
  const int64_t classes = weights.shape().back();
  const auto width = static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(classes)));
  const Array seeds = Variates(draw, with_last(shape, width)).seed();
  constexpr Slice kLeft{.step = 2};
  constexpr Slice kRight{.start = 1, .step = 2};
  Dims padding = weights.shape();
  padding.back() = width - classes;
  std::vector<Array> sums = {concat(std::array{weights, zeros(weights.dtype, padding)}, -1)};
  while (sums.back().shape().back() > 2) {
    sums.push_back(sums.back()(kEllipsis, kLeft) + sums.back()(kEllipsis, kRight));
  }
  Array counts = totals.broadcast_to(shape)(kEllipsis, kNewAxis);
  for (int64_t parts = 1; parts < width; parts *= 2, sums.pop_back()) {
    const Array left = split(seeds(kEllipsis, Slice{parts, 2 * parts}), counts,
                             sums.back()(kEllipsis, kLeft), sums.back()(kEllipsis, kRight));
    counts = reshape(stack(std::array{left, counts - left}, -1), with_last(shape, 2 * parts));
  }
  return copy_step(counts(kEllipsis, Slice{.stop = classes}));
}

int64_t class_count(const Array& weights, const char* name) {
  if (weights.rank() == 0 || weights.shape().back() == 0) {
    fail(RILL_ERROR_SHAPE, name, " has shape ", weights.shape(), ", which leaves no classes");
  }
  return weights.shape().back();
}

}  // namespace

// Gamma values over their sum. Small shapes would underflow, so each value is taken as
// gamma(alpha + 1) * exp(-exponential / alpha), and the least of those exponents is taken out.
Array random_dirichlet(Draw& generator, const Array& alpha, const Dims& shape) {
  Variates random(generator,
                  with_last(shape, class_count(checked_vector(alpha, "alpha"), "alpha")));
  const Array form = random.parameter(alpha, "alpha", kNonNegative);
  const Array unit = minimum(max(form), 1);
  const Array decay = random.exponential() * (unit / form);
  const Array parts = random.gamma(form + 1) * exp((min(decay, -1, true) - decay) / unit);
  return where(form == 0, 0, parts / sum(parts, -1, true));
}

Array random_multinomial(Draw& generator, const Array& n, const Array& pvals, const Dims& shape) {
  Variates random(generator, with_last(shape, class_count(pvals, "pvals")));
  const Array trials = Variates(generator, shape).count(n, "n");
  const Array leading =
      random.parameter(pvals, "pvals", kProbability)(kEllipsis, Slice{.stop = -1});
  const Array rest = 1 - sum(leading, -1, true);
  random.refuse_any(rest < -1e-12, "pvals before the last add up to more than 1");
  const auto split = [](const Array& seed, const Array& count, const Array& left,
                        const Array& right) {
    return binomial_count(seed, count, left / (left + right), right / (left + right));
  };
  return share_out(generator, trials, concat(std::array{leading, maximum(rest, 0)}, -1), shape,
                   split);
}

Array random_multivariate_hypergeometric(Draw& generator, const Array& colors, const Array& nsample,
                                         const Dims& shape) {
  Variates random(generator,
                  with_last(shape, class_count(checked_vector(colors, "colors"), "colors")));
  const Array sizes = convert(random.count(colors, "colors"), RILL_FLOAT64);
  const Array taken = Variates(generator, shape).count(nsample, "nsample");
  const Array total = sum(sizes);
  random.refuse_any((total < taken) | (total >= 0x1p53),
                    "the sum of colors must be at least nsample, and below 2^53");
  const auto split = [](const Array& seed, const Array& count, const Array& left,
                        const Array& right) {
    return cast_step(sample_hypergeometric(seed, left, right, count), RILL_INT64);
  };
  return share_out(generator, taken, sizes, shape, split);
}

// The symmetric root of the covariance, unlike its other factors, does not depend on the signs and
// the order of the eigenvectors, in which backends differ.
Array random_multivariate_normal(Draw& generator, const Array& mean, const Array& cov,
                                 double tolerance, const Dims& shape) {
  const int64_t length = class_count(checked_vector(mean, "mean"), "mean");
  if (cov.shape() != Dims{length, length}) {
    fail(RILL_ERROR_SHAPE, "cov has shape ", cov.shape(), ", and mean has ", mean.shape());
  }
  Variates random(generator, with_last(shape, length));
  const Array centre = random.parameter(mean, "mean");
  const Array matrix = convert(checked_real(cov, "cov"), RILL_FLOAT64);
  const auto [values, vectors] = eigh(matrix);
  const Array root = matmul(vectors * sqrt(abs(values)), matrix_transpose(vectors));
  if (tolerance < kUnbounded) {
    random.refuse_any(abs(matmul(root, root) - matrix) > tolerance * (1 + abs(matrix)),
                      "cov is not symmetric and positive semidefinite",
                      {RILL_ERROR_LINALG, RILL_KIND_NOT_POSITIVE_DEFINITE});
  }
  return centre + matmul(random.normal(), root);
}

}  // namespace rill::ops
