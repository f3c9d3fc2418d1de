// What shows only in a new process: the default backend, which libraries load, and exit.
#include <cstdlib>
#include <fstream>

#include "support/process.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

bool is_loaded(const char* library) {
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);) {
    if (line.find(library) != std::string::npos) return true;
  }
  return false;
}

}  // namespace

TEST(CpuProcess, LoadsNoGpuLibrary) {
  expect_clean_exit([] {
    setenv("RILL_BACKEND", "cpu", 1);
    const Array x = ones({4, 4}, kFloat32);
    const bool right = item<float>(sum(real(fft(sort(matmul(x, x)))))) == 64;
    return right && known_backends().size() >= 3 && is_loaded("librill-cpu") &&
           !is_loaded("librill-cuda") && !is_loaded("libcuda") && !is_loaded("librill-opencl") &&
           !is_loaded("libOpenCL");
  });
}

TEST(CpuProcess, AnUnknownDefaultBackendIsAnErrorUntilOneIsChosen) {
  expect_clean_exit([] {
    setenv("RILL_BACKEND", "abacus", 1);
    const bool refused = EXPECT_ERROR(zeros({1}), RILL_ERROR_UNAVAILABLE, "abacus");
    set_backend("cpu");
    return refused && item<int>(ones({})) == 1;
  });
}

TEST(CpuProcess, LogsOnRequest) {
  expect_clean_exit(
      [] {
        setenv("RILL_LOG", "debug", 1);
        set_backend("cpu");
        return true;
      },
      "cpu");
}

RILL_TEST(Process, ExitsWithLiveArraysAndWorkInFlight) {
  expect_clean_exit([] {
    static const Array kStored = array_of(kInt32, {1, 2});
    static const Array kPending = kStored + 1;
    const Array busy = zeros({1 << 20}, kInt32);
    const rill_array leaked = add(busy, 1, {.out = busy, .stream = Stream::create()}).detach();
    rill_set_backend("cpu");
    return leaked != 0 && expect_values(kStored, {1, 2});
  });
}

}  // namespace rill::test
