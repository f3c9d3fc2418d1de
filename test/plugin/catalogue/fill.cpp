#include "catalogue/fill.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace rill::testing {
namespace {

// SplitMix64's output function.
uint64_t mix(uint64_t x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

double unit_interval(uint64_t random) { return static_cast<double>(random >> 11) * 0x1p-53; }

}  // namespace

Fill integers(int64_t low, int64_t high) {
  return [low, count = static_cast<uint64_t>(high - low + 1)](int64_t, uint64_t random) {
    const int64_t first = low + static_cast<int64_t>(((random >> 32) * count) >> 32);
    const int64_t second = low + static_cast<int64_t>(((random & 0xffffffff) * count) >> 32);
    return Value{first, static_cast<double>(first), static_cast<double>(second)};
  };
}

Fill reals(double low, double high) {
  return [=](int64_t, uint64_t random) {
    return Value{0, low + (high - low) * unit_interval(random),
                 low + (high - low) * unit_interval(mix(random))};
  };
}

Fill any_size(int range) {
  return [=](int64_t, uint64_t random) {
    const uint64_t more = mix(random);
    const int exponent = static_cast<int>(more % (2 * range + 1)) - range;
    const double number = std::ldexp(2 * unit_interval(random) - 1, exponent);
    return Value{static_cast<int64_t>(random) >> (more >> 63 != 0 ? 0 : more % 64), number,
                 -number / 3};
  };
}

Fill constant(double number) {
  const int64_t integer = std::abs(number) < 0x1p63 ? static_cast<int64_t>(number) : 0;
  return [=](int64_t, uint64_t) { return Value{integer, number}; };
}

Fill sprinkled(Fill usual, Fill rare, uint64_t period) {
  return [usual = std::move(usual), rare = std::move(rare), period](int64_t at, uint64_t random) {
    return (mix(~random) % period == 0 ? rare : usual)(at, random);
  };
}

Fill planted(Fill usual, int64_t position, Fill planted_fill) {
  return [usual = std::move(usual), position, rare = std::move(planted_fill)](
             int64_t at, uint64_t random) { return (at == position ? rare : usual)(at, random); };
}

Fill with_specials(Fill usual, uint64_t period) {
  const auto special = [](int64_t, uint64_t random) {
    constexpr std::array<double, 6> kReals = {NAN, -NAN, 0.0, -0.0, HUGE_VAL, -HUGE_VAL};
    constexpr std::array<int64_t, 6> kIntegers = {0,         -1,        INT64_MIN,
                                                  INT64_MAX, INT32_MIN, INT32_MAX};
    return Value{kIntegers[random % 6], kReals[random % 6]};
  };
  return sprinkled(std::move(usual), special, period);
}

void fill_elements(void* buffer, int64_t count, rill_dtype dtype, const Fill& fill, uint64_t seed) {
  const uint64_t start = mix(seed);
  for (int64_t i = 0; i < count; ++i) write_element(buffer, i, dtype, fill(i, mix(start + i)));
}

}  // namespace rill::testing
