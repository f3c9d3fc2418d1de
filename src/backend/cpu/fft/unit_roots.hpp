#pragma once

#include <algorithm>
#include <bit>
#include <complex>
#include <cstdint>
#include <numbers>
#include <vector>

#include "cpu/plain_complex.hpp"

namespace rill::backend::cpu {

// The powers of a transform's root of unity, from two small tables. Each is a coarse power plus a
// small correction, so that only the last addition's rounding counts.
class UnitRoots {
 public:
  UnitRoots(int64_t order, bool inverse) : order_(order), inverse_(inverse) {
    const auto bits = static_cast<int>(std::bit_width(static_cast<uint64_t>(order)));
    fine_bits_ = std::clamp(bits - kLeastCoarseBits, 0, bits / 2);
    const int64_t step = int64_t{1} << fine_bits_;
    for (int64_t i = 0; i < step; ++i) fine_.emplace_back(exact(i) - 1.0L);
    for (int64_t i = 0; i < order; i += step) {
      const Exact root = exact(i);
      coarse_.push_back({Complex(root), Complex(root - Exact(Complex(root)))});
    }
  }

  // For an exponent below the order.
  std::complex<double> power(int64_t exponent) const { return power_less(exponent, 0); }
  std::complex<double> power_less_one(int64_t exponent) const { return power_less(exponent, 1); }

 private:
  using Complex = std::complex<double>;
  using Exact = std::complex<long double>;
  struct Coarse {
    Complex rounded;
    Complex rest;
  };
  static constexpr int kLeastCoarseBits = 7;

  // Whole quarter turns are taken out first, which keeps their zeros exact.
  Exact exact(int64_t exponent) const {
    const int64_t quarters = (4 * exponent + order_ / 2) / order_;
    const long double quarter_turn = std::numbers::pi_v<long double> / 2;
    Exact root = std::polar(1.0L, quarter_turn * (4 * exponent - quarters * order_) / order_);
    for (int64_t turn = 0; turn < quarters; ++turn) root = {-root.imag(), root.real()};
    return inverse_ ? root : std::conj(root);
  }

  Complex power_less(int64_t exponent, double amount) const {
    const auto& [rounded, rest] = coarse_[exponent >> fine_bits_];
    return (rounded - amount) + (rest + times(rounded, fine_[exponent & (fine_.size() - 1)]));
  }

  int64_t order_;
  bool inverse_;
  int fine_bits_;
  std::vector<Complex> fine_;  // less one
  std::vector<Coarse> coarse_;
};

}  // namespace rill::backend::cpu
