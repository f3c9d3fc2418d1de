// What fusion promises about kernels, allocations and memory.
#include "support/support.hpp"

namespace rill::test {
namespace {

constexpr int64_t kLength = 100003;
constexpr int64_t kBytes = 4 * kLength;

// Small whole numbers, so that sums of them are exact in any order.
Reference whole_numbers(const Shape& shape, uint64_t seed) {
  return rounded(random_values(kInt32, shape, seed, -4, 4), kFloat32);
}

Value total(const Values& values) {
  Value result = 0;
  for (const Value value : values) result += value;
  return result;
}

}  // namespace

RILL_TEST(Fusion, AnExpressionIsOneKernelAndOneAllocation) {
  const Reference a = whole_numbers({kLength}, 1);
  const Reference b = whole_numbers({kLength}, 2);
  const Array x = upload(a);
  const Array y = upload(b);
  const Meter meter;
  const Array z = 2 * x + 3 * y;
  expect_count(meter.kernels(), 0);
  expect_count(meter.allocations(), 0);
  expect_equal(z, map(a, b, kFloat32, [](Value u, Value v) { return 2.0L * u + 3.0L * v; }));
  synchronize();
  expect_count(meter.kernels(), 1);
  expect_count(meter.allocations(), 1);
  expect_count_at_most(meter.peak_bytes(), kBytes + kBytes / 4);
}

RILL_TEST(Fusion, AReductionStoresNothingOfItsInputsSize) {
  const Reference a = whole_numbers({kLength}, 1);
  const Reference b = whole_numbers({kLength}, 2);
  const Array x = upload(a);
  const Array y = upload(b);
  const Meter meter;
  const Array distance = sum(pow(x - y, 2));
  const Reference squares = map(a, b, kFloat32, [](Value u, Value v) { return (u - v) * (u - v); });
  expect_values(distance, {total(squares.values)});
  expect_count_at_most(meter.kernels(), 2);
  expect_count_at_most(meter.peak_bytes(), kBytes / 4);
}

RILL_TEST(Fusion, CastsSelectionsAndGeneratorsNeedNoMemory) {
  const Meter meter;
  const Array i = arange(kLength);
  const Array odd = sum(where(i % 2 == 1, astype(i, kInt32), ones({kLength}, kInt32)));
  expect_values(odd, {50001.0L * 50001 + 50002});
  expect_count_at_most(meter.peak_bytes(), kBytes / 4);
}

RILL_TEST(Fusion, ViewsOfInputsFuse) {
  const Array x = upload(iota(kFloat32, {3, 3}));
  const Meter meter;
  const Array z = (matrix_transpose(x) + flip(x, 0)) * x[1];
  expect_values(z, {18, 40, 70, 12, 32, 60, 6, 24, 50});
  expect_count(meter.kernels(), 1);
}

RILL_TEST(Fusion, AnUnreadResultCostsNothing) {
  const Array x = upload(iota(kFloat32, {8}));
  const Meter meter;
  { const Array unread = x * x + 1; }
  synchronize();
  expect_count(meter.kernels(), 0);
  expect_count(meter.allocations(), 0);
}

RILL_TEST(Fusion, AResultIsComputedOnce) {
  const Array x = upload(iota(kFloat32, {3}));
  const Meter meter;
  const Array z = x * 2 + 1;
  eval(z);
  expect_count(meter.kernels(), 1);
  eval(z, x, z);
  expect_values(z, {1, 3, 5});
  expect_values(z, {1, 3, 5});
  EXPECT_EQ(meter.kernels(), fusion_enabled() ? 1 : 2);
}

RILL_TEST(Fusion, TheRightSideFusesIntoTheStore) {
  const Array a = upload(iota(kFloat32, {kLength}));
  const Meter meter;
  a[kAll] = a * 2 + 1;
  synchronize();
  expect_count(meter.kernels(), 1);
  expect_count(meter.allocations(), 0);
  expect_equal(a, generate(kFloat32, {kLength}, [](const Shape& i) { return 2 * i[0] + 1; }));
}

RILL_TEST(Fusion, InPlaceArithmeticAllocatesNothing) {
  const Array a = upload(iota(kFloat32, {4}));
  const Array b = upload(iota(kFloat32, {4}));
  const Meter meter;
  a += b * 2;
  synchronize();
  expect_count(meter.kernels(), 1);
  expect_count(meter.allocations(), 0);
  expect_values(a, {0, 3, 6, 9});
}

RILL_TEST(Fusion, DisjointPartsOfOneArrayNeedNoTemporary) {
  const Array a = upload(iota(kFloat32, {6}));
  const Meter meter;
  a[Slice(0, 3)] = a[Slice(3, 6)];
  synchronize();
  EXPECT_EQ(meter.allocations(), 0);
  expect_values(a, {3, 4, 5, 3, 4, 5});
}

RILL_TEST(Fusion, ShapesAndScalarValuesCompileNothingNew) {
  const auto run = [](int64_t length, Real factor) {
    const Reference a = iota(kFloat32, {length});
    expect_equal(upload(a) * factor + 1,
                 map(a, kFloat32, [&](Value v) { return v * factor + 1.0L; }));
  };
  run(1088, 3);  // too long for the resident group
  const Meter meter;
  for (int64_t i = 2; i < 8; ++i) run(1024 + 64 * i, 3 + i);
  EXPECT_EQ(meter.compiled(), 0);
}

RILL_TEST(Fusion, ACostlyBroadcastOperandIsStored) {
  const Array row = upload(iota(kFloat32, {64}));
  const Array matrix = upload(whole_numbers({512, 64}, 1));
  const Meter meter;
  const Array z = matrix + exp(sin(row));
  eval(z);
  expect_count(meter.kernels(), 2);
  expect_count(meter.allocations(), 2);
}

RILL_TEST(Fusion, ACostlyNodeIsNotRecomputedForEachUse) {
  const Array x = upload(iota(kFloat32, {64}));
  const Array costly = exp(sin(x));
  const Array first = costly + 1;
  const Array second = costly + 2;
  eval(first);
  eval(second);
  const Meter meter;
  expect_equal(first, map(download(costly), kFloat32, [](Value v) { return v + 1.0L; }));
  expect_count(meter.kernels(), 0);
}

RILL_TEST(Fusion, ACheapNodeIsRecomputed) {
  const Array x = upload(iota(kFloat32, {3}));
  const Meter meter;
  Array cheap = x * 2;
  const Array first = cheap + 1;
  const Array second = cheap + 2;
  cheap.reset();
  expect_values(first, {1, 3, 5});
  expect_values(second, {2, 4, 6});
  expect_count_at_most(meter.allocations(), 2);
}

RILL_TEST(Fusion, ALongLoopRunsInBoundedMemoryWithFewKernels) {
  constexpr int kSteps = 1000000;
  const Array x = upload(iota(kInt32, {256}));
  const Meter meter;
  Array acc = zeros({256}, kInt32);
  for (int step = 0; step < kSteps; ++step) acc = acc + x;
  EXPECT_GT(meter.kernels(), 0) << "the whole loop is still pending";
  expect_equal(acc, generate(kInt32, {256}, [](const Shape& i) { return i[0] * kSteps; }));
  expect_count_at_most(meter.kernels(), kSteps / 8);
  expect_count_at_most(meter.peak_bytes(), 64 * 1024);
  EXPECT_LE(meter.compiled(), 6);
}

RILL_TEST(Fusion, APendingSumKeepsFewOfItsTermsAlive) {
  constexpr int kSteps = 150;
  const std::vector<int32_t> term(1 << 20, 1);
  const Meter meter;
  Array acc = from_vector(term);
  for (int step = 0; step < kSteps; ++step) acc = acc + from_vector(term);
  expect_values(acc[-1], {kSteps + 1});
  expect_count_at_most(meter.peak_bytes(), int64_t{kSteps / 2} << 22);
  EXPECT_LE(meter.compiled(), 6);
}

RILL_TEST(Fusion, SharedNodesAreWalkedOnce) {
  Array x = array_of(kUint64, {1, 3});
  for (int step = 0; step < 62; ++step) x = x + x;
  expect_values(x, {0x1p62L, 0x3p62L});
}

RILL_TEST(Fusion, ManyScalarsFitTheArgumentLimit) {
  Array x = array_of(kComplex128, {0, 1});
  for (int step = 1; step <= 600; ++step) x = x + std::complex<double>(step, -step);
  expect_values(x, {Value(180300, -180300), Value(180301, -180300)});
}

RILL_TEST(Fusion, EachNodeIsRoundedToItsType) {
  for (const DType dtype : types_to_try({kFloat16, kFloat32}, "f")) {
    SCOPED_TRACE(dtype_name(dtype));
    // x * x is 1 + 2e + e^2. A fused multiply-add, or a wider intermediate, would keep the e^2.
    const Real e = epsilon_of(dtype);
    const Array x = array_of(dtype, {1 + e, 1 + e});
    expect_values(x * x - (1 + 2 * e), {0, 0});
  }
  expect_values((array_of(kInt8, {100, -100}) * 2) / 2, {-28, 28});
  expect_values(astype(astype(array_of(kFloat32, {2.75, 2049}), kFloat16), kFloat32), {2.75, 2048});
}

RILL_TEST(Fusion, FusedAndSteppedResultsHaveTheSameBits) {
  const Array x = upload(random_values(kFloat32, {1000}, 1));
  const auto compute = [&](FunctionRef<Array(Array)> step) {
    return step(step(exp(step(x / 3))) * step(sin(x))) + x;
  };
  const Reference stepped = download(compute([](const Array& node) {
    eval(node);
    return node;
  }));
  expect_identical(compute([](const Array& node) { return node; }), stepped);
}

RILL_TEST(Fusion, AVarianceStoresNothingOfItsInputsSize) {
  const Array x = upload(iota(kFloat32, {1 << 18}));
  const Array y = upload(iota(kFloat32, {1 << 18}));
  const Meter meter;
  expect_values(var(x - y), {0});
  expect_count_at_most(meter.peak_bytes(), 1 << 18);
}

}  // namespace rill::test
