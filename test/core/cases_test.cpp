// Kinds of fault that array libraries have shipped, each with a small input and its right value.
#include "support/support.hpp"

namespace rill::test {

RILL_TEST(Cases, TwoExpressionsDoNotShareACachedKernel) {
  const Array p = array_of(kInt64, {2}) + 4;
  const Array q = array_of(kInt64, {2}) + 1;
  expect_values(p * q - q, {15});
  expect_values(p * q - p, {12});
}

RILL_TEST(Cases, IntegerPowersAreExact) {
  expect_equal(pow(arange(-7, -3, 1, kInt32), 2), {kInt32, {4}, {49, 36, 25, 16}});
}

RILL_TEST(Cases, AScalarDoesNotWidenTheType) {
  expect_equal(ones({2}, kFloat32) * 1.5, {kFloat32, {2}, {1.5, 1.5}});
}

RILL_TEST(Cases, OffsetsCarryBetweenViews) {
  expect_equal(reshape(arange(13)[Slice(1, {})], {3, 4})(Slice(0, 2), Slice(0, 2)),
               {kInt64, {2, 2}, {1, 2, 5, 6}});
}

RILL_TEST(Cases, FillFollowsStrides) {
  const Array m = zeros({2, 3});
  m(kAll, 1) = 7;
  expect_values(m, {0, 7, 0, 0, 7, 0});
}

RILL_TEST(Cases, AnOutputMayOverlapAnInput) {
  for (const int64_t n : {2, 1000}) {
    const Array m = reshape(arange(n * n), {n, n});
    add(m, matrix_transpose(m), {.out = m});
    expect_equal(m,
                 generate(kInt64, {n, n}, [&](const Shape& i) { return (i[0] + i[1]) * (n + 1); }));
  }
}

RILL_TEST(Cases, SoMayThatOfALibraryCall) {
  for (const int64_t n : {2, 200}) {
    const Array m = full({2, n, n}, 3.0);
    matmul(m, m, {.out = m});
    expect_values(m, Values(2 * n * n, 9 * n));
  }
}

RILL_TEST(Cases, ArgmaxCountsInTheView) {
  expect_values(argmax(reshape(arange(16), {4, 4})(Slice(1, 3), Slice(1, 3))), {3});
}

RILL_TEST(Cases, ArgmaxNeedsNoIdentity) {
  expect_values(argmax(array_of(kFloat32, {-8, -2, -5})), {1});
  expect_values(argmax(array_of(kFloat32, {-kInf, -kInf})), {0});
}

RILL_TEST(Cases, AFloat32SumDoesNotStall) {
  const Array x = ones({1 << 25}, kFloat32);
  expect_values(sum(x), {33554432});
  eval(x);
  expect_values(sum(x), {33554432});
}

RILL_TEST(Cases, NanSortsLast) {
  expect_values(sort(array_of(kFloat32, {9, 2, kNan, 1, 5})), {1, 2, 5, 9, kNan});
}

RILL_TEST(Cases, SignedZeroAndNanKeysSortStably) {
  expect_values(argsort(array_of(kFloat32, {-kNan, 0.0, -0.0, -1})), {3, 1, 2, 0});
}

RILL_TEST(Cases, SetsOfOneOrNone) {
  expect_values(intersect1d(array_of(kInt32, {2}), array_of(kInt32, {1, 2, 3})), {2});
  expect_shape(intersect1d(array_of(kInt32, {4, 5}), empty({0}, kInt32)), {0});
}

RILL_TEST(Cases, ALibraryDoesNotOverwriteItsInput) {
  const Array z = upload({kComplex64, {3, 2}, Values(6, 1)});
  expect_near(irfftn(z), {kFloat32, {3, 2}, {1, 0, 0, 0, 0, 0}}, {.absolute = 1e-6});
  expect_values(z, Values(6, 1));
}

RILL_TEST(Cases, ABatchMayExceedAGridAxis) {
  expect_equal(matmul(ones({2, 3}), ones({70000, 3, 1})),
               {kFloat64, {70000, 2, 1}, Values(140000, 3)});
}

RILL_TEST(Cases, AFailedAllocationIsNotSwallowed) {
  CountingAllocator counting;
  counting.fail_after(0);
  const Array x = upload(random_values(kFloat32, {5000}, 1));
  EXPECT_ERROR(sort(x, -1, false, {.allocator = counting.allocator()}), RILL_ERROR_OUT_OF_MEMORY);
}

RILL_TEST(Cases, ABusyBlockIsNotHandedToAnotherStream) {
  const Stream first = Stream::create();
  const Stream second = Stream::create();
  const std::vector<int32_t> data(1 << 20, 7);
  for (int round = 0; round < 4; ++round) {
    Array busy = empty({std::ssize(data)}, kInt32, {.stream = first});
    for (int write = 0; write < 16; ++write) fill(busy, write, {.stream = first});
    busy.reset();
    const Array fresh = from_vector(data, {std::ssize(data)}, {.stream = second});
    first.synchronize();
    EXPECT_TRUE(to_vector<int32_t>(fresh) == data);
  }
}

RILL_TEST(Cases, ArraysOutliveABackendSwitch) {
  const std::vector<Device> others = other_devices();
  if (others.empty()) GTEST_SKIP() << "no second device";
  const Device own = current_device();
  for (const Device other : others) {
    set_device(own);
    const Array stored = array_of(kInt32, {1, 2});
    const Array pending = stored + 1;
    set_device(other);
    expect_values(pending, {2, 3});
    expect_values(stored, {1, 2});
  }
}

RILL_TEST(Cases, SizesPassThirtyOneBits) {
  expect_equal(sum(ones({(int64_t{1} << 31) + 1}, kUint8)), {kUint64, {}, {2147483649.0L}});
}

RILL_TEST(Cases, SoDoPlacesInMemory) {
  if (current_device().info().memory_bytes < int64_t{16} << 30) {
    GTEST_SKIP() << "needs a device of 16 GiB";
  }
  Array x = ones({(int64_t{1} << 31) + 1}, kUint8);
  x[-1] = 5;
  expect_values(sum(x), {2147483653.0L});
  x.reset();
  trim_pool();
}

}  // namespace rill::test
