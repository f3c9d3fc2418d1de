#include "support/process.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace rill::test {

void expect_clean_exit(FunctionRef<bool()> body, const char* output) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(std::exit(body() ? 0 : 1), ::testing::ExitedWithCode(0), output);
}

}  // namespace rill::test
