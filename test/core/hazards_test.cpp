// Deferred work gives what step-by-step execution gives, whatever is written meanwhile.
#include "support/support.hpp"

namespace rill::test {

RILL_TEST(Hazards, AWriteRunsPendingReadersFirst) {
  const Array x = array_of(kInt32, {1, 2, 3});
  const Array direct = x + 1;
  const Array indirect = (x + 1) * 2;
  const Array of_view = flip(x) + 1;
  const Array reduced = sum(broadcast_to(x, {2, 3}), 0);
  x[1] = 50;
  expect_values(indirect, {4, 6, 8});
  expect_values(direct, {2, 3, 4});
  expect_values(of_view, {4, 3, 2});
  expect_values(reduced, {2, 4, 6});
  expect_values(x, {1, 50, 3});
}

RILL_TEST(Hazards, EveryKindOfWriteRunsThem) {
  const Array other = upload({kFloat32, {2, 2}, {9, 8, 7, 6}});
  const auto expect_read_first = [&](FunctionRef<void(const Array&)> write, const Values& after) {
    const Array x = upload(iota(kFloat32, {2, 2}));
    const Array reader = x + 1;
    write(x);
    expect_values(x, after);
    expect_values(reader, {1, 2, 3, 4});
  };
  const float host[] = {4, 3, 2, 1};
  expect_read_first([](const Array& x) { fill(x, 5); }, {5, 5, 5, 5});
  expect_read_first([&](const Array& x) { assign(x, other); }, {9, 8, 7, 6});
  expect_read_first([](const Array& x) { x += 1; }, {1, 2, 3, 4});
  expect_read_first([&](const Array& x) { sum(other, 0, false, {.out = x[0]}); }, {16, 14, 2, 3});
  expect_read_first([&](const Array& x) { sort(other, -1, false, {.out = x}); }, {8, 9, 6, 7});
  expect_read_first([&](const Array& x) { matmul(other, other, {.out = x}); }, {137, 120, 105, 92});
  expect_read_first(
      [&](const Array& x) {
        from_host(host, kFloat32, {2, 2}, {.out = x});
      },
      {4, 3, 2, 1});
}

RILL_TEST(Hazards, AWriteToAPendingArrayKeepsItsOtherElements) {
  const Array x = array_of(kInt32, {1, 2, 3});
  const Array y = x + 1;
  const Array reader = y + 1;
  y[0] = 0;
  expect_values(y, {0, 3, 4});
  expect_values(reader, {3, 4, 5});
  expect_values(x, {1, 2, 3});
}

RILL_TEST(Hazards, AViewOfAPendingArraySharesItsMemory) {
  const Array y = array_of(kInt32, {1, 2, 3}) + 1;
  const Array tail = y[Slice(1, {})];
  const Array reader = tail + 1;
  tail[0] = 0;
  y[2] = 9;
  expect_values(y, {2, 0, 9});
  expect_values(tail, {0, 9});
  expect_values(reader, {4, 5});
}

RILL_TEST(Hazards, ResultsThatEqualTheirInputAreStillCopies) {
  const Array x = array_of(kInt32, {1, 2});
  const Array copies[] = {copy(x), astype(x, kInt32), +x, conj(x), full({2}, x), clip(x, {}, {})};
  x[0] = 7;
  for (const Array& each : copies) {
    each[1] = 9;
    expect_values(each, {1, 9});
  }
  expect_values(x, {7, 2});
}

RILL_TEST(Hazards, AKeptRightSideHoldsTheOldValues) {
  const Array a = array_of(kInt32, {1, 2, 3});
  const Array inner = a * 2;
  const Array right = inner + 1;
  a[kAll] = right;
  a += 1;
  expect_values(a, {4, 6, 8});
  expect_values(right, {3, 5, 7});
  right[0] = 0;
  expect_values(inner, {2, 4, 6});
  expect_values(a, {4, 6, 8});
}

RILL_TEST(Hazards, InputsOutliveTheirHandles) {
  Array x = array_of(kInt32, {1, 2, 3});
  const Array y = x + 1;
  x.reset();
  const Array reuses_the_block = array_of(kInt32, {7, 7, 7});
  expect_values(y, {2, 3, 4});
}

RILL_TEST(Hazards, HostMemoryIsFreeOnceTheCallReturns) {
  std::vector<int32_t> host(1 << 20, 3);
  const Array x = from_vector(host);
  host.assign(host.size(), -1);
  EXPECT_TRUE(to_vector<int32_t>(x) == std::vector<int32_t>(host.size(), 3));
}

RILL_TEST(Hazards, ShiftedAndReversedSelfAssignment) {
  for (const int64_t n : {5, 65537}) {
    const auto expect_after = [&](Slice to, Slice from, FunctionRef<int64_t(int64_t)> wanted) {
      const Array a = upload(iota(kInt32, {n}));
      a[to] = a[from];
      expect_equal(a, generate(kInt32, {n}, [&](const Shape& i) { return wanted(i[0]); }));
    };
    expect_after({1, {}}, {{}, -1}, [](int64_t i) { return i == 0 ? 0 : i - 1; });
    expect_after({{}, -1}, {1, {}}, [&](int64_t i) { return i == n - 1 ? i : i + 1; });
    expect_after(kAll, {{}, {}, -1}, [&](int64_t i) { return n - 1 - i; });
    expect_after({{}, {}, 2}, {0, n / 2 + 1}, [](int64_t i) { return i % 2 == 0 ? i / 2 : i; });
  }
}

RILL_TEST(Hazards, OverlapInsideAnExpression) {
  const int64_t n = 65537;
  const Array a = upload(iota(kInt32, {n}));
  a[Slice(1, -1)] = a[Slice({}, -2)] + a[Slice(2, {})];
  expect_equal(
      a, generate(kInt32, {n}, [&](const Shape& i) { return i[0] == n - 1 ? i[0] : 2 * i[0]; }));
}

RILL_TEST(Hazards, AnOperandBroadcastFromTheOutput) {
  const Array m = upload(iota(kInt32, {300, 300}));
  m -= m[0];
  expect_equal(m, generate(kInt32, {300, 300}, [](const Shape& i) { return 300 * i[0]; }));
  m -= max(m, 0);
  expect_equal(m, generate(kInt32, {300, 300}, [](const Shape& i) { return 300 * (i[0] - 299); }));
}

RILL_TEST(Hazards, AReductionIntoItsOwnInput) {
  const Array m = upload(iota(kInt64, {300, 300}));
  sum(m, 1, false, {.out = m[299]});
  expect_equal(m[299],
               generate(kInt64, {300}, [](const Shape& i) { return 90000 * i[0] + 44850; }));
}

RILL_TEST(Hazards, PartsOfAComplexArrayOverlapIt) {
  const Array z = array_of(kComplex64, {Value(1, 2), Value(3, 4)});
  const Array before = imag(z) + 1;
  z[kAll] = complex(imag(z), real(z));
  expect_values(z, {Value(2, 1), Value(4, 3)});
  const Array whole = z + 1;
  real(z) = flip(imag(z));
  expect_values(z, {Value(3, 1), Value(1, 3)});
  expect_values(before, {3, 5});
  expect_values(whole, {Value(3, 1), Value(5, 3)});
}

RILL_TEST(Hazards, AWriteDoesNotHappenIfItsReadersCannotRun) {
  CountingAllocator counting;
  const Array x = array_of(kInt32, {1, 2, 3});
  const Array reader = add(x, 1, {.allocator = counting.allocator()});
  counting.fail_after(0);
  if (fusion_enabled()) EXPECT_ERROR(fill(x, 0), RILL_ERROR_OUT_OF_MEMORY);
  expect_values(x, {1, 2, 3});
  counting.stop_failing();
  fill(x, 0);
  expect_values(reader, {2, 3, 4});
  expect_values(x, {0, 0, 0});
}

RILL_TEST(Hazards, ManyPendingRowsKeepTheirValues) {
  const Array x = upload(iota(kInt32, {100, 1}));
  std::vector<Array> rows(100);
  for (int i = 0; i < 100; ++i) rows[i] = x[i] * 2;
  for (int i = 0; i < 100; ++i) fill(x[i], 3);
  for (int i = 0; i < 100; ++i) expect_values(rows[i], {2.0L * i});
}

}  // namespace rill::test
