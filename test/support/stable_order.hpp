// The order of Rill's sorts, on the host.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/reference.hpp"

namespace rill::test {

// Which parts are NaN decides first, and then the other parts.
inline bool sorts_before(const Value& a, const Value& b) {
  const int a_nans = 2 * int{std::isnan(a.real())} + int{std::isnan(a.imag())};
  const int b_nans = 2 * int{std::isnan(b.real())} + int{std::isnan(b.imag())};
  if (a_nans != b_nans) return a_nans < b_nans;
  return a.real() < b.real() || (!(b.real() < a.real()) && a.imag() < b.imag());
}

inline std::vector<size_t> stable_order(const Values& line, bool descending = false) {
  std::vector<size_t> order(line.size());
  std::iota(order.begin(), order.end(), 0);
  const Value* const keys = line.data();
  std::stable_sort(order.begin(), order.end(), [&](size_t i, size_t j) {
    return sorts_before(keys[descending ? j : i], keys[descending ? i : j]);
  });
  return order;
}

}  // namespace rill::test
