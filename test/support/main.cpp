#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
  constexpr int kExitSkipped = 77;
  // Two PoCL devices, so that moves within a backend are tested without two GPUs.
  setenv("POCL_DEVICES", "pthread pthread", 0);
  ::testing::InitGoogleTest(&argc, argv);
  const int status = RUN_ALL_TESTS();
  const bool ran_none = ::testing::UnitTest::GetInstance()->successful_test_count() == 0;
  return status == 0 && ran_none && !GTEST_FLAG_GET(list_tests) ? kExitSkipped : status;
}
