#include <random>

#include "support/support.hpp"

namespace rill::test {
namespace {

// A map t -> a t + b on 32-bit integers, with a in the upper half. Composing is not commutative.
template <class Word>
Word composed(const Word& first, const Word& second) {
  const Word factor = second >> 32;
  return ((first >> 32) * factor << 32) | ((first * factor + second) & 0xffffffffU);
}

Array same(const Array& x) { return x; }
Array rightmost(const Array& /*left*/, const Array& right) { return right; }
Array plus(const Array& a, const Array& b) { return a + b; }

}  // namespace

RILL_TEST(TransformReduce, FusesWithABuiltInCombiner) {
  const Array x = upload(iota(kFloat32, {3, 4}));
  const Array weights = array_of(kFloat32, {1, 0, 2, -1});
  int calls = 0;
  const Meter meter;
  const Array total = transform_reduce(
      std::tie(x, weights), [&](const Array& a, const Array& b) { return ++calls, a * b; },
      [&](const Array& a, const Array& b) { return ++calls, b + a; }, scalar(100));
  expect_equal(total, {kFloat32, {}, {127}});
  expect_count(meter.kernels(), 1);
  EXPECT_EQ(calls, 2);
  const auto larger = [](const Array& a, const Array& b) { return maximum(a, b); };
  expect_values(transform_reduce(std::tie(x), same, larger), {11});
  const auto is_small = [](const Array& a) { return a < 11; };
  expect_equal(transform_reduce(std::tie(x), is_small, std::bit_and<>()), {kBool, {}, {0}});
}

RILL_TEST(TransformReduce, KeepsTheOrder) {
  std::mt19937_64 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): repeatable
  const uint64_t initial = (uint64_t{3} << 32) + 5;
  std::vector<size_t> lengths = {70001};
  if (thorough()) lengths.insert(lengths.end(), {1, 2, 7, 8, 33, 257, 4096, 4097});
  for (const size_t length : lengths) {
    std::vector<uint64_t> maps(length);
    for (uint64_t& map : maps) map = random();
    uint64_t wanted = initial;
    for (const uint64_t map : maps) wanted = composed(wanted, map | uint64_t{1} << 32);
    const auto with_odd_factor = [](const Array& map) { return map | uint64_t{1} << 32; };
    const Array got = transform_reduce(std::tuple(from_vector(maps)), with_odd_factor,
                                       composed<Array>, scalar(initial));
    EXPECT_EQ(to_vector<uint64_t>(got), std::vector{wanted}) << length;
  }
}

RILL_TEST(TransformReduce, DoesSeveralLevelsInAKernel) {
  const Array x = upload(iota(kInt32, {4096}));
  const auto either = [](const Array& a, const Array& b) { return a | b; };
  const Meter meter;
  expect_values(transform_reduce(
                    std::tie(x), [](const Array& a) { return a * 2; }, either),
                {8190});
  expect_count(meter.kernels(), 4);
}

RILL_TEST(TransformReduce, WalksViewsInRowMajorOrder) {
  const Array x = upload(iota(kInt32, {5, 4}));
  const auto first_nonzero = [](const Array& a, const Array& b) { return where(a != 0, a, b); };
  expect_values(transform_reduce(std::tuple(permute_dims(x, {1, 0})), same, first_nonzero), {4});
  if (!thorough()) return;
  expect_values(transform_reduce(std::tuple(x[{kAll, 1}]), same, rightmost), {17});
  expect_values(transform_reduce(std::tuple(flip(x + 1)), same, rightmost), {1});
  const auto seven = [](const Array& /*a*/) { return scalar(7); };
  expect_values(transform_reduce(std::tie(x), seven, plus), {140});
  expect_values(transform_reduce(std::tie(x), seven, first_nonzero), {7});
}

RILL_TEST(TransformReduce, UsesOtherArraysAndPartsOfComplexValues) {
  const Array x = array_of(kInt64, {2, 0, 1});
  const Array table = array_of(kInt64, {10, 20, 30});
  const auto look_up = [&](const Array& a) { return take(table, a) * sum(table); };
  expect_values(transform_reduce(std::tie(x), look_up, plus), {3600});
  const Array z = array_of(kComplex64, {Value(1, 2), Value(3, 4)});
  expect_values(transform_reduce(
                    std::tie(z), [](const Array& a) { return imag(a); }, plus),
                {6});
}

RILL_TEST(TransformReduce, TakesAnEmptyInputATypeAndACapture) {
  const Array none = zeros({0, 3}, kInt8);
  expect_equal(transform_reduce(std::tie(none), same, plus, scalar(5)), {kInt8, {}, {5}});
  EXPECT_ERROR(transform_reduce(std::tie(none), same, plus), RILL_ERROR_SHAPE, "initial");
  const Array x = array_of(kInt8, {100, 100, 100});
  expect_equal(transform_reduce(std::tie(x), same, plus, {}, {.dtype = kInt32}),
               {kInt32, {}, {300}});
  Array last;
  const Graph graph = capture([&] { last = transform_reduce(std::tie(x), same, rightmost); });
  x[2] = 9;
  graph.replay();
  expect_values(last, {9});
}

RILL_TEST(TransformReduce, RefusesFunctionsThatAreNotElementwise) {
  const Array x = array_of(kInt32, {1, 2});
  const auto run = [&](auto transform) { transform_reduce(std::tie(x), transform, plus); };
  EXPECT_ERROR(run([](const Array& a) { return download(a), a; }), RILL_ERROR_ARGUMENT, "symbolic");
  EXPECT_ERROR(run([&](const Array& a) { return assign(x, a + 1), a; }), RILL_ERROR_ARGUMENT,
               "symbolic");
  EXPECT_ERROR(run([&](const Array& a) { return a + x; }), RILL_ERROR_SHAPE, "transform", "(2,)");
  EXPECT_ERROR(run([&](const Array& a) { return sum(a + x); }), RILL_ERROR_SHAPE,
               "element by element");
  EXPECT_ERROR(run([](const Array& /*a*/) { return Array(); }), RILL_ERROR_HANDLE,
               "result of transform");
  Array kept;
  run([&](const Array& a) { return kept = a + 1; });
  synchronize();
  EXPECT_ERROR(eval(kept), RILL_ERROR_ARGUMENT, "symbolic");
  EXPECT_ERROR(run([&](const Array& a) { return a + kept; }), RILL_ERROR_ARGUMENT, "another call");
  EXPECT_ERROR(transform_reduce(std::tie(x), same, std::divides<>()), RILL_ERROR_TYPE, "combine");
  EXPECT_ERROR(transform_reduce(std::tie(x), same, plus, x), RILL_ERROR_SHAPE, "initial");
  expect_values(x, {1, 2});
}

}  // namespace rill::test
