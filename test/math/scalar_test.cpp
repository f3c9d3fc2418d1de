#include "common/math/scalar.hpp"

#include <gtest/gtest.h>

#include <cstring>
#include <utility>

#include "reference/compare.hpp"
#include "reference/operations.hpp"

namespace rill::backend::math {
namespace {

using reference::Bytes;
using reference::Numbers;

// Reads a and b and writes the result. Erasing the types keeps the instantiations tiny.
using Step = void (*)(const std::byte* a, const std::byte* b, std::byte* result);

template <class T>
T load(const std::byte* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <int Operation, int Result, class T>
constexpr Step operation_step() {
  if constexpr (kDefined<Operation, T> && kOperationFacts[Operation].arity < 3 &&
                Operation != RILL_OP_multiply_high && !kOperationFacts[Operation].is_special() &&
                !kOperationFacts[Operation].name.starts_with("sample_")) {
    return [](const std::byte* a, const std::byte* b, std::byte* result) {
      const auto value = apply<Operation, Result>(load<T>(a), load<T>(b));
      std::memcpy(result, &value, sizeof value);
    };
  }
  return nullptr;
}

template <class From, class To>
void cast_step(const std::byte* a, const std::byte* /*b*/, std::byte* result) {
  const To value = convert<To>(load<From>(a));
  std::memcpy(result, &value, sizeof value);
}

Numbers run(Step step, rill_dtype from, rill_dtype to, const Bytes& a, const Bytes& b) {
  const size_t from_size = reference::bits_of(from) / 8;
  const size_t to_size = reference::bits_of(to) / 8;
  Bytes results(a.size() / from_size * to_size);
  for (size_t i = 0; i * from_size < a.size(); ++i) {
    step(&a[i * from_size], &b[i * from_size], &results[i * to_size]);
  }
  return reference::decode(to, results);
}

void check_operations(rill_dtype dtype, const std::array<Step, kResults.size()>& steps) {
  const reference::Samples inputs = reference::operation_samples(dtype);
  const Bytes a = reference::encode(dtype, inputs.first);
  const Bytes b = reference::encode(dtype, inputs.second);
  for (size_t i = 0; i < steps.size(); ++i) {
    const OperationFacts& facts = kOperationFacts[kResults[i].operation];
    std::string name(facts.name);
    if (facts.results > 1) name += "_" + std::to_string(kResults[i].result);
    if (steps[i] == nullptr || (facts.rule == TypeRule::kLogical && dtype != RILL_BOOL)) {
      continue;
    }
    if (dtype == RILL_BOOL && facts.rule != TypeRule::kLogical) continue;
    const rill_dtype result = facts.result_type(dtype);
    EXPECT_EQ(reference::operation_faults(name, dtype, result, inputs,
                                          run(steps[i], dtype, result, a, b)),
              "")
        << name << " of " << reference::name_of(dtype);
  }
}

template <class T>
void check_operations(rill_dtype dtype) {
  [&]<size_t... Index>(std::index_sequence<Index...>) {
    check_operations(dtype,
                     {operation_step<kResults[Index].operation, kResults[Index].result, T>()...});
  }
  (std::make_index_sequence<kResults.size()>{});
}

void check_casts(rill_dtype from, rill_dtype first_to, std::initializer_list<Step> steps) {
  const Numbers inputs = reference::cast_samples(from);
  const Bytes bytes = reference::encode(from, inputs);
  for (rill_dtype to = first_to; const Step step : steps) {
    EXPECT_EQ(reference::cast_faults(from, to, inputs, run(step, from, to, bytes, bytes)), "")
        << reference::name_of(from) << " to " << reference::name_of(to);
    ++to;
  }
}

// The types are those of consecutive constants, from `first` on.
template <class... Types>
void check_casts_among(rill_dtype first) {
  rill_dtype from = first;
  const auto check_from = [&]<class From>(From) {
    check_casts(from++, first, {cast_step<From, Types>...});
  };
  (check_from(Types{}), ...);
}

TEST(ScalarMath, IntegersAreExact) {
  check_operations<uint8_t>(RILL_BOOL);
  check_operations<int8_t>(RILL_INT8);
  check_operations<int16_t>(RILL_INT16);
  check_operations<int32_t>(RILL_INT32);
  check_operations<int64_t>(RILL_INT64);
  check_operations<uint8_t>(RILL_UINT8);
  check_operations<uint16_t>(RILL_UINT16);
  check_operations<uint32_t>(RILL_UINT32);
  check_operations<uint64_t>(RILL_UINT64);
}

TEST(ScalarMath, RealsAreWithinTheirBounds) {
  check_operations<float>(RILL_FLOAT32);
  check_operations<double>(RILL_FLOAT64);
}

TEST(ScalarMath, ComplexNumbersAreWithinTheirBounds) {
  check_operations<Complex<float>>(RILL_COMPLEX64);
  check_operations<Complex<double>>(RILL_COMPLEX128);
}

TEST(ScalarMath, CastsRoundOnceAndSaturate) {
  check_casts_among<Bool, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t,
                    Float16, BFloat16, float, double>(RILL_BOOL);
  check_casts_among<Complex<float>, Complex<double>>(RILL_COMPLEX64);
}

TEST(ScalarMath, SmallWholePowersOfComplexNumbersAreExact) {
  const Complex<float> cube = apply<RILL_OP_pow, 0, Complex<float>>({1, 2}, {3, 0});
  EXPECT_EQ(cube.re, -11);
  EXPECT_EQ(cube.im, -2);
}

TEST(ScalarMath, MultiplyHighKeepsTheUpperHalf) {
  EXPECT_EQ(apply<RILL_OP_multiply_high>(UINT64_MAX, UINT64_MAX), UINT64_MAX - 1);
  EXPECT_EQ(apply<RILL_OP_multiply_high>(uint64_t{1} << 63, uint64_t{6}), 3U);
}

// The known answers that Random123 publishes.
TEST(ScalarMath, PhiloxGivesThePublishedWords) {
  const auto philox = [](uint64_t a, uint64_t b, uint64_t c) {
    return apply<RILL_OP_philox>(a, b, c);
  };
  EXPECT_EQ(philox(0, 0, 0), 0xe169c58d6627e8d5);
  EXPECT_EQ(philox(UINT64_MAX, UINT64_MAX, UINT64_MAX), 0x41c83b0e408f276d);
  EXPECT_EQ(philox(0x85a308d3243f6a88, 0x0370734413198a2e, 0x299f31d0a4093822), 0x94fdccebd16cfe09);
}

}  // namespace
}  // namespace rill::backend::math
