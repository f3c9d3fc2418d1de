// The order between Rill's work on shared memory and the user's own, on a native stream.
#include <optional>

#include "support/native_code.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

constexpr int64_t kCount = 1 << 18;
constexpr int64_t kStride = 1;
// Enough to outlast the host's part of each test.
constexpr int kDoublings = 20;
constexpr int32_t kDoubled = 1 << kDoublings;

// The user's side: a stream, and work on it that Rill does not see.
class Outsider {
 public:
  Options options() const { return {.stream = stream_}; }
  void double_often(void* buffer) const {
    const rill_task_array raw{buffer, 0, &kCount, &kStride, 1, RILL_INT32};
    for (int i = 0; i < kDoublings; ++i) native_add_scaled(native_.get(), 1, raw, raw);
  }
  int32_t read_last(void* buffer) const {
    return native_read(native_.get(), buffer, kCount).back();
  }

 private:
  NativeStream native_;
  Stream stream_ = Stream::wrap(native_.get());
};

// The first round compiles, which can hide a race.
template <class Body>
void twice_with_outsider(const Body& body) {
  if (current_stream().native() == nullptr) GTEST_SKIP() << "no native streams";
  const CudaContextScope context;
  for (int round = 0; round < 2; ++round) {
    std::optional<Outsider> outsider(std::in_place);
    body(outsider);
  }
}

void count_in_place(const Array& x, const Stream& stream) {
  for (int i = 0; i < 50; ++i) add(x, 1, {.out = x, .stream = stream});
}

}  // namespace

RILL_TEST(SharedOrder, LentMemoryIsOrderedBothWaysOnAnyStream) {
  twice_with_outsider([](auto& outsider) {
    const Array x = ones({kCount}, kInt32);
    void* buffer = borrow_buffer(x, outsider->options()).buffer;
    outsider->double_often(buffer);
    expect_values(x[-1], {kDoubled});
    count_in_place(x, Stream::create());
    EXPECT_EQ(outsider->read_last(buffer), kDoubled + 50);
  });
}

RILL_TEST(SharedOrder, SoIsTheUsersMemory) {
  twice_with_outsider([](auto& outsider) {
    const Array owner = ones({kCount}, kInt32);
    void* buffer = borrow_buffer(owner).buffer;
    synchronize();
    const Array x = from_buffer(buffer, kInt32, {kCount}, outsider->options());
    expect_values(min(x), {1});
    outsider->double_often(buffer);
    expect_values(min(x), {kDoubled});
    count_in_place(x, current_stream());
    EXPECT_EQ(outsider->read_last(buffer), kDoubled + 50);
  });
}

RILL_TEST(SharedOrder, AReplayTakesItsTurn) {
  twice_with_outsider([](auto& outsider) {
    const Array x = ones({kCount}, kInt32);
    void* buffer = borrow_buffer(x, outsider->options()).buffer;
    const Graph graph = capture([&] { count_in_place(x, {}); });
    outsider->double_often(buffer);
    graph.replay();
    EXPECT_EQ(outsider->read_last(buffer), kDoubled + 50);
  });
}

RILL_TEST(SharedOrder, EachOfSeveralStreamsIsOrdered) {
  twice_with_outsider([](auto& writer) {
    const Outsider reader;
    const Array x = ones({kCount}, kInt32);
    void* buffer = borrow_buffer(x, writer->options()).buffer;
    borrow_buffer(x, reader.options());
    writer->double_often(buffer);
    count_in_place(x, current_stream());
    EXPECT_EQ(reader.read_last(buffer), kDoubled + 50);
  });
}

RILL_TEST(SharedOrder, AStreamMayBeDestroyedAfterItsRelease) {
  twice_with_outsider([](auto& outsider) {
    const Array x = ones({kCount}, kInt32);
    outsider->double_often(borrow_buffer(x, outsider->options()).buffer);
    outsider.reset();
    count_in_place(x, current_stream());
    expect_values(min(x), {kDoubled + 50});
  });
}

RILL_TEST(SharedOrder, LentMemoryIsReusedAfterTheBorrowersWork) {
  for (const bool is_tensor : {false, true}) {
    twice_with_outsider([&](auto& outsider) {
      trim_pool();
      {
        const Array x = ones({kCount}, kInt32);
        if (is_tensor) {
          const Dlpack tensor = to_dlpack(x, outsider->options());
          outsider->double_often(tensor->tensor.data);
        } else {
          void* buffer = borrow_buffer(x, outsider->options()).buffer;
          synchronize();
          outsider->double_often(buffer);
        }
      }
      const Array next = full({kCount}, 3, kInt32);
      eval(next);
      outsider->options().stream.synchronize();
      expect_values(max(next), {3});
    });
  }
}

}  // namespace rill::test
