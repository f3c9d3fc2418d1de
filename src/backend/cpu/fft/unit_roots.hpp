#pragma once

#include <bit>
#include <complex>
#include <cstdint>
#include <numbers>
#include <vector>

#include "cpu/plain_complex.hpp"

namespace rill::backend::cpu {

// The powers of a transform's root of unity, each the product of entries from two small tables.
class UnitRoots {
 public:
  UnitRoots(int64_t order, bool inverse)
      : fine_bits_(static_cast<int>(std::bit_width(static_cast<uint64_t>(order))) / 2) {
    const long double angle = (inverse ? 2 : -2) * std::numbers::pi_v<long double> / order;
    const int64_t step = int64_t{1} << fine_bits_;
    for (int64_t i = 0; i < step; ++i) fine_.emplace_back(std::polar(1.0L, angle * i));
    for (int64_t i = 0; i < order; i += step) coarse_.emplace_back(std::polar(1.0L, angle * i));
  }

  // For an exponent below the order.
  std::complex<double> power(int64_t exponent) const {
    return times(coarse_[exponent >> fine_bits_], fine_[exponent & (fine_.size() - 1)]);
  }

 private:
  int fine_bits_;
  std::vector<std::complex<double>> fine_;
  std::vector<std::complex<double>> coarse_;
};

}  // namespace rill::backend::cpu
