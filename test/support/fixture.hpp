// Runs each test on every backend.
#pragma once

#include <rill/rill.hpp>

#include <string>
#include <vector>

// Defines suite.name/cpu, suite.name/opencl and suite.name/cuda. Each runs with its backend as the
// process's, and fails if it leaves device memory in use. RILL_TEST_BACKENDS=a,b picks backends and
// makes a missing one a failure; without it, a missing one is skipped with its reason.
#define RILL_TEST(suite, name)                                                               \
  static void test_##suite##_##name();                                                       \
  [[maybe_unused]] static const bool kRegistered##suite##name =                              \
      ::rill::test::register_test(#suite, #name, test_##suite##_##name, __FILE__, __LINE__); \
  static void test_##suite##_##name()

namespace rill::test {

bool register_test(const char* suite, const char* name, void (*body)(), const char* file,
                   int line) noexcept;

// The running test's backend.
const std::string& backend_name();
// True where kernels need no compiler, so that a test can afford many kinds of them.
bool on_cpu();
// Whether to try every variant: on the CPU, and elsewhere under RILL_TEST_THOROUGH=1.
bool thorough();
// Every type of the given kinds if thorough, else `few`.
std::vector<DType> types_to_try(const std::vector<DType>& few, const char* all_kinds = "biufc");
// False under RILL_FUSION=0, where kernel and allocation counts mean nothing.
bool fusion_enabled();
// The available devices of the tested backends, but for the running test's own.
std::vector<Device> other_devices();

// What the current device has done since this was made. Making it first finishes earlier work.
class Meter {
 public:
  Meter();

  int64_t kernels() const;
  int64_t compiled() const;
  int64_t allocations() const;
  int64_t bytes() const;
  int64_t peak_bytes() const;

 private:
  Stats start_{};
};

}  // namespace rill::test
