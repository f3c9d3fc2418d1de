// Several threads calling at once.
#include <atomic>
#include <thread>

#include "support/support.hpp"

namespace rill::test {
namespace {

constexpr int kThreads = 8;

// Odd threads have a stream of their own, and even ones share the device's.
void on_threads(FunctionRef<void(int)> body) {
  std::vector<std::jthread> threads;
  threads.reserve(kThreads);
  for (int thread = 0; thread < kThreads; ++thread) {
    threads.emplace_back([=] {
      try {
        const StreamScope scope(thread % 2 == 1 ? Stream::create() : current_stream());
        body(thread);
      } catch (const Error& error) {
        ADD_FAILURE() << "thread " << thread << ": " << error.what();
      }
    });
  }
}

}  // namespace

RILL_TEST(Threads, ComputeOnASharedInput) {
  const Array x = upload(iota(kInt32, {1000}));
  on_threads([&](int thread) {
    for (int i = 0; i < 100; ++i)
      expect_values(sum(x * thread + i), {499500.0L * thread + 1000 * i});
  });
}

RILL_TEST(Threads, ReadOnePendingArrayAtOnce) {
  const Array x = upload(iota(kInt32, {3}));
  std::vector<Array> pending(200);
  for (int i = 0; i < 200; ++i) pending[i] = x + i;
  on_threads([&](int) {
    for (int i = 0; i < 200; ++i) expect_values(pending[i], {i + 0.0L, i + 1.0L, i + 2.0L});
  });
}

RILL_TEST(Threads, UpdateTheirOwnPartsOfOneArray) {
  const Array totals = zeros({kThreads, 1001}, kInt32);
  on_threads([&](int thread) {
    for (int i = 0; i < 200; ++i) totals[thread] += 1;
  });
  expect_values(totals, Values(kThreads * 1001, 200));
}

RILL_TEST(Threads, LoseNoUpdateOfASharedArray) {
  const Array total = zeros({5000}, kInt32);
  on_threads([&](int) {
    for (int i = 0; i < 200; ++i) total += 1;
  });
  expect_values(total, Values(5000, kThreads * 200));
}

RILL_TEST(Threads, AnExpressionKeepsItsValuesWhileOthersWrite) {
  const Array shared = zeros({5000}, kInt32);
  on_threads([&](int thread) {
    for (int i = 0; i < 100; ++i) {
      if (thread < 2) {
        shared += 1;
        continue;
      }
      const Array snapshot = shared + 1;
      const Real first = item<int32_t>(snapshot[0]);
      expect_values(sum(snapshot), {5000 * first});
    }
  });
}

RILL_TEST(Threads, ShareTheLibrariesPlansAndHandles) {
  const Array matrix = upload(iota(kFloat32, {2, 2}));
  const Array impulse = astype(arange(16) == 0, kComplex64);
  const Array keys = array_of(kInt64, {3, 1, 2});
  on_threads([&](int) {
    for (int i = 0; i < 20; ++i) {
      expect_values(matmul(matrix, matrix), {2, 3, 6, 11});
      expect_values(fft(impulse), Values(16, 1));
      expect_values(sort(keys), {1, 2, 3});
    }
  });
}

RILL_TEST(Threads, ShareArraysAcrossStreamsAndDevices) {
  constexpr int kRounds = 20;
  std::vector<Device> devices = other_devices();
  devices.push_back(current_device());
  std::vector<Array> totals;
  totals.reserve(devices.size());
  for (const Device device : devices) totals.push_back(to_device(zeros({3000}, kInt32), device));
  const Array x = upload(iota(kInt32, {3000}));
  on_threads([&](int thread) {
    for (int round = 0; round < kRounds; ++round) {
      const size_t place = (thread + round) % devices.size();
      const Stream stream = Stream::create(devices[place]);
      const Array moved = to_device(x + thread, devices[place], {.stream = stream});
      add(totals[place], moved, {.out = totals[place], .stream = stream});
      expect_values(to_device(moved, x.device())[-1], {2999.0L + thread});
    }
  });
  Array sum_of_all = zeros({3000}, kInt32);
  for (const Array& total : totals) sum_of_all = sum_of_all + to_device(total, x.device());
  expect_equal(sum_of_all, generate(kInt32, {3000}, [](const Shape& i) {
                 return kRounds * (kThreads * i[0] + kThreads * (kThreads - 1) / 2);
               }));
}

RILL_TEST(Threads, MakeAndEndHandlesAtOnce) {
  const Array x = empty({kThreads + 1});
  on_threads([&](int thread) {
    for (int i = 0; i < 5000; ++i) ASSERT_EQ(x[Slice(0, thread)].size(), thread);
  });
}

// A thread that has long been alone takes the engine's lock without an atomic instruction, until
// another thread or a fork comes.
RILL_TEST(Threads, BreakInOnOneThatHasLongBeenAlone) {
  constexpr int kAlone = 40'000;
  const Array x = array_of(kInt32, {0, 0});
  const auto take_views = [&](int count) {
    for (int i = 0; i < count; ++i) ASSERT_EQ(x[i % 2].size(), 1);
  };
  for (int round = 1; round <= 3; ++round) {
    take_views(kAlone);
    std::atomic<bool> is_done = false;
    std::thread other([&] {
      take_views(1000);
      add(x[1], 1, {.out = x[1]});
      is_done = true;
    });
    while (!is_done) take_views(2);
    other.join();
    expect_values(x, {0, static_cast<Real>(round)});
  }
}

}  // namespace rill::test
