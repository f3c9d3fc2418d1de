// Running out of memory has no bearing on later calls.
#include "support/support.hpp"

namespace rill::test {
namespace {

class PoolLimit {
 public:
  explicit PoolLimit(int64_t spare_bytes) {
    synchronize();
    trim_pool();
    set_pool_limit(stats().bytes_reserved + spare_bytes);
  }
  ~PoolLimit() { set_pool_limit(0); }
};

}  // namespace

RILL_TEST(Recovery, AnArrayThatCouldNotBeStoredStillStreams) {
  if (!fusion_enabled()) GTEST_SKIP() << "needs fusion";
  const PoolLimit limit(1 << 20);
  const Array x = arange(1 << 20);
  EXPECT_ERROR(eval(x), RILL_ERROR_OUT_OF_MEMORY);
  expect_values(sum(x), {549755289600.0L});
}

RILL_TEST(Recovery, ArraysThatCannotBeStoredStopNoOtherCall) {
  if (!fusion_enabled()) GTEST_SKIP() << "needs fusion";
  const PoolLimit limit(200 << 20);
  std::vector<Array> too_large(7);
  for (Array& array : too_large) array = astype(empty({15 << 20}, kUint8), kComplex128);
  expect_values(arange(3), {0, 1, 2});
}

}  // namespace rill::test
