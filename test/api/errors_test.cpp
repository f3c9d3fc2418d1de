// What a caller learns of a failure without reading its message.
#include <thread>

#include "support/support.hpp"

namespace rill::test {
namespace {

ErrorDetails details_of(FunctionRef<void()> action, rill_status status) {
  try {
    action();
  } catch (const Error& error) {
    EXPECT_EQ(error.status(), status) << error.what();
    return error.details();
  }
  ADD_FAILURE() << "nothing was thrown";
  return {};
}

void expect_details(const ErrorDetails& got, rill_error_kind kind, const char* operation,
                    int64_t value = 0, int64_t limit = 0) {
  EXPECT_EQ(std::tie(got.kind, got.operation, got.value, got.limit),
            std::tuple(kind, std::string(operation), value, limit));
}

rill_error_info last_info() {
  rill_error_info info{.size = sizeof info};
  EXPECT_EQ(rill_last_error_info(&info), RILL_OK);
  return info;
}

}  // namespace

RILL_TEST(Errors, EachThreadKeepsItsLatest) {
  const Array x = zeros({2, 3}, kFloat32);
  int64_t length = 0;
  EXPECT_EQ(rill_array_shape(&length, 1, x.handle()), RILL_ERROR_ARGUMENT);
  std::jthread([] {
    const rill_error_info fresh = last_info();
    EXPECT_EQ(fresh.status, RILL_OK);
    EXPECT_STREQ(fresh.operation, "");
    EXPECT_EQ(rill_release(12345), RILL_ERROR_HANDLE);
  }).join();
  EXPECT_EQ(x.rank(), 2);
  const rill_error_info info = last_info();
  EXPECT_EQ(std::tie(info.status, info.kind, info.value, info.limit, info.batch_index),
            std::tuple(RILL_ERROR_ARGUMENT, RILL_KIND_CAPACITY_TOO_SMALL, 2, 1, -1));
  EXPECT_STREQ(info.operation, "rill_array_shape");
  EXPECT_STREQ(info.message, rill_last_error());

  // Nothing is left of the failure before.
  expect_details(details_of([&] { x + zeros({4}); }, RILL_ERROR_SHAPE), RILL_KIND_NONE, "rill_add");
}

RILL_TEST(Errors, AShorterStructGetsOnlyItsFields) {
  EXPECT_EQ(rill_release(12345), RILL_ERROR_HANDLE);
  rill_error_info info{.size = offsetof(rill_error_info, value), .value = 7};
  EXPECT_EQ(rill_last_error_info(&info), RILL_OK);
  EXPECT_EQ(info.status, RILL_ERROR_HANDLE);
  EXPECT_EQ(info.value, 7);
  expect_status(rill_last_error_info(nullptr), RILL_ERROR_ARGUMENT, {"info"});
}

RILL_TEST(Errors, GiveTheNumberAndItsBound) {
  const Array x = zeros({2, 3}, kInt32);
  expect_details(details_of([&] { sum(x, -3); }, RILL_ERROR_AXIS), RILL_KIND_AXIS_OUT_OF_RANGE,
                 "rill_sum", -3, 2);
  expect_details(details_of([&] { slice_at(x, 1, 5); }, RILL_ERROR_INDEX),
                 RILL_KIND_INDEX_OUT_OF_RANGE, "rill_slice_at", 5, 3);
  expect_details(details_of([&] { pow(x, -2); }, RILL_ERROR_ARGUMENT), RILL_KIND_NEGATIVE_EXPONENT,
                 "rill_pow", -2);
  const ErrorDetails refused =
      details_of([] { empty({int64_t{1} << 50}, kUint8); }, RILL_ERROR_OUT_OF_MEMORY);
  EXPECT_EQ(refused.kind, RILL_KIND_ALLOCATION_REFUSED);
  EXPECT_EQ(refused.value, int64_t{1} << 50);
  EXPECT_GT(refused.limit, 0);
}

RILL_TEST(Errors, ALateOneNamesItsCause) {
  const Array x = arange(4);
  const Array indices = array_of(kInt64, {1, 2});
  const Graph graph = capture([&] { x += sum(take(x, indices)); });
  indices += 7;
  indices[0] = 0;
  const auto replay = [&] {
    graph.replay();
    synchronize();
  };
  expect_details(details_of(replay, RILL_ERROR_INDEX), RILL_KIND_INDEX_OUT_OF_RANGE, "rill_take", 9,
                 4);
  const auto gather = [&] {
    const Array taken = take(x, indices + 2);
    synchronize();
  };
  expect_details(details_of(gather, RILL_ERROR_INDEX), RILL_KIND_INDEX_OUT_OF_RANGE, "rill_take",
                 11, 4);
}

RILL_TEST(Errors, NameTheMatrixThatFailed) {
  const Array x = reshape(array_of(kFloat32, {1, 1, 1, 1, 0, 1}), {2, 3, 1, 1});
  const ErrorDetails singular = details_of([&] { inv(x); }, RILL_ERROR_LINALG);
  expect_details(singular, RILL_KIND_SINGULAR, "rill_inv");
  EXPECT_EQ(singular.batch_index, 4);
  expect_details(details_of(
                     [&] {
                       inv(ones({2, 3}, kFloat32));
                     },
                     RILL_ERROR_SHAPE),
                 RILL_KIND_NOT_FACTORISABLE, "rill_inv");
}

RILL_TEST(Errors, NameTheMatrixThatFailedInAReplay) {
  if (backend_name() == "opencl") GTEST_SKIP() << "the CPU backend factorises for it";
  const Array x = reshape(array_of(kFloat32, {1, 1, 1, 1, 0, 1}), {2, 3, 1, 1});
  Array factors;
  const Graph graph = capture([&] { factors = cholesky(x); });
  graph.replay();
  const ErrorDetails replayed = details_of([] { synchronize(); }, RILL_ERROR_LINALG);
  expect_details(replayed, RILL_KIND_NOT_POSITIVE_DEFINITE, "rill_cholesky");
  EXPECT_EQ(replayed.batch_index, 4);
}

RILL_TEST(Errors, NameTheTaskAndItsCode) {
  for (const rill_task_flags flags : {0, int{RILL_TASK_HOST}}) {
    const Array x = zeros({2}, kInt32);
    const rill_task_argument argument{x.handle(), RILL_TASK_UPDATE};
    const rill_task task{.size = sizeof task,
                         .name = "it's mine",
                         .arguments = &argument,
                         .count = 1,
                         .flags = flags,
                         .run = [](void*, const rill_task_frame*) { return 42; }};
    const auto submit = [&] {
      check(rill_task_submit(&task, nullptr));
      synchronize();
    };
    const auto read = [&] { to_vector<int32_t>(x); };
    for (const ErrorDetails& got :
         {details_of(submit, RILL_ERROR_CALLBACK), details_of(read, RILL_ERROR_CALLBACK)}) {
      expect_details(got, RILL_KIND_TASK_FAILED, "rill_task_submit", 42);
      EXPECT_EQ(got.task, "it's mine");
    }
  }
}

// The second time, the inner message is the very one that the thread had before.
RILL_TEST(Errors, PassThroughATracedFunction) {
  const Array x = arange(4);
  const rill_array input = x.handle();
  const auto combine = [](rill_array* result, const rill_array* symbols, int32_t, void*) {
    return rill_slice_at(result, symbols[0], 3, 0, nullptr);
  };
  const auto reduce = [&] {
    rill_array result = 0;
    check(rill_transform_reduce(&result, &input, 1, nullptr, combine, nullptr, 0, nullptr));
  };
  expect_details(details_of(reduce, RILL_ERROR_AXIS), RILL_KIND_AXIS_OUT_OF_RANGE, "rill_slice_at",
                 3, 0);
  EXPECT_ERROR(slice_at(sum(x), 3, 0), RILL_ERROR_AXIS);
  expect_details(details_of(reduce, RILL_ERROR_AXIS), RILL_KIND_AXIS_OUT_OF_RANGE, "rill_slice_at",
                 3, 0);
}

}  // namespace rill::test
