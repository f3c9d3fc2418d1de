// What the iterative solvers multiply by.
#pragma once

#include <functional>
#include <optional>

#include "ops/sparse/structure.hpp"

namespace rill::ops {

using VectorFunction = std::function<Array(const Array&)>;

// A matrix in compressed rows, a dense one in `data` alone, or functions. `name` is the argument's.
struct OperatorParts {
  const char* name;
  int64_t rows, columns;
  Array data, indices, indptr;
  VectorFunction apply, apply_adjoint;
  rill_dtype dtype;
};

class LinearOperator {
 public:
  explicit LinearOperator(OperatorParts parts);

  int64_t rows() const { return parts_.rows; }
  int64_t columns() const { return parts_.columns; }
  rill_dtype dtype() const { return parts_.dtype; }
  // About how many elements a product reads.
  int64_t cost() const { return std::max(rows(), parts_.data.size()); }
  void check_square(int64_t side) const;

  // Converts a matrix once, for products with vectors of that type.
  void prepare(rill_dtype dtype);
  // The results have the vector's type.
  Array operator()(const Array& x) const;
  Array adjoint(const Array& x) const;

 private:
  Array fitted_result(const Array& y, const Array& x, int64_t length) const;

  OperatorParts parts_;
  std::optional<Csr> sparse_;
  mutable std::optional<Csr> sparse_adjoint_;
};

}  // namespace rill::ops
