// Scans, and scans and reductions by key.
#include "support/variants.hpp"

namespace rill::test {
namespace {

constexpr Combiner kCombiners[] = {Combiner::kSum, Combiner::kProd, Combiner::kMin, Combiner::kMax};

Value combined(Combiner combiner, Value a, Value b) {
  if (combiner == Combiner::kSum) return a + b;
  if (combiner == Combiner::kProd) return a * b;
  return (combiner == Combiner::kMin) == (b.real() < a.real()) ? b : a;
}

Value identity(Combiner combiner, DType dtype) {
  if (combiner == Combiner::kMin) return is_inexact(dtype) ? kInf : highest_of(dtype);
  if (combiner == Combiner::kMax) return is_inexact(dtype) ? -kInf : lowest_of(dtype);
  return combiner == Combiner::kSum ? 0 : 1;
}

// Starts afresh wherever `keys`, if there are any, change.
Reference scanned(const Reference& x, Combiner combiner, int32_t axis, bool exclusive,
                  const Values& keys = {}) {
  const bool widens = combiner <= Combiner::kProd && !is_inexact(x.dtype);
  const DType dtype = !widens ? x.dtype : kind_of(x.dtype) == 'u' ? kUint64 : kInt64;
  return map_lines(x, axis, x.shape[axis], dtype, [&](const Values& line) {
    Values results;
    Value total;
    for (size_t i = 0; i < line.size(); ++i) {
      if (i == 0 || (!keys.empty() && keys[i] != keys[i - 1])) total = identity(combiner, dtype);
      const Value before = std::exchange(total, combined(combiner, total, line[i]));
      results.push_back(exclusive ? before : total);
    }
    return results;
  });
}

}  // namespace

RILL_TEST(Cases, ScansAreRightAtBlockEdges) {
  const Array v = ones({100000}, kInt64);
  expect_equal(cumulative_sum(v) - v, iota(kInt64, {100000}));
}

RILL_TEST(Scan, EveryCombinerAlongEveryAxis) {
  for_each_variant({3, 5, 4}, "biufc", [](const Input& x) {
    for (const Combiner combiner : kCombiners) {
      if (combiner >= Combiner::kMin && kind_of(x.values.dtype) == 'c') continue;
      for (int32_t form = 0; form < 6; ++form) {
        if (!thorough() && form != static_cast<int32_t>(combiner)) continue;
        expect_equal(scan(x.array, combiner, form / 2, form % 2 == 1),
                     scanned(x.values, combiner, form / 2, form % 2 == 1));
      }
    }
  });
}

RILL_TEST(Scan, ACumulativeSumFusesWithItsInput) {
  for (const int64_t length : lengths_to_try()) {
    const Reference values = random_values(kInt64, {length}, 1);
    const Array halves = upload(map(values, kFloat32, [](Value v) { return v / Real{2}; }));
    const Meter meter;
    const Array sums = cumulative_sum(halves * 2);
    eval(sums);
    // The GPU backends prepare a long row with a launch of their own.
    expect_count_at_most(meter.kernels(), on_cpu() ? 1 : 2);
    if (length > 1 << 16) expect_count_at_most(meter.peak_bytes(), 6 * length);
    expect_values(sums, scanned(values, Combiner::kSum, 0, false).values);
  }
}

RILL_TEST(Scan, InitialValuesTypesAndNan) {
  SKIP_UNLESS_THOROUGH();
  const Array x = upload({kInt8, {2, 2}, {100, 100, 2, 3}});
  expect_equal(cumulative_sum(x, 1, true), {kInt64, {2, 3}, {0, 100, 200, 0, 2, 5}});
  expect_equal(cumulative_prod(x, 0, true, {.dtype = kInt8}),
               {kInt8, {3, 2}, {1, 1, 100, 100, -56, 44}});
  expect_equal(cumulative_prod(empty({0}, kFloat32), 0, true), {kFloat32, {1}, {1}});
  expect_values(scan(array_of(kFloat32, {1, kNan, 3}), Combiner::kMax), {1, kNan, kNan});
  expect_values(scan(array_of(kFloat32, {1, kInf, 3}), Combiner::kSum, 0, true), {0, 1, kInf});
  expect_values(cumulative_sum(ones({4096}, kFloat16))[-1], {4096});
}

RILL_TEST(Scan, IntoItsOwnInput) {
  const Array x = integers({1, 2, 3});
  cumulative_sum(x, 0, false, {.out = x});
  expect_values(x, {1, 3, 6});
}

RILL_TEST(ByKey, ScansAndReducesRunsOfEveryLength) {
  for (const int64_t length : lengths_to_try()) {
    const Reference keys = generate(
        kInt32, {length}, [](const Shape& i) { return as_index(std::log2(i[0] + 1.0)) % 3; });
    const Reference values = random_values(kInt64, {length}, 1);
    const Reference running = scanned(values, Combiner::kSum, 0, false, keys.values);
    Values run_keys;
    Values totals;
    for (int64_t i = 0; i < length; ++i) {
      if (i + 1 < length && keys.values[i] == keys.values[i + 1]) continue;
      run_keys.push_back(keys.values[i]);
      totals.push_back(running.values[i]);
    }
    expect_equal(scan_by_key(upload(keys), upload(values)), running);
    const RunTotals runs = reduce_by_key(upload(keys), upload(values));
    expect_values(runs.keys, run_keys);
    expect_values(runs.totals, totals);
  }
}

RILL_TEST(ByKey, EveryCombinerOverRows) {
  SKIP_UNLESS_THOROUGH();
  const Values keys = {2, 2, kNan, kNan, 0.0, -0.0};
  const Array given = flip(array_of(kFloat32, {keys.rbegin(), keys.rend()}));
  for_each_variant({6, 3}, "biuf", [&](const Input& x) {
    for (const Combiner combiner : kCombiners) {
      expect_equal(scan_by_key(given, x.array, combiner, true),
                   scanned(x.values, combiner, 0, true, keys));
      const Reference running = scanned(x.values, combiner, 0, false, keys);
      const RunTotals runs = reduce_by_key(given, x.array, combiner);
      expect_identical(runs.keys, {kFloat32, {4}, {2, kNan, kNan, 0.0}});
      expect_equal(runs.totals, generate(running.dtype, {4, 3}, [&](const Shape& i) {
                     return running.at({i[0] == 3 ? 5 : i[0] + 1, i[1]});
                   }));
    }
  });
}

RILL_TEST(Scan, BadInputIsRefused) {
  const Array x = counting({2, 3});
  EXPECT_ERROR(cumulative_sum(x, -3), RILL_ERROR_AXIS, "rill_cumulative_sum", "-3");
  EXPECT_ERROR(scan(x, Combiner{7}), RILL_ERROR_ARGUMENT, "combiner", "7");
  EXPECT_ERROR(scan(empty({2}, kComplex64), Combiner::kMin), RILL_ERROR_TYPE, "complex64");
  EXPECT_ERROR(scan_by_key(counting({3}), x), RILL_ERROR_SHAPE, "(3", "(2, 3)");
  EXPECT_ERROR(reduce_by_key(x, x), RILL_ERROR_SHAPE, "keys");
}

}  // namespace rill::test
