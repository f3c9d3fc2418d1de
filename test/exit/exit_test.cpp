// exit() destroys its thread's thread_local objects before it runs any handler, and a driver may
// keep state in them, as Oclgrind does. This program wraps the driver to act like such a one.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "support/drivers.hpp"
#include "support/process.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

std::atomic<bool> is_exiting{false};
thread_local bool state_is_destroyed = false;

struct ThreadState {
  ~ThreadState() { state_is_destroyed = true; }
};

void enter_driver(const char* function) {
  if (is_exiting) std::fprintf(stderr, "%s at exit\n", function);
  if (state_is_destroyed) std::_Exit(1);
  thread_local const ThreadState state;
}

bool use_driver() {
  array_of(kInt32, {1, 2});
  synchronize();
  is_exiting = true;
  return true;
}

bool exit_from_another_thread() {
  std::thread([] { std::exit(use_driver() ? 0 : 1); }).join();
  return false;
}

}  // namespace

RILL_TEST(Exit, FinishesQueuesFromALiveThread) {
  if (backend_name() != "opencl") GTEST_SKIP() << "only OpenCL's driver is wrapped";
  expect_clean_exit(&use_driver, "clFinish at exit");
  expect_clean_exit(&exit_from_another_thread, "clFinish at exit");
}

RILL_TEST(Exit, FinishesTheTraceFromALiveThread) {
  if (backend_name() != "opencl") GTEST_SKIP() << "only OpenCL's driver is wrapped";
  setenv("RILL_TRACE", "/dev/null", 1);
  expect_clean_exit(&use_driver, "clGetEventInfo at exit");
  unsetenv("RILL_TRACE");
}

// NOLINTBEGIN(readability-identifier-naming): OpenCL's names
extern "C" [[gnu::visibility("default")]] int clFinish(void* queue) {
  enter_driver("clFinish");
  return call_driver(kOpenCl, "clFinish", queue);
}

// Work is reported as running until the exit, so that the trace has spans left to finish.
extern "C" [[gnu::visibility("default")]] int clGetEventInfo(void* event, unsigned name,
                                                             size_t size, void* value,
                                                             size_t* written) {
  constexpr unsigned kExecutionStatus = 0x11D3;
  constexpr int kRunning = 1;
  enter_driver("clGetEventInfo");
  const int status = call_driver(kOpenCl, "clGetEventInfo", event, name, size, value, written);
  if (name == kExecutionStatus && value != nullptr && !is_exiting) {
    *static_cast<int*>(value) = kRunning;
  }
  return status;
}
// NOLINTEND(readability-identifier-naming)

}  // namespace rill::test
