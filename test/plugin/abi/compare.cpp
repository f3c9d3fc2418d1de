#include "abi/compare.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace rill::testing {
namespace {

bool parts_agree(double actual, double expected, const Agreement& agreement) {
  if (std::isnan(expected)) return agreement.any_nan && std::isnan(actual);
  if (actual == expected)
    return agreement.any_zero || std::signbit(actual) == std::signbit(expected);
  const auto [relative, floor] = agreement.tolerance;
  return std::isfinite(expected) &&
         std::abs(actual - expected) <= relative * std::max(std::abs(expected), floor);
}

bool elements_agree(const Bytes& actual, const Bytes& expected, int64_t place, rill_dtype dtype,
                    const Agreement& agreement) {
  const int64_t first = place * dtype_bytes(dtype);
  if (std::equal(&actual[first], &actual[first] + dtype_bytes(dtype), &expected[first]))
    return true;
  if (!is_inexact(dtype) || is_unwritten(expected, place, dtype)) return false;
  const Value got = read_element(actual.data(), place, dtype);
  const Value wanted = read_element(expected.data(), place, dtype);
  return parts_agree(got.re, wanted.re, agreement) && parts_agree(got.im, wanted.im, agreement);
}

std::string element_text(const Bytes& bytes, int64_t place, rill_dtype dtype) {
  return to_text(read_element(bytes.data(), place, dtype), dtype) +
         (is_unwritten(bytes, place, dtype) ? " (unwritten)" : "");
}

}  // namespace

bool is_unwritten(const Bytes& bytes, int64_t place, rill_dtype dtype) {
  const auto first = bytes.begin() + place * dtype_bytes(dtype);
  return std::count(first, first + dtype_bytes(dtype), kUnwritten) == dtype_bytes(dtype);
}

Bytes make_array(rill_dtype dtype, int64_t start, int64_t count, const Fill& fill, uint64_t seed) {
  Bytes bytes((start + count + kGuardElements) * dtype_bytes(dtype), kUnwritten);
  if (fill) fill_elements(&bytes[start * dtype_bytes(dtype)], count, dtype, fill, seed);
  return bytes;
}

void require_agreement(const std::string& what, const Bytes& actual, const Bytes& expected,
                       rill_dtype dtype, const Agreement& agreement,
                       const std::function<std::string(int64_t)>& describe_place) {
  if (actual == expected) return;
  const auto count = static_cast<int64_t>(expected.size()) / dtype_bytes(dtype);
  int64_t wrong = 0;
  int64_t first = 0;
  int64_t last = 0;
  for (int64_t place = 0; place < count; ++place) {
    if (elements_agree(actual, expected, place, dtype, agreement)) continue;
    if (wrong++ == 0) first = place;
    last = place;
  }
  if (wrong == 0) return;
  throw std::runtime_error(what + " (" + dtype_name(dtype) + ") at place " + std::to_string(first) +
                           (describe_place ? ", " + describe_place(first) : "") + ": got " +
                           element_text(actual, first, dtype) + ", expected " +
                           element_text(expected, first, dtype) + "; " + std::to_string(wrong) +
                           " wrong, the last at place " + std::to_string(last));
}

}  // namespace rill::testing
