// Thrust keeps to the stream and the allocator that it is given: in examples/mixing, beside Rill's
// steps and the user's kernel, and within the CUDA backend.
#include <algorithm>

#include "audit/cupti_watch.hpp"
#include "smoothing.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

// `kernels` are parts of the names of some that must run.
void expect_placed(FunctionRef<void(const Options&)> work, Words kernels) {
  const Stream stream = Stream::create();
  const auto run = [&](const Allocator& allocator) {
    work({.stream = stream, .allocator = allocator});
    stream.synchronize();
  };
  void* native = stream.native();
  for (int round = 0; round < 3; ++round) run({});
  const Sightings seen = watch(native, [&] { run({}); });
  using Names = std::vector<std::string>;
  EXPECT_EQ(seen.off_stream, Names());
  EXPECT_EQ(seen.device_waits, Names());
  EXPECT_EQ(seen.allocations, Names());

  // Only work off the stream is named, so watch another.
  const Stream idle = Stream::create();
  const Names names = watch(idle.native(), [&] { run({}); }).off_stream;
  for (const char* part : kernels) {
    const auto has_part = [&](const std::string& name) {
      return name.find(part) != std::string::npos;
    };
    EXPECT_TRUE(std::ranges::any_of(names, has_part)) << "no kernel is called " << part;
  }

  const CountingAllocator counting;
  const int64_t earlier = stats().allocations;
  run(counting.allocator());
  EXPECT_EQ(stats().allocations - earlier, counting.counts().requests) << "the pool served it";
  EXPECT_EQ(counting.counts().last_stream, native);
  synchronize();
}

}  // namespace

RILL_TEST(CuptiThrust, InAProgramOfTheUsers) {
  if (backend_name() != "cuda") GTEST_SKIP() << "Thrust runs only on CUDA";
  const Array samples = upload(iota(kInt64, {20011}));
  expect_placed([&](const Options& options) { eval(smoothed_power(samples, options)); },
                {"DeviceScanKernel", "rill_kernel"});
}

RILL_TEST(CuptiThrust, InTheBackend) {
  if (backend_name() != "cuda") GTEST_SKIP() << "Thrust runs only on CUDA";
  const Array keys = floor_divide(upload(iota(kInt64, {20011})), 2) * 1000;
  const Array numbers = upload(random_values(kComplex128, {20011}, 1));
  eval(keys);
  expect_placed(
      [&](const Options& options) {
        union1d(keys, keys, 0, options);
        intersect1d(keys, keys, 0, options);
        setdiff1d(keys, keys, 0, options);
        sort(numbers, 0, false, options);
      },
      {"serial_set_union", "serial_set_intersection", "serial_set_difference", "DeviceMergeSort"});
}

}  // namespace rill::test
