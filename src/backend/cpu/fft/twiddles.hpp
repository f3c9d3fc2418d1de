#pragma once

#include <complex>
#include <cstdint>

#include "cpu/fft/kernels.hpp"
#include "cpu/fft/unit_roots.hpp"

namespace rill::backend::cpu {

// `groups` groups of `length` vectors. Lane l of a group's ith vector has the root to the power
// first(group, i) + l step(i).
template <class Real, class First, class Step>
Twiddles<Real> make_twiddles(int64_t order, bool inverse, int64_t groups, int64_t length,
                             const First& first, const Step& step) {
  constexpr int64_t kLongestShortTable = 16384;
  const int64_t lanes = fft_kernels<Real>().lanes;
  const bool is_short = order <= kLongestShortTable;
  const int64_t vectors = is_short ? groups * length : length;
  const UnitRoots roots(order, inverse);
  Twiddles<Real> twiddles;
  twiddles.lanes.resize(ceil_divide(vectors * lanes * sizeof(std::complex<Real>), kAlignment));
  auto* parts = reinterpret_cast<Real*>(twiddles.lanes.data());
  for (int64_t vector = 0; vector < vectors; ++vector, parts += 2 * lanes) {
    const int64_t i = vector % length;
    const int64_t start = is_short ? first(vector / length, i) : 0;
    for (int64_t lane = 0; lane < lanes; ++lane) {
      const int64_t exponent = (start + lane * step(i)) % order;
      const auto root = is_short ? roots.power(exponent) : roots.power_less_one(exponent);
      parts[lane] = static_cast<Real>(root.real());
      parts[lanes + lane] = static_cast<Real>(root.imag());
    }
  }
  if (is_short) return twiddles;
  twiddles.firsts.reserve(groups * length);
  for (int64_t group = 0; group < groups; ++group) {
    for (int64_t i = 0; i < length; ++i) twiddles.firsts.emplace_back(roots.power(first(group, i)));
  }
  return twiddles;
}

}  // namespace rill::backend::cpu
