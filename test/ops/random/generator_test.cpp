// Random numbers against a Philox on the host, and against their distributions.
#include <algorithm>
#include <array>
#include <map>
#include <numbers>
#include <numeric>

#include "support/support.hpp"

namespace rill::test {
namespace {

using Wide = unsigned __int128;
using Block = std::array<uint32_t, 4>;

constexpr uint64_t kSeed = 0x0123456789abcdef;
constexpr int64_t kSamples = 1 << 16;

Block host_philox(Block x, std::array<uint32_t, 2> key) {
  for (int round = 0; round < 10; ++round, key[0] += 0x9e3779b9, key[1] += 0xbb67ae85) {
    const uint64_t p = uint64_t{0xd2511f53} * x[0];
    const uint64_t q = uint64_t{0xcd9e8d57} * x[2];
    x = {static_cast<uint32_t>(q >> 32) ^ x[1] ^ key[0], static_cast<uint32_t>(q),
         static_cast<uint32_t>(p >> 32) ^ x[3] ^ key[1], static_cast<uint32_t>(p)};
  }
  return x;
}

uint64_t host_word(uint64_t element, uint64_t draw, bool is_second = false) {
  const auto low = [](uint64_t x) { return static_cast<uint32_t>(x); };
  const uint32_t upper = low(element >> 32) | (is_second ? 1U << 31 : 0);
  const Block block = host_philox({low(element), upper, low(draw), low(draw >> 32)},
                                  {low(kSeed), low(kSeed >> 32)});
  return uint64_t{block[1]} << 32 | block[0];
}

Real host_fraction(uint64_t word, int bits) {
  return std::ldexp(static_cast<Real>(word >> (64 - bits)), -bits);
}

Reference each_element(DType dtype, const Shape& shape, FunctionRef<Value(uint64_t)> value) {
  return map(iota(kUint64, shape), dtype,
             [&](Value i) { return value(static_cast<uint64_t>(i.real())); });
}

// Kolmogorov's statistic. A right sample passes 1.95 once in a thousand.
double distance_from(const Array& sample, FunctionRef<double(double)> distribution) {
  const std::vector<double> sorted = to_vector<double>(sort(sample));
  const auto count = static_cast<double>(sorted.size());
  double widest = 0;
  for (size_t i = 0; i < sorted.size(); ++i) {
    widest = std::max(widest,
                      std::abs(distribution(sorted[i]) - (static_cast<double>(i) + 0.5) / count));
  }
  return widest * std::sqrt(count);
}

double distance_from_normal(const Array& sample) {
  return distance_from(sample, [](double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; });
}

}  // namespace

// The known answers that the authors of Philox publish with Random123.
RILL_TEST(Generator, GivesThePublishedBlocks) {
  EXPECT_EQ(host_philox({}, {}), (Block{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
  EXPECT_EQ(host_philox({0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344}, {0xa4093822, 0x299f31d0}),
            (Block{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}));
  expect_values(Generator(0).integers({}, kUint64, 0, UINT64_MAX, true),
                {static_cast<Real>(0xe169c58d6627e8d5)});
}

RILL_TEST(Generator, UniformValuesAreExactlyThoseOfTheHost) {
  const Generator generator(kSeed);
  uint64_t draw = 0xffffffff;
  generator.set_state({kSeed, draw});
  for (const Shape& shape : {Shape{0}, Shape{}, Shape{3, 343}}) {
    for (const auto& [dtype, digits] : {std::pair{kFloat32, 24}, {kFloat64, 53}}) {
      expect_equal(generator.uniform(shape, dtype),
                   each_element(dtype, shape, [&, bits = digits](uint64_t i) {
                     return host_fraction(host_word(i, draw), bits);
                   }));
      ++draw;
    }
  }
  expect_equal(generator.uniform({99}, kFloat32, -3, 4),
               each_element(kFloat32, {99}, [&](uint64_t i) {
                 return -3.0F + 7.0F * static_cast<float>(host_fraction(host_word(i, draw), 24));
               }));
  EXPECT_EQ(generator.state().counter, draw + 1);
  EXPECT_EQ(generator.state().seed, kSeed);
}

RILL_TEST(Generator, UniformValuesStayBelowHigh) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  for (const DType dtype : {kFloat16, kBfloat16, kFloat32, kFloat64}) {
    SCOPED_TRACE(dtype_name(dtype));
    const Array x = Generator(1).uniform({kSamples}, dtype);
    EXPECT_LT(item<double>(max(x)), 1);
    EXPECT_GE(item<double>(min(x)), 0);
  }
  const Array low = array_of(kFloat32, {0x1p23, -1});
  const Array x = Generator(1).uniform({999, 2}, kFloat32, low, low + 1);
  expect_values(all(logical_and(x >= low, x < low + 1)), {1});
}

RILL_TEST(Generator, IntegersAreExactlyThoseOfTheHost) {
  const auto expect_integers = [](DType dtype, auto low, auto high) {
    SCOPED_TRACE(dtype_name(dtype));
    const Wide count = static_cast<Wide>(high) - static_cast<Wide>(low) + 1;
    expect_equal(Generator(kSeed).integers({1025}, dtype, low, high, true),
                 each_element(dtype, {1025}, [&](uint64_t i) {
                   const Wide steps =
                       (count * host_word(i, 0) + (count * host_word(i, 0, true) >> 64)) >> 64;
                   return static_cast<Real>(steps) + static_cast<Real>(low);
                 }));
  };
  expect_integers(kUint64, uint64_t{5}, uint64_t{3} << 62);
  expect_integers(kInt64, INT64_MIN, INT64_MAX);
  expect_integers(kInt8, -128, 99);
  if (!thorough()) return;
  expect_integers(kBool, 0, 1);
  expect_integers(kUint32, 7, 7);
  expect_integers(kInt32, -8, 7);
  expect_equal(max(Generator(1).integers({9999}, kUint8, 250, 256)), {kUint8, {}, {255}});
}

// With 64 random bits, multiples of 3 would be half of these.
RILL_TEST(Generator, IntegersOfAWideRangeAreUnbiased) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  const Array x = Generator(2).integers({kSamples}, kUint64, 0, uint64_t{3} << 62);
  EXPECT_NEAR(item<double>(mean(x % 3 == 0)), 1.0 / 3, 4 * std::sqrt(2.0 / 9 / kSamples));
  EXPECT_LT(distance_from(x, [](double v) { return v / 0x3p62; }), 1.95);
}

RILL_TEST(Generator, NormalValuesAreNearThoseOfTheHost) {
  expect_near(Generator(kSeed).normal({999}, kFloat64, 10, 2),
              each_element(kFloat64, {999},
                           [](uint64_t i) {
                             const Real radius = std::sqrt(
                                 -2 * std::log(host_fraction(host_word(i, 0), 53) + 0x1p-53L));
                             return 10 + 2 * radius *
                                             std::cos(2 * std::numbers::pi_v<Real> *
                                                      host_fraction(host_word(i, 0, true), 53));
                           }),
              {.absolute = 1e-13});
}

RILL_TEST(Generator, SamplesFollowTheirDistributions) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  const Generator generator(3);
  const double noise = 4 / std::sqrt(kSamples);
  for (const DType dtype : {kFloat32, kFloat64}) {
    SCOPED_TRACE(dtype_name(dtype));
    EXPECT_LT(distance_from(generator.uniform({kSamples}, dtype), [](double u) { return u; }),
              1.95);
    const Array z = generator.normal({kSamples}, dtype);
    EXPECT_LT(distance_from_normal(z), 1.95);
    EXPECT_NEAR(item<double>(mean(z * z)), 1, noise * std::numbers::sqrt2);
    EXPECT_NEAR(item<double>(mean(z[Slice(1, {})] * z[Slice(0, -1)])), 0, noise);
    EXPECT_NEAR(item<double>(mean(z * generator.normal({kSamples}, dtype))), 0, noise);
  }
  const Array w = generator.normal({kSamples}, kComplex64) * std::numbers::sqrt2;
  EXPECT_LT(distance_from_normal(real(w)), 1.95);
  EXPECT_LT(distance_from_normal(imag(w)), 1.95);
  EXPECT_NEAR(item<double>(mean(real(w) * imag(w))), 0, noise);
}

RILL_TEST(Generator, PermutationsSortTheHostsWordsAndAreEvenlySpread) {
  std::vector<int64_t> order(1025);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [](int64_t i, int64_t j) { return host_word(i, 0) < host_word(j, 0); });
  const Generator generator(kSeed);
  EXPECT_EQ(to_vector<int64_t>(generator.permutation(1025)), order);
  expect_equal(generator.permutation(0), {kInt64, {0}});
  if (!thorough()) return;
  std::map<std::vector<int64_t>, int> counts;
  for (int i = 0; i < 1200; ++i) ++counts[to_vector<int64_t>(generator.permutation(3))];
  EXPECT_EQ(counts.size(), 6U);
  for (const auto& [permutation, count] : counts) EXPECT_NEAR(count, 200, 52);
}

RILL_TEST(Generator, CountersAreReservedAtTheCallAndDrawsFuse) {
  const Generator generator(4);
  const Array first = generator.uniform({99}, kFloat32);
  const Array second = generator.uniform({99}, kFloat32);
  generator.set_state({4, 1});
  expect_equal(second, download(generator.uniform({99}, kFloat32)));
  expect_equal(first, download(Generator(4).uniform({99}, kFloat32)));
  const Meter meter;
  const Array inside = count_nonzero(square(generator.uniform({1 << 20}, kFloat32)) +
                                         square(generator.uniform({1 << 20}, kFloat32)) <
                                     1);
  EXPECT_NEAR(item<double>(inside) / (1 << 18), std::numbers::pi, 0.007);
  expect_count_at_most(meter.peak_bytes(), 1 << 19);
}

RILL_TEST(Generator, BadInputIsRefusedAndTakesNoCounter) {
  const Generator generator(5);
  EXPECT_ERROR(generator.uniform({2}, kInt32), RILL_ERROR_TYPE, "rill_random_uniform", "int32");
  EXPECT_ERROR(generator.uniform({-1}), RILL_ERROR_SHAPE, "-1");
  EXPECT_ERROR(generator.uniform({2}, kFloat32, 3, 2), RILL_ERROR_ARGUMENT, "low is 3",
               "high is 2");
  EXPECT_ERROR(generator.uniform({2}, kFloat32, -3e38, 3e38), RILL_ERROR_ARGUMENT, "float32");
  EXPECT_ERROR(generator.uniform({2}, kFloat32, zeros({3})), RILL_ERROR_SHAPE, "low", "(3,)");
  EXPECT_ERROR(generator.normal({2}, kFloat32, 0, -1), RILL_ERROR_ARGUMENT, "deviation", "-1");
  EXPECT_ERROR(generator.normal({2}, kFloat32, 0, 1, {.out = zeros({3})}), RILL_ERROR_SHAPE);
  EXPECT_ERROR(generator.integers({2}, kInt32, 4, 4), RILL_ERROR_ARGUMENT, "low is 4");
  EXPECT_ERROR(generator.integers({2}, kUint8, 0, 257), RILL_ERROR_OVERFLOW, "257", "uint8");
  EXPECT_ERROR(generator.integers({2}, kInt32, 0, 2.5), RILL_ERROR_TYPE, "high", "2.5");
  EXPECT_ERROR(generator.permutation(-1), RILL_ERROR_ARGUMENT, "-1");
  EXPECT_EQ(generator.state().counter, 0U);
  expect_status(rill_generator_set_state(zeros({1}).handle(), 0, 0), RILL_ERROR_HANDLE,
                {"not a generator"});
}

}  // namespace rill::test
