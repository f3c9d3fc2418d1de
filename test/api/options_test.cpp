// Every operation honours each option or refuses it.
#include "support/support.hpp"

namespace rill::test {
namespace {

struct Operation {
  const char* name;
  Array (*call)(const Array& x, const Options& options);
};

#define OPERATION(expression)                                                                 \
  {                                                                                           \
#expression, []([[maybe_unused]] const Array& x, const Options& o) { return expression; } \
  }

constexpr float kHost[] = {4, 3, 2, 1};

// One of each path through the library. x is a 2 x 2 float32 matrix.
constexpr Operation kOperations[] = {
    OPERATION(from_host(kHost, kFloat32, {2, 2}, o)),
    OPERATION(zeros({2, 2}, kFloat32, o)),
    OPERATION(full({2, 2}, 3, kFloat32, o)),
    OPERATION(arange(4, kFloat32, o)),
    OPERATION(linspace(0, 1, 4, true, kFloat32, o)),
    OPERATION(eye(2, kFloat32, o)),
    OPERATION(to_device(x, x.device(), o)),
    OPERATION(copy(x, o)),
    OPERATION(astype(x, kInt32, o)),
    OPERATION(add(x, 1, o)),
    OPERATION(clip(x, 1, 2, o)),
    OPERATION(sum(x, {}, false, o)),
    OPERATION(sum(x, 1, false, o)),
    OPERATION(argmax(x, 1, false, o)),
    OPERATION(var(x, 1, false, 0, o)),
    OPERATION(sort(x, 1, true, o)),
    OPERATION(argsort(x, 1, true, o)),
    OPERATION(matmul(x, x, o)),
    OPERATION(fft(x, -1, -1, Norm::kBackward, o)),
};

void for_each_operation(
    FunctionRef<void(FunctionRef<Array(const Options&)>, const Reference&)> test) {
  const Reference values = iota(kFloat32, {2, 2});
  const Array x = upload(values);
  for (const Operation& operation : kOperations) {
    SCOPED_TRACE(operation.name);
    test([&](const Options& options) { return operation.call(x, options); },
         download(operation.call(x, {})));
    expect_equal(x, values);
  }
}

using Call = FunctionRef<Array(const Options&)>;

Reference sevens_like(const Reference& x) {
  return map(x, x.dtype, [](Value) { return 7; });
}

}  // namespace

RILL_TEST(Options, OutReceivesTheResult) {
  for_each_operation([](Call call, const Reference& wanted) {
    for (const Layout layout : {Layout::kDense, Layout::kStrided}) {
      if (layout != Layout::kDense && !thorough()) continue;
      const Array out = make_input(sevens_like(wanted), layout).array;
      const Array result = call({.out = out});
      expect_equal(out, wanted);
      EXPECT_TRUE(may_share_memory(result, out));
    }
  });
}

RILL_TEST(Options, AnOutThatCannotTakeTheResultIsLeftAlone) {
  for_each_operation([](Call call, const Reference& wanted) {
    const Reference before = iota(wanted.dtype, {3});
    const Array out = upload(before);
    EXPECT_ERROR(call({.out = out}), RILL_ERROR_SHAPE, "out", "(3");
    expect_equal(out, before);
    if (wanted.size() == 1) return;
    EXPECT_ERROR(call({.out = broadcast_to(out[0], wanted.shape)}), RILL_ERROR_ARGUMENT, "out");
    EXPECT_ERROR(call({.out = empty(wanted.shape, kBool)}), RILL_ERROR_TYPE, "out", "bool");
  });
}

RILL_TEST(Options, WithOutTheResultPointerMayBeNull) {
  const Array x = array_of(kFloat32, {1, 2});
  const rill_options options = {.size = sizeof options, .out = x.handle()};
  check(rill_add(nullptr, x.handle(), x.handle(), &options));
  expect_values(x, {2, 4});
}

RILL_TEST(Options, OutMayBeWiderThanTheResult) {
  const Array out = empty({2, 2}, kFloat32);
  add(array_of(kInt8, {100, 1}), 100, {.out = out});
  expect_values(out, {-56, 101, -56, 101});
}

RILL_TEST(Options, WorkGoesToTheGivenStream) {
  const Stream stream = Stream::create();
  for_each_operation([&](Call call, const Reference& wanted) {
    CountingAllocator counting;
    const Array result = call({.stream = stream, .allocator = counting.allocator()});
    stream.synchronize();
    EXPECT_GT(counting.counts().live_buffers, 0) << "the stream did not run it";
    EXPECT_EQ(counting.counts().last_stream, stream.native());
    expect_equal(result, wanted);
  });
}

RILL_TEST(Options, AllMemoryComesFromTheGivenAllocator) {
  for_each_operation([](Call call, const Reference& wanted) {
    CountingAllocator counting;
    const Meter meter;
    expect_equal(call({.allocator = counting.allocator()}), wanted);
    synchronize();
    EXPECT_GT(counting.counts().requests, 0);
    EXPECT_EQ(counting.counts().requests, meter.allocations());
    EXPECT_EQ(counting.counts().live_buffers, 0);
  });
}

RILL_TEST(Options, EachFailedAllocationIsReportedAndChangesNothing) {
  for_each_operation([](Call call, const Reference& wanted) {
    const Array out = make_input(sevens_like(wanted), Layout::kOffset).array;
    for (const Array& destination : {Array(), out}) {
      if (destination.has_handle() && !thorough()) continue;
      for (int64_t granted = 0;; ++granted) {
        CountingAllocator counting;
        counting.fail_after(granted);
        try {
          expect_equal(call({.out = destination, .allocator = counting.allocator()}), wanted);
          EXPECT_EQ(counting.counts().refusals, 0);
          break;
        } catch (const Error& error) {
          ASSERT_EQ(error.status(), RILL_ERROR_OUT_OF_MEMORY) << error.what();
          ASSERT_GT(counting.counts().refusals, 0);
        }
        synchronize();
        EXPECT_EQ(counting.counts().live_buffers, 0);
        expect_equal(out, sevens_like(wanted));
      }
    }
  });
}

RILL_TEST(Options, DtypeIsTheTypeComputedIn) {
  const Array x = array_of(kInt8, {100, 100});
  expect_equal(add(x, x, {.dtype = kInt32}), {kInt32, {2}, {200, 200}});
  expect_equal(sum(x, {}, false, {.dtype = kInt8}), {kInt8, {}, {-56}});
  expect_equal(mean(x, {}, false, {.dtype = kFloat32}), {kFloat32, {}, {100}});
  expect_equal(matmul(x, x, {.dtype = kFloat32}), {kFloat32, {}, {20000}});
  expect_equal(from_host(kHost, kFloat32, {2}, {.dtype = kInt32}), {kInt32, {2}, {4, 3}});
}

RILL_TEST(Options, DtypeIsNeverIgnored) {
  if (!thorough()) GTEST_SKIP() << "needs many kernels; set RILL_TEST_THOROUGH=1";
  for_each_operation([](Call call, const Reference& wanted) {
    const DType other = kind_of(wanted.dtype) == 'c' ? kComplex128 : kFloat64;
    try {
      expect_dtype(call({.dtype = other}), other);
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find("dtype"), std::string::npos) << error.what();
    }
  });
}

RILL_TEST(Options, ViewsRefuseEveryOption) {
  const Array array = zeros({2, 2}, kComplex64);
  const rill_array x = array.handle();
  const Options given[] = {{.out = array},
                           {.stream = current_stream()},
                           {.allocator = pool_allocator()},
                           {.dtype = kComplex64}};
  const char* const names[] = {"out", "stream", "allocator", "dtype"};
  const int32_t axis = 0;
  const int64_t shape[] = {2, 2};
  for (int i = 0; i < 4; ++i) {
    const rill_options o = detail::to_c(given[i]);
    const auto refused = [&](rill_status status, Where where = Where()) {
      expect_status(status, RILL_ERROR_ARGUMENT, {names[i]}, where);
    };
    rill_array view = 0;
    refused(rill_slice(&view, x, 0, 0, 1, 1, &o));
    refused(rill_select(&view, x, 0, 0, &o));
    refused(rill_permute_dims(&view, x, nullptr, 0, &o));
    refused(rill_moveaxis(&view, x, &axis, &axis, 1, &o));
    refused(rill_matrix_transpose(&view, x, &o));
    refused(rill_broadcast_to(&view, x, 2, shape, &o));
    refused(rill_flip(&view, x, nullptr, 0, &o));
    refused(rill_squeeze(&view, x, nullptr, 0, &o));
    refused(rill_expand_dims(&view, x, &axis, 1, &o));
    refused(rill_diagonal(&view, x, 0, 0, 1, &o));
    refused(rill_real(&view, x, &o));
    refused(rill_imag(&view, x, &o));
    refused(rill_conj_view(&view, x, &o));
    refused(rill_adjoint(&view, x, &o));
    refused(rill_reshape(&view, x, 2, shape, RILL_COPY_NEVER, &o));
  }
}

RILL_TEST(Options, CallsThatComputeNoResultRefuseOut) {
  const Array x = array_of(kFloat32, {1, 2});
  const Array out = empty({2}, kFloat32);
  EXPECT_ERROR(assign(x, 0, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  EXPECT_ERROR(ascontiguousarray(x, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  EXPECT_ERROR(empty({2}, kFloat32, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  EXPECT_ERROR(fill(x, 0, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  EXPECT_ERROR(to_vector<float>(x, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  expect_values(x, {1, 2});
}

RILL_TEST(Options, AMalformedStructIsRefused) {
  const Array x = zeros({2});
  const auto status_with = [&](const rill_options& options) {
    rill_array result = 0;
    const rill_status status = rill_negative(&result, x.handle(), &options);
    rill_release(result);
    return status;
  };
  constexpr uint64_t kSize = sizeof(rill_options);
  expect_status(status_with({.size = kSize}), RILL_OK);
  expect_status(status_with({.size = 0}), RILL_ERROR_ARGUMENT, {"size"});
  expect_status(status_with({.size = kSize, .reserved = 1}), RILL_ERROR_ARGUMENT, {"reserved"});
  expect_status(status_with({.size = kSize, .stream = x.handle()}), RILL_ERROR_HANDLE, {"stream"});
  expect_status(status_with({.size = kSize, .allocator = x.handle()}), RILL_ERROR_HANDLE,
                {"allocator"});
  // Fields past the caller's size are not the caller's.
  expect_status(status_with({.size = offsetof(rill_options, stream), .stream = x.handle()}),
                RILL_OK);
}

}  // namespace rill::test
