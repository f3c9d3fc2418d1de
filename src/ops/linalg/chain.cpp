// Products of several matrices, in the cheapest order.
#include <cmath>

#include "ops/linalg/matmul.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

class Chain {
 public:
  // Finds the best cut of each run of matrices from those of the shorter runs.
  explicit Chain(std::vector<Array> matrices)
      : matrices_(std::move(matrices)), plans_(matrices_.size() * matrices_.size()) {
    const auto rows = [&](size_t i) { return static_cast<double>(matrices_[i].shape()[0]); };
    for (size_t last = 1; last < matrices_.size(); ++last) {
      const auto columns = static_cast<double>(matrices_[last].shape()[1]);
      for (size_t first = last; first-- > 0;) {
        Plan& best = plan(first, last) = {.cost = INFINITY};
        for (size_t cut = first; cut < last; ++cut) {
          const double cost = plan(first, cut).cost + plan(cut + 1, last).cost +
                              rows(first) * rows(cut + 1) * columns;
          if (cost < best.cost) best = {cost, cut};
        }
      }
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than the chain is long
  Array product(size_t first, size_t last, rill_dtype dtype) {
    if (first == last) return matrices_[first];
    const size_t cut = plan(first, last).cut;
    return matmul(product(first, cut, dtype), product(cut + 1, last, dtype), dtype);
  }

 private:
  struct Plan {
    double cost = 0;
    size_t cut = 0;
  };
  Plan& plan(size_t first, size_t last) { return plans_[first * matrices_.size() + last]; }

  std::vector<Array> matrices_;
  std::vector<Plan> plans_;
};

}  // namespace

Array multi_dot(std::span<const Array> arrays, const Request& request) {
  if (arrays.size() < 2) fail(RILL_ERROR_ARGUMENT, "arrays has a count of ", arrays.size());
  if (arrays.size() == 2) return dot(arrays[0], arrays[1], request);
  std::vector<Array> matrices(arrays.begin(), arrays.end());
  const bool has_row = arrays.front().rank() == 1;
  const bool has_column = arrays.back().rank() == 1;
  if (has_row) matrices.front() = arrays.front()(kNewAxis);
  if (has_column) matrices.back() = arrays.back()(kAll, kNewAxis);
  for (const Array& x : matrices) {
    if (x.rank() == 2) continue;
    fail({RILL_ERROR_SHAPE, RILL_KIND_NOT_FACTORISABLE}, "one of arrays has shape ", x.shape(),
         ", and a matrix has two axes");
  }
  Array product = Chain(std::move(matrices)).product(0, arrays.size() - 1, request.dtype);
  if (has_column) product = product(kAll, 0);
  return has_row ? product(0) : product;
}

}  // namespace rill::ops
