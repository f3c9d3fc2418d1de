#include "ops/linalg/at_hand.hpp"

#include <bit>
#include <cmath>

#include "core/schedule/host_values.hpp"
#include "ops/linalg/stacks.hpp"

namespace rill::ops {
namespace {

std::complex<double> widened_value(rill_dtype dtype, const rill_scalar_bits& bits) {
  if (real_type(dtype) == RILL_FLOAT64) return Scalar(dtype, bits).complex();
  const auto parts = std::bit_cast<std::array<float, 2>>(bits.words[0]);
  return {parts[0], parts[1]};
}

// Whether each element of the diagonal could be read, and passed the test.
template <class Test>
bool all_on_diagonal(const Array& x, const Test& test) {
  constexpr int64_t kMostSide = 256;
  if (x.rank() != 2 || !x.storage || row_count(x) > kMostSide || !allows_host_values(context())) {
    return false;
  }
  const int64_t stride = x.layout.strides[0] + x.layout.strides[1];
  for (int64_t i = 0; i < std::min(row_count(x), column_count(x)); ++i) {
    rill_scalar_bits element;
    if (!try_read_element(x, x.layout.offset + i * stride, element) ||
        !test(widened_value(x.dtype, element))) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<double> known_real(const Array& x) {
  rill_scalar_bits bits{};
  if (!allows_host_values(context()) || !try_read_value(x, bits)) return std::nullopt;
  return widened_value(x.dtype, bits).real();
}

bool is_plainly_sound(const Array& status, const Array& result) {
  const auto is_number = [](std::complex<double> value) {
    return !std::isnan(value.real()) && !std::isnan(value.imag());
  };
  return result.size() > 0 && all_on_diagonal(result, is_number) && known_integer(status) == 0;
}

std::optional<int> sign_of_plain_elimination(const Decomposed& parts, double limit) {
  double reach = 0;
  int sign = 1;
  int64_t step = 0;
  const auto take_pivot = [&](std::complex<double> pivot) {
    rill_scalar_bits row_from_one;
    if (!try_read_element(parts.values, step++, row_from_one)) return false;
    if (Scalar(RILL_INT64, row_from_one).integer() != step) sign = -sign;
    reach += std::abs(std::log(std::abs(pivot)));
    return reach < limit;
  };
  return all_on_diagonal(parts.a, take_pivot) ? std::optional(sign) : std::nullopt;
}

}  // namespace rill::ops
