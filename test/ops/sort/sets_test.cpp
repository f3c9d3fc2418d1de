// Sets against a stable sort on the host, for narrow ranges, which use a map, and wide ones.
#include "support/stable_order.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

Reference list_of(DType dtype, const Values& values) {
  return {dtype, {std::ssize(values)}, values};
}

struct HostUnique {
  Values values, indices, inverse, counts;
};

HostUnique host_unique(const Values& x) {
  HostUnique found{.inverse = Values(x.size())};
  for (const size_t i : stable_order(x)) {
    if (found.values.empty() || found.values.back() != x[i]) {
      found.values.push_back(x[i]);
      found.indices.emplace_back(i);
      found.counts.emplace_back(0);
    }
    found.counts.back() += 1;
    found.inverse[i] = found.values.size() - 1;
  }
  return found;
}

Values with_one_nan(Values sorted) {
  const auto nan = std::ranges::find_if(
      sorted, [](Value value) { return std::isnan(value.real()) || std::isnan(value.imag()); });
  if (nan != sorted.end()) sorted.erase(nan + 1, sorted.end());
  return sorted;
}

void expect_unique(const Input& x, rill_assumptions assumptions = 0) {
  const DType dtype = x.values.dtype;
  SCOPED_TRACE(dtype_name(dtype) + describe(x.values.shape));
  const HostUnique wanted = host_unique(x.values.values);
  const Reference inverse{kInt64, x.values.shape, wanted.inverse};
  const UniqueAll all = unique_all(x.array, assumptions);
  expect_identical(all.values, list_of(dtype, wanted.values));
  expect_equal(all.indices, list_of(kInt64, wanted.indices));
  expect_equal(all.inverse_indices, inverse);
  expect_equal(all.counts, list_of(kInt64, wanted.counts));
  const Array values = unique_values(x.array, assumptions);
  expect_identical(values, list_of(dtype, wanted.values));
  EXPECT_FALSE(may_share_memory(values, x.array));
  const auto [indexed, inverse_indices] = unique_inverse(x.array, assumptions);
  expect_identical(indexed, list_of(dtype, wanted.values));
  expect_equal(inverse_indices, inverse);
  const auto [counted, counts] = unique_counts(x.array, assumptions);
  expect_identical(counted, list_of(dtype, wanted.values));
  expect_equal(counts, list_of(kInt64, wanted.counts));
  if (is_inexact(dtype)) {
    expect_identical(unique_values(x.array, assumptions | RILL_ASSUME_EQUAL_NAN),
                     list_of(dtype, with_one_nan(wanted.values)));
  }
  expect_identical(x.array, x.values);
}

void expect_set_operations(const Input& a, const Input& b, rill_assumptions assumptions = 0) {
  SCOPED_TRACE(dtype_name(a.values.dtype) + describe(a.values.shape) + describe(b.values.shape));
  const DType promoted = result_type(a.array, b.array);
  const Values& others = b.values.values;
  Values shared;
  Values own;
  const bool keeps_order = (assumptions & RILL_ASSUME_UNIQUE) != 0;
  for (const Value value : keeps_order ? a.values.values : host_unique(a.values.values).values) {
    (std::find(others.begin(), others.end(), value) != others.end() ? shared : own)
        .push_back(value);
  }
  Values both = a.values.values;
  both.insert(both.end(), others.begin(), others.end());
  expect_equal(union1d(a.array, b.array, assumptions),
               list_of(promoted, with_one_nan(host_unique(both).values)));
  expect_equal(intersect1d(a.array, b.array, assumptions),
               list_of(promoted, host_unique(shared).values));
  expect_equal(setdiff1d(a.array, b.array, assumptions),
               list_of(a.values.dtype, with_one_nan(own)));
  expect_equal(a.array, a.values);
  expect_equal(b.array, b.values);
}

Input dense(DType dtype, const Values& values) {
  return make_input(rounded(list_of(dtype, values), dtype), Layout::kDense);
}

// Whole numbers near `centre`, with many repeats.
Reference repeating(DType dtype, const Shape& shape, uint64_t seed, Real centre = 0) {
  return rounded(map(random_values(kInt32, shape, seed, -40, 40), dtype,
                     [&](Value v) {
                       const bool has_imaginary = kind_of(dtype) == 'c' && v.real() > 20;
                       return has_imaginary ? Value(3, v.real()) : v + centre;
                     }),
                 dtype);
}

Reference with_extremes(Reference x) {
  Values special = {highest_of(x.dtype), lowest_of(x.dtype)};
  if (is_inexact(x.dtype)) special.insert(special.end(), {kNan, -0.0, kInf, kNan, 0});
  std::copy(special.begin(), special.end(), x.values.begin());
  return x;
}

}  // namespace

RILL_TEST(Unique, EveryTypeInNarrowAndWideRanges) {
  for (const DType dtype : types_to_try({kInt32})) {
    expect_unique(make_input(repeating(dtype, {3, 33}, 1), Layout::kDense));
    expect_unique(make_input(with_extremes(repeating(dtype, {3, 33}, 1)), Layout::kDense));
    if (is_inexact(dtype)) continue;
    for (const Real centre : {lowest_of(dtype) + 40, highest_of(dtype) - 40}) {
      expect_unique(make_input(repeating(dtype, {3, 33}, 1, centre), Layout::kDense));
    }
  }
}

RILL_TEST(Unique, NansAreDistinctAndZerosAreNot) {
  const UniqueAll found = unique_all(array_of(kFloat32, {kNan, -0.0, 2, 0, kNan}));
  expect_identical(found.values, list_of(kFloat32, {-0.0, 2, kNan, kNan}));
  expect_values(found.indices, {1, 2, 0, 4});
  expect_values(found.inverse_indices, {2, 0, 1, 0, 3});
  expect_values(found.counts, {2, 1, 1, 1});
}

RILL_TEST(Unique, EverySizeAndLayout) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  expect_unique(make_input(repeating(kInt32, {0, 2}, 1), Layout::kDense));
  expect_unique(make_input(random_values(kInt32, {65537}, 1, -9000, 9000), Layout::kDense));
  expect_unique(make_input(repeating(kInt32, {}, 1), Layout::kDense));
  expect_unique(make_input(random_values(kInt16, {8193}, 1, -32768, 32767), Layout::kDense));
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    expect_unique(make_input(repeating(kInt32, {5, 33}, 1), layout));
    expect_unique(make_input(repeating(kFloat32, {5, 33}, 1), layout));
  }
}

RILL_TEST(Sets, EveryTypeInNarrowAndWideRanges) {
  for (const DType dtype : types_to_try({kInt32})) {
    const Reference a = repeating(dtype, {70}, 1);
    const Reference b = repeating(dtype, {33}, 2, 20);
    for (const Reference& left : {a, with_extremes(a)}) {
      for (const Reference& right : {b, with_extremes(b)}) {
        expect_set_operations(make_input(left, Layout::kDense), make_input(right, Layout::kDense));
      }
    }
  }
}

RILL_TEST(Sets, EmptySingleAndDisjointSetsInEveryLayout) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  for (const Values& a : {Values{}, Values{2}, Values{9, 7, 9}}) {
    for (const Values& b : {Values{}, Values{2}, Values{3, 1, 2}}) {
      expect_set_operations(dense(kInt32, a), dense(kInt32, b));
    }
  }
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    for (const DType dtype : {kInt32, kFloat32}) {
      expect_set_operations(make_input(repeating(dtype, {5, 9}, 1), layout),
                            make_input(repeating(dtype, {4, 33}, 2, 9), layout));
    }
  }
}

RILL_TEST(Sets, MixedTypesCompareByValue) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  expect_set_operations(dense(kInt8, {-1, 5, 44}), dense(kUint16, {255, 5, 300, 65535}));
  expect_set_operations(dense(kInt32, {1, 2, 3}), dense(kFloat32, {1.5, 2, kNan}));
  const Real big = 0x1p60L;
  expect_equal(
      setdiff1d(array_of(kInt64, {-1, big, big + 1}), array_of(kUint64, {big, 0x1p64L - 1})),
      list_of(kInt64, {-1, big + 1}));
  expect_values(intersect1d(array_of(kInt64, {big, big + 1}), array_of(kFloat64, {1, 2, big}),
                            RILL_ASSUME_UNIQUE),
                {big});
  expect_equal(setdiff1d(array_of(kInt8, {1, 44}), scalar(300)), list_of(kInt8, {1, 44}));
}

RILL_TEST(Sets, PromisesGiveTheSameValues) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  const DType dtype = kFloat64;
  const Input sorted = dense(dtype, {-9999, 1, 1, 4, 4, 9999});
  const Input distinct = dense(dtype, {9999, 4, -7777, 2});
  const Input both = dense(dtype, {-7777, 2, 4, 8888});
  expect_unique(sorted, RILL_ASSUME_SORTED);
  expect_set_operations(sorted, both, RILL_ASSUME_SORTED);
  expect_unique(distinct, RILL_ASSUME_UNIQUE);
  expect_unique(both, RILL_ASSUME_SORTED | RILL_ASSUME_UNIQUE);
  expect_set_operations(distinct, both, RILL_ASSUME_UNIQUE);
  expect_set_operations(both, dense(dtype, {2, 3}), RILL_ASSUME_SORTED | RILL_ASSUME_UNIQUE);
}

RILL_TEST(Sets, WorkspaceFollowsTheInputAndNotItsRange) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  for (const Real high : {1e3, 7e4, 2e9}) {
    const Array x = upload(random_values(kInt32, {10000}, 1, 0, high));
    const CountingAllocator counting;
    expect_shape(setdiff1d(x, x, 0, {.allocator = counting.allocator()}), {0});
    EXPECT_GT(counting.counts().requests, 0);
    expect_count_at_most(counting.counts().largest_request, 16 * x.size() + (1 << 18));
  }
}

RILL_TEST(Sets, OutTakesAResultOfItsSizeAndBadFlagsAreRefused) {
  const Array x = array_of(kInt32, {3, 1, 2});
  union1d(x, x, 0, {.out = x});
  expect_values(x, {1, 2, 3});
  EXPECT_ERROR(setdiff1d(x, x, 0, {.out = x}), RILL_ERROR_SHAPE, "(3,)", "(0,)");
  expect_values(x, {1, 2, 3});
  EXPECT_ERROR(union1d(x, x, 8), RILL_ERROR_ARGUMENT, "rill_union1d", "assumptions", "8");
  unique_values(array_of(kInt32, {6, 4, 5, 4}), 0, {.out = x});
  expect_values(x, {4, 5, 6});
}

}  // namespace rill::test
