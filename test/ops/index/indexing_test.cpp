// take, put, scatter_add and the subset reductions.
#include "support/variants.hpp"

namespace rill::test {
namespace {

int64_t wrapped(Value index, int64_t length) { return (as_index(index) + length) % length; }

Reference random_indices(const Shape& shape, int64_t length) {
  return random_values(kInt32, shape, 2, -length, length - 1);
}

}  // namespace

RILL_TEST(Cases, NarrowAndNegativeIndices) {
  expect_values(take(counting({256}), array_of(kUint8, {200})), {200});
  expect_values(take(integers({4, 5, 6}), integers({-1})), {6});
}

RILL_TEST(Take, FromEveryTypeAndLayout) {
  const Reference indices = random_indices({2, 3}, 5);
  for_each_variant({3, 5, 4}, "biufc", [&](const Input& x) {
    expect_equal(take(x.array, upload(indices), -2),
                 generate(x.values.dtype, {3, 2, 3, 4}, [&](const Shape& i) {
                   return x.values.at({i[0], wrapped(indices.at({i[1], i[2]}), 5), i[3]});
                 }));
    expect_equal(take_along_axis(x.array, reshape(upload(indices), {6, 1, 1}) % 3, 0),
                 generate(x.values.dtype, {6, 5, 4}, [&](const Shape& i) {
                   return x.values.at({(as_index(indices.values[i[0]]) + 6) % 3, i[1], i[2]});
                 }));
  });
}

RILL_TEST(Take, ModesWithEveryIndexType) {
  const Array x = integers({4, 5, 6});
  for (const DType dtype : types_to_try({kInt64}, "iu")) {
    const Array indices = array_of(dtype, {1, 4, highest_of(dtype), lowest_of(dtype)});
    const auto wrap = [](Real index) { return 4 + std::fmod(std::fmod(index, 3) + 3, 3); };
    expect_values(take(x, indices, 0, IndexMode::kWrap),
                  {5, 5, wrap(highest_of(dtype)), wrap(lowest_of(dtype))});
    expect_values(take(x, indices, 0, IndexMode::kClip), {5, 6, 6, 4});
  }
  expect_equal(take(x, -4, 0, IndexMode::kWrap), {kInt64, {}, {6}});
}

RILL_TEST(Take, SeesTheSourceAsItWasAtTheCall) {
  const Array x = integers({4, 5, 6});
  const Array indices = integers({2, 0});
  const Array taken = take(x, indices);
  fill(x, 0);
  fill(indices, 0);
  expect_values(taken, {6, 4});
}

RILL_TEST(Take, AnIndexOutOfRangeIsReportedWithItsValue) {
  const Array x = integers({4, 5, 6});
  EXPECT_ERROR(download(take(x, integers({0, 17}) + 0)), RILL_ERROR_INDEX, "17", "length 3");
  EXPECT_ERROR(download(take(x, integers({-4, 0}) + 0)), RILL_ERROR_INDEX, "-4");
  EXPECT_ERROR(download(take(x, array_of(kUint64, {0, highest_of(kUint64)}))), RILL_ERROR_INDEX,
               "18446744073709551615");
  EXPECT_ERROR(take(x, UINT64_MAX), RILL_ERROR_INDEX, "18446744073709551615");
  EXPECT_ERROR(take(empty({0}), integers({0})), RILL_ERROR_INDEX, "length 0");
  EXPECT_ERROR(take(empty({3, 0}), integers({0, 5}), 0), RILL_ERROR_INDEX, "5");

  const Array out = integers({7, 8});
  EXPECT_ERROR(take(x, integers({1, 3}) + 0, 0, IndexMode::kRaise, {.out = out}), RILL_ERROR_INDEX,
               "3");
  expect_values(out, {7, 8});
  expect_values(take(x, integers({2, 1})), {6, 5});
}

RILL_TEST(Take, AFaultShowsInEveryPartOfItsResult) {
  const Array taken = take(integers({4, 5, 6}), integers({1, 9}) + 0);
  EXPECT_ERROR(download(taken[0]), RILL_ERROR_INDEX, "9");
}

RILL_TEST(Take, AFaultSparesArraysThatOnlyShareItsKernel) {
  const Array x = integers({4, 5, 6});
  const Array y = integers({1, 1, 1});
  const Array costly = x * y + x;
  const Array sibling = x - y;
  const Array bad = costly + take(x, integers({0, 9, 1}) + 0);
  EXPECT_ERROR(synchronize(), RILL_ERROR_INDEX, "9");
  EXPECT_ERROR(download(bad), RILL_ERROR_INDEX, "9");
  expect_values(costly, {8, 10, 12});
  expect_values(sibling, {3, 4, 5});
}

RILL_TEST(Take, AFaultFollowsWhatIsComputedFromIt) {
  SKIP_UNLESS_THOROUGH();
  const Array bad = take(integers({4, 5, 6}), integers({0, 17}) + 0);
  const Array target = integers({7, 8});
  EXPECT_ERROR(download(sum(bad)), RILL_ERROR_INDEX, "17");
  EXPECT_ERROR(download(concat({bad, target})), RILL_ERROR_INDEX, "17");
  EXPECT_ERROR(download(sort(bad)), RILL_ERROR_INDEX, "17");
  EXPECT_ERROR(nonzero(bad), RILL_ERROR_INDEX, "17");
  EXPECT_ERROR(put(target, integers({1, 0}), bad), RILL_ERROR_INDEX, "17");
  expect_values(target, {7, 8});
}

RILL_TEST(Take, BadInputIsRefused) {
  const Array x = counting({2, 3});
  EXPECT_ERROR(take(x, 0, 2), RILL_ERROR_AXIS, "rill_take", "2");
  EXPECT_ERROR(take(x, 0.5), RILL_ERROR_TYPE, "indices", "float64");
  EXPECT_ERROR(take(x, 0, 0, IndexMode{3}), RILL_ERROR_ARGUMENT, "mode", "3");
  EXPECT_ERROR(take_along_axis(x, counting({2})), RILL_ERROR_SHAPE, "indices", "(2, 3)");
  EXPECT_ERROR(take_along_axis(x, counting({3, 1})), RILL_ERROR_SHAPE, "(3, 1)", "(2, 3)");
  EXPECT_ERROR(put(broadcast_to(x, {2, 2, 3}), 0, 1), RILL_ERROR_ARGUMENT, "destination");
  EXPECT_ERROR(put(x, 0, empty({0})), RILL_ERROR_SHAPE, "values");
  EXPECT_ERROR(scatter_add(x, 0, counting({2})), RILL_ERROR_SHAPE, "values", "(2");
  EXPECT_ERROR(scatter_add(x, 0, 0.5), RILL_ERROR_TYPE, "int64", "float64");
  EXPECT_ERROR(subset_min(integers({}), x), RILL_ERROR_SHAPE, "subset");
  EXPECT_ERROR(subset_max(x, empty({6}, kComplex64)), RILL_ERROR_TYPE, "complex64");
  EXPECT_ERROR(subset_dot(x, x, counting({6})), RILL_ERROR_SHAPE, "(2, 3)", "(6");
}

// A short destination is settled by a table of its places, and a long one by sorting.
RILL_TEST(Put, TheLastOfRepeatedIndicesWins) {
  for (const auto& [length, count] : {std::pair{100, 70000}, std::pair{100000, 1100}}) {
    const Reference indices = random_values(kInt64, {count}, 2, -50, 49);
    Reference wanted = iota(kInt64, {length});
    const Array x = upload(wanted);
    for (int i = 0; i < count; ++i) wanted.values[wrapped(indices.values[i], length)] = i;
    put(x, upload(indices), counting({count}));
    expect_equal(x, wanted);
  }
}

RILL_TEST(Put, CountsRowMajorInAnyViewAndRepeatsTheValues) {
  SKIP_UNLESS_THOROUGH();
  for (const DType dtype : kAllTypes) {
    const Array x = zeros({3, 2}, dtype);
    put(matrix_transpose(x), integers({1, 9, 2, 5, -2}), integers({1, 0}), IndexMode::kWrap);
    expect_values(x, {0, 0, 1, 1, 1, 0});
  }
}

RILL_TEST(Put, IndicesAndValuesMayOverlapTheDestination) {
  SKIP_UNLESS_THOROUGH();
  const Array x = integers({2, 0, 3, 1});
  put(x, x, flip(x));
  expect_values(x, {3, 2, 1, 0});
  scatter_add(x, x, x);
  expect_values(x, {3, 3, 3, 3});
}

RILL_TEST(Put, AlongAnAxis) {
  const Array x = counting({2, 3});
  put_along_axis(x, upload({kInt64, {2, 2}, {2, -1, 0, 1}}), integers({7, 8}), -1);
  expect_values(x, {0, 1, 8, 7, 8, 5});
}

RILL_TEST(Put, AnIndexOutOfRangeWritesNothing) {
  for (const DType dtype : types_to_try({kInt64}, "if")) {
    const Array x = array_of(dtype, {1, 2, 3});
    const Array indices = integers({1, 41}) + 0;
    const Array values = array_of(dtype, {7, 8});
    EXPECT_ERROR(put(x, indices, 9), RILL_ERROR_INDEX, "rill_put", "41");
    EXPECT_ERROR(put(x, indices, values), RILL_ERROR_INDEX, "41");
    EXPECT_ERROR(put(x, array_of(kUint64, {1, 0x1p63}), 9), RILL_ERROR_INDEX,
                 "9223372036854775808");
    EXPECT_ERROR(scatter_add(x, indices, values), RILL_ERROR_INDEX, "41");
    EXPECT_ERROR(set_item(x, {indices}, values), RILL_ERROR_INDEX, "41");
    if (thorough()) {
      EXPECT_ERROR(put_along_axis(x, indices, values, -1), RILL_ERROR_INDEX, "41");
    }
    expect_values(x, {1, 2, 3});
  }
}

RILL_TEST(ScatterAdd, AddsOncePerIndexInEveryType) {
  const Reference indices = random_indices({40}, 5);
  for_each_variant({2, 40, 3}, "biufc", [&](const Input& terms) {
    Reference wanted = iota(terms.values.dtype, {2, 5, 3});
    const Array x = make_input(wanted, Layout::kStrided).array;
    for (int64_t i = 0; i < terms.values.size(); ++i) {
      const Shape at = unravel(i, terms.values.shape);
      wanted.values[(at[0] * 5 + wrapped(indices.values[at[1]], 5)) * 3 + at[2]] +=
          terms.values.values[i];
    }
    scatter_add(x, upload(indices), terms.array, 1);
    expect_equal(x, wanted);
  });
}

RILL_TEST(ScatterAdd, FloatSumsAreAccurateAndRepeatable) {
  const Reference indices = random_indices({65537}, 3);
  const Reference terms = random_values(kFloat32, {65537}, 1, 0, 1);
  Reference wanted{kFloat32, {3}, Values(3)};
  for (int64_t i = 0; i < terms.size(); ++i) {
    wanted.values[wrapped(indices.values[i], 3)] += terms.values[i];
  }
  const auto totals = [&] {
    Array x = array_of(kFloat32, {0, 0, 0});
    scatter_add(x, upload(indices), upload(terms));
    return x;
  };
  expect_near(totals(), wanted, {.relative = 8 * epsilon_of(kFloat32)});
  expect_identical(totals(), download(totals()));
}

RILL_TEST(Subset, ReducesEveryTypeAndLayout) {
  const Reference subset = random_indices({12}, 35);
  for_each_variant({5, 7}, "biuf", [&](const Input& a) {
    Real total = 0;
    Real squares = 0;
    Real least = kInf;
    Real most = -kInf;
    for (const Value index : subset.values) {
      const Real value = a.values.values[wrapped(index, 35)].real();
      total += value;
      squares += value * value;
      least = std::min(least, value);
      most = std::max(most, value);
    }
    expect_equal(subset_sum(upload(subset), a.array), {sum(a.array).dtype(), {}, {total}});
    expect_values(subset_dot(upload(subset), a.array, a.array), {squares});
    expect_equal(subset_min(upload(subset), a.array), {a.values.dtype, {}, {least}});
    if (thorough()) expect_values(subset_max(upload(subset), a.array), {most});
  });
}

RILL_TEST(Subset, IsOneKernelWithNoGatheredTemporary) {
  for (const int64_t length : lengths_to_try()) {
    const Array subset = upload(iota(kInt32, {length}));
    const Array a = upload({kFloat32, {length + 1}, Values(length + 1, 2)});
    const Meter meter;
    const Array total = subset_sum(subset, a);
    eval(total);
    expect_count(meter.kernels(), 1);
    if (length > 1 << 16) expect_count_at_most(meter.peak_bytes(), length);
    expect_values(total, {2.0L * length});
  }
  EXPECT_ERROR(download(subset_sum(integers({0, 9}), counting({3}))), RILL_ERROR_INDEX, "9");
}

RILL_TEST(MulAdd, IsOneKernelAndKeepsScalarsWeak) {
  const Array x = array_of(kFloat32, {1, 2, 3});
  const Array y = array_of(kFloat32, {10, 20, 30});
  const Meter meter;
  mul_add(2, x, 0.5, y, {.out = y});
  expect_count(meter.kernels(), 1);
  expect_values(y, {7, 14, 21});
  expect_equal(mul_add(2, 1.5, x, x), {kFloat32, {3}, {4, 7, 12}});
  EXPECT_ERROR(mul_add(2, x, 3, empty({2})), RILL_ERROR_SHAPE, "rill_mul_add", "(3", "(2");
}

}  // namespace rill::test
