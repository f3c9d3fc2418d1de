// The pairs of points that distances are wanted for, and the ways to total a term over each.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

struct Pairs {
  // Totals by a measure of rill/primitives/pairwise.h, in the shape of the result.
  Array measured(int measure, const Request& request = {}) const;
  // The points of a and of b, with axes that broadcast to one row for each pair.
  Array left() const;
  Array right() const;
  // The weighted sum of each such row.
  Array total(const Array& terms) const;
  // A matrix with a value for each pair, in the shape of the result.
  Array shaped(const Array& matrix) const;

  Pairs with(Array new_a, Array new_b) const {
    return {std::move(new_a), std::move(new_b), weights, is_condensed};
  }
  template <class Change>
  Pairs changed(const Change& change) const {
    const Array new_a = change(a);
    return with(new_a, is_condensed ? new_a : change(b));
  }
  int64_t depth() const { return a.shape()[1]; }

  Array a, b;     // float64, with a row for each point
  Array weights;  // one for each coordinate, or none
  // b is a, and the result is what lies above the diagonal.
  bool is_condensed = false;
};

// n (n - 1) / 2, or an error if no array is that long.
int64_t condensed_length(int64_t n);
// What lies above the diagonal of a square matrix, row by row.
Array condensed(const Array& matrix);
// The symmetric matrix of that side, with zeros on its diagonal.
Array uncondensed(const Array& vector, int64_t n);

}  // namespace rill::ops
