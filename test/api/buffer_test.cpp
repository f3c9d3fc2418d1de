// Memory that code outside Rill can write.
#include "support/native_memory.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

// Rill cannot know that this is x's memory, so a write to it is an outsider's on any backend.
Array outsiders_view(const Array& x) {
  const BorrowedBuffer borrowed = borrow_buffer(x);
  const Shape shape = x.shape();
  const Shape strides = x.strides();
  return from_buffer({.buffer = borrowed.buffer,
                      .offset = borrowed.offset,
                      .shape = shape.data(),
                      .strides = strides.data(),
                      .rank = x.rank(),
                      .dtype = c_type(x.dtype())});
}

}  // namespace

RILL_TEST(Buffers, DescribeAnyLayout) {
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    const Input x = make_input(iota(kInt32, {2, 3}), layout);
    expect_equal(outsiders_view(x.array), x.values);
  }
}

RILL_TEST(Buffers, ReadersRunBeforeAnOutsiderWrites) {
  const Array x = array_of(kInt32, {1, 2});
  const Array made_before = x + 1;
  const Array outside = outsiders_view(x);
  const Array made_after = x + 2;
  fill(outside, 7);
  expect_values(made_before, {2, 3});
  expect_values(made_after, {3, 4});
  expect_values(x, {7, 7});
}

RILL_TEST(Buffers, OnTheCpuAReadEndsBeforeItsCallReturns) {
  if (!on_cpu()) GTEST_SKIP() << "the device's memory is not the host's";
  std::vector<int32_t> host(1 << 20, 1);
  const Array x = from_buffer(host.data(), kInt32, {std::ssize(host)});
  const Array total = sum(x, {}, false, {.stream = Stream::create()});
  const Array next = add(x, 1, {.stream = Stream::create()});
  host.back() = 50;
  expect_values(total, {1 << 20});
  expect_values(next[-1], {2});
  expect_values(x[-1], {50});
}

RILL_TEST(Buffers, TheDeleterComesOnceAfterTheLastView) {
  const NativeMemory memory = native_memory(backend_name());
  void* const stream = current_stream().native();
  const int64_t shape[] = {4};
  int deletions = 0;
  rill_buffer description = {.buffer = memory.allocate(16, stream),
                             .shape = shape,
                             .rank = 1,
                             .dtype = c_type(kDefaultType),
                             .deleter = [](void* count) { ++*static_cast<int*>(count); },
                             .context = &deletions};
  EXPECT_ERROR(from_buffer(description), RILL_ERROR_TYPE, "dtype");
  description.dtype = c_type(kInt32);
  Array tail = from_buffer(description)[Slice(2, {})];
  fill(tail, 3);
  expect_values(tail, {3, 3});
  synchronize();
  EXPECT_EQ(deletions, 0);
  tail.reset();
  synchronize();
  EXPECT_EQ(deletions, 1);
  memory.deallocate(description.buffer, 16, stream);
}

RILL_TEST(Buffers, BadDescriptionsAndWritesAreRefused) {
  const Array x = array_of(kInt32, {1, 2});
  const int64_t shape[] = {2};
  const int64_t backward[] = {-1};
  rill_buffer description = {.buffer = borrow_buffer(x).buffer,
                             .shape = shape,
                             .rank = 1,
                             .dtype = c_type(kInt32),
                             .read_only = 1};
  EXPECT_ERROR(fill(from_buffer(description), 0), RILL_ERROR_ARGUMENT, "read-only");
  description.strides = backward;
  EXPECT_ERROR(from_buffer(description), RILL_ERROR_ARGUMENT, "rill_from_buffer");
  EXPECT_ERROR(from_buffer(nullptr, kInt32, {2}), RILL_ERROR_ARGUMENT, "buffer");
  EXPECT_ERROR(borrow_buffer(scalar(1)), RILL_ERROR_ARGUMENT, "weak");
  EXPECT_ERROR(borrow_buffer(conj_view(zeros({1}, kComplex64))), RILL_ERROR_ARGUMENT, "conjugated");
  expect_values(x, {1, 2});
}

RILL_TEST(Buffers, ADescriptionThatEndsBeforeReadOnlyIsWritable) {
  const Array x = array_of(kInt32, {1, 2});
  const int64_t length = 2;
  rill_buffer older{.size = offsetof(rill_buffer, read_only),
                    .shape = &length,
                    .rank = 1,
                    .dtype = RILL_INT32,
                    .read_only = 1,
                    .reserved = 1};
  check(rill_borrow_buffer(&older.buffer, nullptr, x.handle(), nullptr));
  check(rill_borrow_buffer(nullptr, &older.offset, x.handle(), nullptr));
  const Array wrapped = detail::produce(rill_from_buffer, {}, &older);
  EXPECT_TRUE(wrapped.is_writable());
  expect_values(wrapped, {1, 2});
}

RILL_TEST(Buffers, ADeleterMayReleaseTheArrayThatOwnsTheMemory) {
  Array owner = array_of(kInt32, {1, 2});
  const BorrowedBuffer borrowed = borrow_buffer(owner);
  const rill_array handle = owner.handle();
  const int64_t length = 2;
  expect_values(
      from_buffer({.buffer = borrowed.buffer,
                   .shape = &length,
                   .rank = 1,
                   .dtype = RILL_INT32,
                   .deleter = [](void* context) { static_cast<Array*>(context)->reset(); },
                   .context = &owner}),
      {1, 2});
  synchronize();
  expect_status(rill_release(handle), RILL_ERROR_HANDLE);
}

}  // namespace rill::test
