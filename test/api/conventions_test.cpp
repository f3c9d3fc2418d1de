// What holds for every C call: statuses, messages, handles and pointers.
#include <thread>

#include "support/support.hpp"

#if RILL_VERSION_MAJOR + RILL_VERSION_MINOR + RILL_VERSION_PATCH == 0
#error "the preprocessor cannot see the version"
#endif

namespace rill::test {

RILL_TEST(Conventions, TheLibraryHasTheHeadersVersion) {
  const Version loaded = version();
  EXPECT_EQ(describe(Shape{loaded.major, loaded.minor, loaded.patch}),
            describe(Shape{RILL_VERSION_MAJOR, RILL_VERSION_MINOR, RILL_VERSION_PATCH}));
  expect_status(rill_version(nullptr, nullptr, nullptr), RILL_OK);
}

RILL_TEST(Conventions, StatusesHaveNames) {
  EXPECT_STREQ(rill_status_name(RILL_OK), "RILL_OK");
  EXPECT_STREQ(rill_status_name(RILL_ERROR_SHAPE), "RILL_ERROR_SHAPE");
  EXPECT_STREQ(rill_status_name(RILL_ERROR_OUT_OF_MEMORY), "RILL_ERROR_OUT_OF_MEMORY");
  EXPECT_STREQ(rill_status_name(RILL_ERROR_INTERNAL), "RILL_ERROR_INTERNAL");
  EXPECT_NE(rill_status_name(-1), nullptr);
  EXPECT_NE(rill_status_name(1000), nullptr);
}

RILL_TEST(Conventions, MessagesNameTheFunctionTheArgumentAndTheValues) {
  const Array x = zeros({2, 3}, kFloat32);
  EXPECT_ERROR(x + zeros({4, 5}), RILL_ERROR_SHAPE, "rill_add", "(2, 3)", "(4, 5)");
  EXPECT_ERROR(x & x, RILL_ERROR_TYPE, "rill_bitwise_and", "float32");
  EXPECT_ERROR(sum(x, 7), RILL_ERROR_AXIS, "rill_sum", "ax", "7");
  EXPECT_ERROR(slice_at(x, 1, -17), RILL_ERROR_INDEX, "rill_slice_at", "index", "-17", "3");
  EXPECT_ERROR(x[Slice(0, 1, 0)], RILL_ERROR_ARGUMENT, "rill_get_item", "step");
  EXPECT_ERROR(zeros({1}, kInt8) + 300, RILL_ERROR_OVERFLOW, "rill_add", "300", "int8");
}

RILL_TEST(Conventions, EachThreadHasItsOwnMessage) {
  EXPECT_ERROR(sum(zeros({2}), 7), RILL_ERROR_AXIS);
  std::thread([] { EXPECT_ERROR(zeros({2})[9], RILL_ERROR_INDEX, "rill_get_item"); }).join();
  const Array success = zeros({2});
  EXPECT_EQ(std::string(rill_last_error()).find("rill_sum"), 0U);
}

RILL_TEST(Conventions, AFailedCallLeavesItsResultAlone) {
  const Array x = zeros({2});
  const Array y = zeros({3});
  rill_array result = 42;
  expect_status(rill_add(&result, x.handle(), y.handle(), nullptr), RILL_ERROR_SHAPE);
  EXPECT_EQ(result, 42U);
}

RILL_TEST(Conventions, AReleasedHandleStaysInvalid) {
  const rill_array stale = zeros({2}).handle();
  // These take the slot that it had.
  const std::vector<Array> newer(100, ones({2}));
  rill_array result = 0;
  int32_t rank = 0;
  expect_status(rill_array_rank(&rank, stale), RILL_ERROR_HANDLE, {"rill_array_rank", "x"});
  expect_status(rill_add(&result, newer[0].handle(), stale, nullptr), RILL_ERROR_HANDLE,
                {"rill_add", "x2"});
  expect_status(rill_retain(&result, stale), RILL_ERROR_HANDLE);
  expect_status(rill_release(stale), RILL_ERROR_HANDLE, {"rill_release"});
  for (const Array& each : newer) EXPECT_EQ(each.size(), 2);
}

RILL_TEST(Conventions, RetainedHandlesEndOnTheirOwn) {
  Array x = array_of(kInt32, {1, 2});
  const Array kept = x;
  const rill_array first = x.handle();
  x.reset();
  expect_status(rill_release(first), RILL_ERROR_HANDLE);
  expect_values(kept, {1, 2});
}

RILL_TEST(Conventions, ReleasingNothingOrADeviceDoesNothing) {
  expect_status(rill_release(0), RILL_OK);
  expect_status(rill_release(current_device().handle()), RILL_OK);
  EXPECT_EQ(current_device().info().backend, backend_name());
}

RILL_TEST(Conventions, AHandleOfAnotherKindIsRefused) {
  const Array x = zeros({2});
  const Stream stream = Stream::create();
  const Event event = stream.record();
  const Allocator allocator = pool_allocator();
  const rill_handle handles[] = {
      x.handle(), stream.handle(),    event.handle(), allocator.handle(), current_device().handle(),
      1,          0xdeadbeefdeadbeef, UINT64_MAX};
  for (const rill_handle& handle : handles) {
    const auto status_if_at = [&](int place) {
      return &handle == &handles[place] ? RILL_OK : RILL_ERROR_HANDLE;
    };
    int64_t size = 0;
    expect_status(rill_array_size(&size, handle), status_if_at(0));
    expect_status(rill_stream_synchronize(handle), status_if_at(1));
    expect_status(rill_event_synchronize(handle), status_if_at(2));
    expect_status(rill_set_allocator(handle, 0), status_if_at(3));
    expect_status(rill_synchronize(handle), status_if_at(4));
  }
  EXPECT_ERROR(exp(Array()), RILL_ERROR_HANDLE, "rill_exp", "x");
  EXPECT_ERROR(Event().synchronize(), RILL_ERROR_HANDLE, "event");
}

RILL_TEST(Conventions, NullResultPointersAreRefused) {
  const Array array = zeros({2, 2}, kFloat32);
  const rill_array x = array.handle();
  const Stream stream = current_stream();
  const Event event = stream.record();
  const int64_t shape[] = {4};
  const auto refused = [](rill_status status, Where where = Where()) {
    expect_status(status, RILL_ERROR_ARGUMENT, {"NULL"}, where);
  };
  refused(rill_retain(nullptr, x));
  refused(rill_dtype_name(nullptr, RILL_BOOL));
  refused(rill_dtype_size(nullptr, RILL_BOOL));
  refused(rill_promote_types(nullptr, RILL_BOOL, RILL_BOOL));
  refused(rill_scalar_int(nullptr, 1));
  refused(rill_array_dtype(nullptr, x));
  refused(rill_array_rank(nullptr, x));
  refused(rill_array_shape(nullptr, 2, x));
  refused(rill_array_strides(nullptr, 2, x));
  refused(rill_array_device(nullptr, x));
  refused(rill_may_share_memory(nullptr, x, x));
  refused(rill_zeros(nullptr, RILL_BOOL, 1, shape, nullptr));
  refused(rill_add(nullptr, x, x, nullptr));
  refused(rill_sum(nullptr, x, nullptr, 0, false, nullptr));
  refused(rill_sort(nullptr, x, 0, false, nullptr));
  refused(rill_matmul(nullptr, x, x, nullptr));
  refused(rill_fft(nullptr, x, -1, 0, RILL_FFT_NORM_BACKWARD, nullptr));
  refused(rill_flip(nullptr, x, nullptr, 0, nullptr));
  refused(rill_reshape(nullptr, x, 1, shape, RILL_COPY_IF_NEEDED, nullptr));
  refused(rill_backend_count(nullptr));
  refused(rill_current_device(nullptr));
  refused(rill_device_get_info(nullptr, array.device().handle()));
  refused(rill_get_stats(nullptr, 0));
  refused(rill_stream_create(nullptr, 0));
  refused(rill_stream_query(nullptr, stream.handle()));
  refused(rill_stream_native(nullptr, stream.handle()));
  refused(rill_event_record(nullptr, stream.handle()));
  refused(rill_event_elapsed(nullptr, event.handle(), event.handle()));
  refused(rill_pool_allocator(nullptr, 0));
}

RILL_TEST(Conventions, NullInputPointersAreRefused) {
  const Array x = zeros({2}, kFloat32);
  const int64_t shape[] = {2};
  rill_handle result = 0;
  int32_t count = 0;
  expect_status(rill_zeros(&result, RILL_BOOL, 1, nullptr, nullptr), RILL_ERROR_ARGUMENT,
                {"shape"});
  expect_status(rill_from_host(&result, nullptr, RILL_BOOL, 1, shape, nullptr), RILL_ERROR_ARGUMENT,
                {"host"});
  expect_status(rill_to_host(nullptr, 8, x.handle(), nullptr), RILL_ERROR_ARGUMENT, {"host"});
  expect_status(rill_eval(nullptr, 1), RILL_ERROR_ARGUMENT, {"arrays"});
  expect_status(rill_result_type(&count, nullptr, 1), RILL_ERROR_ARGUMENT, {"arrays"});
  expect_status(rill_expand_dims(&result, x.handle(), nullptr, 1, nullptr), RILL_ERROR_ARGUMENT);
  expect_status(rill_moveaxis(&result, x.handle(), nullptr, nullptr, 1, nullptr),
                RILL_ERROR_ARGUMENT);
  expect_status(rill_set_backend(nullptr), RILL_ERROR_ARGUMENT, {"name"});
  expect_status(rill_device_count(&count, nullptr), RILL_ERROR_ARGUMENT, {"backend"});
  expect_status(rill_allocator_create(&result, 0, nullptr), RILL_ERROR_ARGUMENT, {"callbacks"});
  EXPECT_EQ(result, 0U);
}

RILL_TEST(Conventions, ABufferThatIsTooSmallIsLeftAlone) {
  const Array x = ones({2, 3}, kInt64);
  Shape buffer(6, -1);
  expect_status(rill_to_host(buffer.data(), 47, x.handle(), nullptr), RILL_ERROR_ARGUMENT,
                {"capacity", "47", "48"});
  expect_status(rill_to_host(buffer.data(), -1, x.handle(), nullptr), RILL_ERROR_ARGUMENT);
  expect_status(rill_array_shape(buffer.data(), 1, x.handle()), RILL_ERROR_ARGUMENT, {"capacity"});
  expect_status(rill_array_strides(buffer.data(), 1, x.handle()), RILL_ERROR_ARGUMENT);
  EXPECT_EQ(buffer, Shape(6, -1));
}

RILL_TEST(Conventions, BadEnumsAndCountsAreRefused) {
  const Array x = zeros({2}, kComplex64);
  const int32_t axis = 0;
  const auto bad_type = static_cast<DType>(99);
  rill_array result = 0;
  EXPECT_ERROR(zeros({2}, bad_type), RILL_ERROR_TYPE, "99");
  EXPECT_ERROR(astype(x, bad_type), RILL_ERROR_TYPE, "99");
  EXPECT_ERROR(add(x, x, {.dtype = bad_type}), RILL_ERROR_TYPE, "99");
  EXPECT_ERROR(dtype_name(static_cast<DType>(-1)), RILL_ERROR_TYPE, "-1");
  EXPECT_ERROR(reshape(x, {2}, static_cast<Copy>(7)), RILL_ERROR_ARGUMENT, "copy", "7");
  EXPECT_ERROR(fft(x, -1, 0, static_cast<FftNorm>(7)), RILL_ERROR_ARGUMENT, "norm", "7");
  expect_status(rill_sum(&result, x.handle(), &axis, -1, false, nullptr), RILL_ERROR_ARGUMENT,
                {"-1"});
  expect_status(rill_eval(&result, -1), RILL_ERROR_ARGUMENT, {"-1"});
}

RILL_TEST(Conventions, AnOutputStructSaysHowMuchOfItWasFilled) {
  struct {
    rill_stats known;
    int64_t later;
  } newer{{.size = sizeof newer}, 42};
  check(rill_get_stats(&newer.known, 0));
  EXPECT_EQ(newer.known.size, sizeof(rill_stats));
  EXPECT_EQ(newer.later, 42);
  rill_stats older{.size = offsetof(rill_stats, allocations), .allocations = -1};
  check(rill_get_stats(&older, 0));
  EXPECT_EQ(older.size, offsetof(rill_stats, allocations));
  EXPECT_EQ(older.allocations, -1);
}

RILL_TEST(Conventions, AResultBesideOutIsAHandleOfItsOwn) {
  const Array x = array_of(kInt32, {1, 2});
  const rill_options options{.size = sizeof options, .out = x.handle()};
  rill_array result = 0;
  check(rill_negative(&result, x.handle(), &options));
  EXPECT_NE(result, x.handle());
  check(rill_release(result));
  expect_values(x, {-1, -2});
}

RILL_TEST(Conventions, ZeroIsTheCurrentDeviceOrStream) {
  const Device device = current_device();
  check(rill_set_device(0));
  EXPECT_TRUE(current_device() == device);
  const Stream chosen = Stream::create();
  const StreamScope scope(chosen);
  const Stream zero;
  const StreamScope same(zero);
  EXPECT_TRUE(zero.device() == device);
  EXPECT_EQ(zero.native(), chosen.native());
  const Array x = array_of(kInt32, {1, 2});
  const int64_t kernels = stats().kernels_launched;
  const Array pending = x + 1;
  zero.wait(zero.record());
  EXPECT_GT(stats().kernels_launched, kernels);
  zero.synchronize();
  EXPECT_TRUE(zero.done() && chosen.done());
}

RILL_TEST(Conventions, AnyOfSeveralResultsMayBeLeftOut) {
  char text[1 << 10] = {};
  check(rill_clear_task_graph(0));
  check(rill_task_graph_dot(text, sizeof text, nullptr, 0));
  EXPECT_TRUE(std::string_view(text).starts_with("digraph"));
  int32_t type = 0;
  check(rill_device_to_dlpack(&type, nullptr, 0));
  EXPECT_GT(type, 0);
}

}  // namespace rill::test
