// The C++ type of each dtype, and tables indexed by dtype.
#pragma once

#include <rill/program.h>

#include <array>
#include <tuple>
#include <utility>

#include "common/math/scalar.hpp"

namespace rill::backend::cpu {

inline constexpr int kDtypeCount = RILL_COMPLEX128 + 1;

// A bool is a uint8_t. The first entry stands for no type.
template <int Dtype>
using Element =
    std::tuple_element_t<Dtype,
                         std::tuple<uint8_t, uint8_t, int8_t, int16_t, int32_t, int64_t, uint8_t,
                                    uint16_t, uint32_t, uint64_t, math::Float16, math::BFloat16,
                                    float, double, math::Complex<float>, math::Complex<double>>>;

// For kernels to which the sign does not matter, so that each width is compiled once.
constexpr rill_dtype without_sign(rill_dtype dtype) {
  return dtype_kind(dtype) == 'i' ? dtype - RILL_INT8 + RILL_UINT8 : dtype;
}

// The array of `make(std::integral_constant<int, i>())` for each i below Count.
template <int Count, class Make>
constexpr auto make_table(Make make) {
  return [make]<int... Index>(std::integer_sequence<int, Index...>) {
    using Entry = decltype(make(std::integral_constant<int, 0>()));
    return std::array<Entry, Count>{make(std::integral_constant<int, Index>())...};
  }
  (std::make_integer_sequence<int, Count>());
}

}  // namespace rill::backend::cpu
