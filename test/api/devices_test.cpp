// Listing and choosing devices, and moving arrays between them.
#include <algorithm>
#include <thread>

#include "support/support.hpp"

namespace rill::test {
namespace {

void for_each_other_device(FunctionRef<void(Device)> test) {
  const std::vector<Device> others = other_devices();
  if (others.empty()) GTEST_SKIP() << "no second device";
  for (const Device other : others) {
    SCOPED_TRACE(other.info().backend);
    const int64_t bytes_before = stats(other).bytes_in_use;
    test(other);
    synchronize(other);
    EXPECT_EQ(stats(other).bytes_in_use, bytes_before);
  }
}

std::string name_of(Device device) {
  const DeviceInfo info = device.info();
  return info.backend + (":" + std::to_string(info.index));
}

}  // namespace

RILL_TEST(Devices, TheThreeBackendsAreListed) {
  const std::vector<std::string> names = known_backends();
  for (const char* name : {"cpu", "opencl", "cuda"}) EXPECT_EQ(std::ranges::count(names, name), 1);
  const char* name = nullptr;
  expect_status(rill_backend_name(&name, -1), RILL_ERROR_ARGUMENT, {"-1"});
  expect_status(rill_backend_name(&name, static_cast<int32_t>(names.size())), RILL_ERROR_ARGUMENT);
}

RILL_TEST(Devices, EachDescribesItself) {
  ASSERT_GT(device_count(backend_name()), 0);
  for (int32_t index = 0; index < device_count(backend_name()); ++index) {
    const Device device(backend_name(), index);
    EXPECT_EQ(device.handle(), Device(backend_name(), index).handle());
    const DeviceInfo info = device.info();
    EXPECT_EQ(info.backend, backend_name());
    EXPECT_EQ(info.index, index);
    EXPECT_STRNE(info.name, "");
    EXPECT_GT(info.memory_bytes, 0);
    EXPECT_GT(info.compute_units, 0);
  }
}

RILL_TEST(Devices, AChoiceThatFailsKeepsTheOldOne) {
  const Device before = current_device();
  EXPECT_ERROR(set_backend("abacus"), RILL_ERROR_UNAVAILABLE, "rill_set_backend", "abacus");
  EXPECT_ERROR(DeviceScope("abacus"), RILL_ERROR_UNAVAILABLE, "abacus");
  EXPECT_ERROR(set_backend(backend_name() + ":99"), RILL_ERROR_UNAVAILABLE, "99");
  EXPECT_ERROR(Device(backend_name(), 99).info(), RILL_ERROR_UNAVAILABLE, "99");
  for (const char* suffix : {":", ":x", ":-1", ":0:0", ":0x", ":99999999999999999999"}) {
    EXPECT_NE(rill_set_backend((backend_name() + suffix).c_str()), RILL_OK) << suffix;
  }
  EXPECT_TRUE(current_device() == before);
}

RILL_TEST(Devices, TheChoiceOnlySaysWhereNewArraysGo) {
  const Device own = current_device();
  for_each_other_device([&](Device other) {
    const Array x = array_of(kInt32, {1, 2});
    set_backend(name_of(other));
    EXPECT_TRUE(current_device() == other && zeros({2}).device() == other);
    const Array y = x + 1;
    EXPECT_TRUE(x.device() == own && y.device() == own);
    expect_values(y, {2, 3});
    set_device(own);
  });
}

RILL_TEST(Devices, AThreadMayOverrideTheProcess) {
  const Device own = current_device();
  for_each_other_device([&](Device other) {
    {
      const DeviceScope scope(name_of(other));
      std::thread([&] { EXPECT_TRUE(zeros({2}).device() == own); }).join();
      set_device(own);
      EXPECT_TRUE(zeros({2}).device() == other);
      { const DeviceScope inner(own); }
      EXPECT_TRUE(current_device() == other);
    }
    EXPECT_EQ(detail::query(rill_thread_device), 0U);
    std::thread([&] { check(rill_set_thread_device(other.handle())); }).join();
    EXPECT_TRUE(current_device() == own);
  });
}

RILL_TEST(Devices, OptionsPlaceNewArrays) {
  for_each_other_device([](Device other) {
    EXPECT_TRUE(zeros({2}, kInt32, {.stream = Stream::create(other)}).device() == other);
    EXPECT_TRUE(arange(2, kInt32, {.allocator = pool_allocator(other)}).device() == other);
  });
}

RILL_TEST(Devices, ArraysMoveThereAndBack) {
  const Device own = current_device();
  for_each_other_device([&](Device other) {
    for (const Shape& shape : {Shape{}, Shape{0, 3}, Shape{33, 65}}) {
      for (const Layout layout : kAllLayouts) {
        SCOPED_TRACE(layout_name(layout) + describe(shape));
        const Input x = make_input(random_values(kInt32, shape, 1), layout);
        const Array there = to_device(x.array, other);
        const Array back = to_device(there, own);
        EXPECT_TRUE(there.device() == other && back.device() == own);
        expect_equal(back, x.values);
        expect_equal(there, x.values);
      }
    }
    const Array z = array_of(kComplex64, {Value(1, 2)});
    expect_values(to_device(conj_view(z), other), {Value(1, -2)});
  });
}

RILL_TEST(Devices, AMoveIsACopyInProgramOrder) {
  const auto test = [](Device target) {
    const Array x = array_of(kInt32, {1, 2});
    x += 1;
    const Array moved = to_device(x, target, {.stream = Stream::create(target)});
    x += 1;
    expect_values(moved, {2, 3});
    expect_values(x, {3, 4});
  };
  test(current_device());
  for_each_other_device(test);
}

RILL_TEST(Devices, MixingThemIsAnErrorThatNamesBoth) {
  for_each_other_device([](Device other) {
    const Array x = upload(iota(kFloat32, {2, 2}));
    const Array y = to_device(x, other);
    const std::string own_name = name_of(x.device());
    const std::string other_name = name_of(other);
    const auto refused = [&](FunctionRef<void()> action, Where where = Where()) {
      expect_error(action, RILL_ERROR_DEVICE_MISMATCH, {own_name.c_str(), other_name.c_str()},
                   where);
    };
    const Stream stream = Stream::create(other);
    refused([&] { x + y; });
    refused([&] { where(x > 0, 1, y); });
    refused([&] { matmul(x, y); });
    refused([&] { assign(x, y); });
    refused([&] { fill(x, y(0, 0)); });
    refused([&] { exp(x, {.out = y}); });
    refused([&] { sum(x, {}, false, {.stream = stream}); });
    refused([&] { sort(x, 0, false, {.allocator = pool_allocator(other)}); });
    refused([&] { to_device(y, x.device(), {.stream = stream}); });
    refused([&] { zeros({2}, kBool, {.stream = stream, .allocator = pool_allocator()}); });
    refused([&] { current_stream().wait(stream.record()); });
    refused([&] { set_current_stream(stream, x.device()); });
    refused([&] { set_allocator(pool_allocator(other), x.device()); });
    EXPECT_FALSE(may_share_memory(x, y));
    expect_equal(x, iota(kFloat32, {2, 2}));
    expect_equal(y, iota(kFloat32, {2, 2}));
  });
}

}  // namespace rill::test
