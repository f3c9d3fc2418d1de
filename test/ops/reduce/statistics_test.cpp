// Statistics and einsum through the C and C++ layers. python/tests compares their values with
// NumPy.
#include <algorithm>

#include "support/variants.hpp"

namespace rill::test {
namespace {

Value middle_of(Values line) {
  std::ranges::sort(line, {}, [](Value value) { return value.real(); });
  return line.empty() ? kNan : (line[(line.size() - 1) / 2] + line[line.size() / 2]) / Real{2};
}

Reference medians(const Reference& x, int32_t axis) {
  return map_lines(x, axis, 1, is_inexact(x.dtype) ? x.dtype : kFloat64,
                   [](const Values& line) { return Values{middle_of(line)}; });
}

}  // namespace

RILL_TEST(Statistics, MediansOfEveryLayoutAndType) {
  for_each_variant({3, 6, 5}, "biuf", [](const Input& x) {
    expect_equal(median(x.array, 1, true), medians(x.values, 1));
    if (!thorough()) return;
    expect_equal(nanmedian(x.array, 2, true), medians(x.values, 2));
    expect_equal(quantile(x.array, 0.5, 1, true), medians(x.values, 1));
    expect_equal(nanquantile(x.array, 0.5, 0, true, QuantileMethod::kHazen), medians(x.values, 0));
  });
}

RILL_TEST(Statistics, MediansOfEveryLength) {
  for (const int64_t length : lengths_to_try()) {
    const Reference values = random_values(kInt32, {length}, 1);
    expect_equal(median(upload(values), 0, true), medians(values, 0));
  }
}

RILL_TEST(Statistics, NansAreSkippedInEveryLayout) {
  SKIP_UNLESS_THOROUGH();
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    const Input x = make_input({kFloat32, {2, 3}, {kNan, 4, -2, kNan, 4, -2}}, layout);
    expect_values(nansum(x.array, 0), {0, 8, -4});
    expect_values(nanprod(x.array), {64});
    expect_values(nanmin(x.array, 0), {kNan, 4, -2});
    expect_values(nanmax(x.array, 1), {4, 4});
    expect_values(nanargmin(x.array), {2});
    expect_values(nanargmax(x.array, 1), {1, 1});
    expect_values(nanmean(x.array, 0), {kNan, 4, -2});
    expect_values(nanvar(x.array, 1, false, 1), {18, 18});
    expect_values(nanstd(x.array), {3});
    expect_values(nancumsum(x.array, 0), {0, 4, -2, 0, 8, -4});
    expect_values(nancumprod(x.array, -1), {1, 4, -8, 1, 4, -8});
    expect_equal(x.array, x.values);
  }
}

RILL_TEST(Statistics, MomentsOfEveryLayout) {
  SKIP_UNLESS_THOROUGH();
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    const Input x = make_input({kFloat32, {2, 3}, {1, 5, 3, 1, 5, 3}}, layout);
    const Array counts = integers({1, 1, 2});
    expect_values(average(x.array, counts, 1), {3, 3});
    expect_values(average(x.array), {3});
    expect_values(cov(x.array), {4, 4, 4, 4});
    expect_values(cov(x.array, counts, {}, 0), {2, 2, 2, 2});
    expect_values(corrcoef(x.array), {1, 1, 1, 1});
    expect_equal(x.array, x.values);
  }
}

RILL_TEST(Statistics, BadArgumentsAreNamed) {
  const Array x = counting({2, 3});
  EXPECT_ERROR(quantile(x, -0.5), RILL_ERROR_ARGUMENT, "rill_quantile", "q has -0.5");
  EXPECT_ERROR(quantile(x, 0.5, {}, false, QuantileMethod{13}), RILL_ERROR_ARGUMENT,
               "method is 13");
  EXPECT_ERROR(quantile(x, Array()), RILL_ERROR_HANDLE, "q");
  EXPECT_ERROR(median(x, {1, -1}), RILL_ERROR_AXIS, "rill_median");
  EXPECT_ERROR(nancumsum(x, 2), RILL_ERROR_AXIS, "rill_nancumsum");
  EXPECT_ERROR(average(x, counting({3}), 0), RILL_ERROR_SHAPE, "weights", "(3,)", "(2,)");
  EXPECT_ERROR(cov(counting({2, 2, 2})), RILL_ERROR_SHAPE, "(2, 2, 2)");
  EXPECT_ERROR(corrcoef(scalar(1)), RILL_ERROR_SHAPE, "rill_corrcoef");
}

RILL_TEST(Statistics, AWeakScalarIsOneValue) {
  SKIP_UNLESS_THOROUGH();
  const Array x = scalar(2.5);
  for (const Array& result : {median(x), nanquantile(x, 0.3), nanmin(x), nanmean(x), average(x, x),
                              einsum("", {x}), einsum(",", {x, scalar(1)})}) {
    expect_equal(result, {kFloat64, {}, {2.5}});
  }
}

RILL_TEST(Einsum, EqualsMatmulInEveryLayoutAndType) {
  for_each_variant({2, 5, 6}, "biufc", [](const Input& x) {
    const Array& a = x.array;
    expect_equal(einsum("...ij,...kj", {a, a}), download(matmul(a, matrix_transpose(a))));
    expect_equal(einsum("bij,bij->jb", {a, a}),
                 download(matrix_transpose(sum(a * a, 1, false, {.dtype = a.dtype()}))));
  });
}

RILL_TEST(Einsum, BadArgumentsAreNamed) {
  const rill_array handles[] = {0};
  const Array x = counting({2, 3});
  const rill_array operand = x.handle();
  rill_array result = 0;
  expect_status(rill_einsum(&result, nullptr, &operand, 1, nullptr), RILL_ERROR_ARGUMENT,
                {"subscripts is NULL"});
  expect_status(rill_einsum(&result, "i", nullptr, 1, nullptr), RILL_ERROR_ARGUMENT, {"operands"});
  expect_status(rill_einsum(&result, "i", &operand, -1, nullptr), RILL_ERROR_ARGUMENT, {"-1"});
  expect_status(rill_einsum(&result, "", nullptr, 0, nullptr), RILL_ERROR_ARGUMENT,
                {"operands is 0"});
  expect_status(rill_einsum(&result, "i", handles, 1, nullptr), RILL_ERROR_HANDLE, {"operands"});
  EXPECT_EQ(result, 0U);
  EXPECT_ERROR(einsum("ij,ij", {x, matrix_transpose(x)}), RILL_ERROR_SHAPE, "'i'", "(3, 2)");
  const Array wide = counting(Shape(20, 1));
  EXPECT_ERROR(einsum("...,abcdefghijklmnopqrst", {wide, wide}), RILL_ERROR_SHAPE, "40");
}

}  // namespace rill::test
