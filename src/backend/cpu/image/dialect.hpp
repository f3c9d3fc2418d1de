// The words of the GPU kernels' dialect, so that the CPU shares their functions for one element or
// one line. Those become the members of a struct.
#pragma once

#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "common/image_work.hpp"

#define RILL_FUNCTION static
#define RILL_GLOBAL
#define RILL_RESTRICT __restrict__
#define RILL_UNROLL _Pragma("GCC unroll 6")
#define RILL_NO_UNROLL
#define UNROLL_BY_8
#define REAL_NAN std::numeric_limits<Real>::quiet_NaN()

namespace rill::backend::image {

using Real = double;
using Index = int64_t;
using std::floor;
using std::fmod;
using std::sqrt;

inline Real real_of(Wide x) { return x; }
inline Real multiply_add(Real a, Real b, Real c) { return a * b + c; }
inline u32 rill_leading_zeros(u32 bits) { return std::countl_zero(bits); }
// One thread joins regions, so the exchange always succeeds.
inline i32 rill_atomic_cas(i32* at, i32 /*expected*/, i32 value) {
  return std::exchange(*at, value);
}

}  // namespace rill::backend::image
