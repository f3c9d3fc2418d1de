// What shows only in a new process: the default backend, which libraries load, and exit.
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <fstream>
#include <semaphore>
#include <thread>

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

TEST(CpuProcess, AForkLosesNoWorkThatAnotherThreadQueuedMeanwhile) {
  expect_clean_exit([] {
    set_backend("cpu");
    const Array counts = zeros({1 << 18}, kInt32);
    std::atomic<int> added = 0;
    const std::jthread adder([&](const std::stop_token& stop) {
      const Stream stream = Stream::create();
      for (; !stop.stop_requested(); ++added) {
        add(counts, 1, {.out = counts, .stream = stream});
        if (added % 64 == 0) stream.synchronize();
      }
    });
    for (int forks = 0; forks < 40; ++forks) {
      for (const int seen = added; added < seen + 3;) std::this_thread::yield();
      if (fork() == 0) {
        int least = added;
        try {
          least = item<int>(min(counts));
        } catch (const Error& error) {
          if (std::string(error.what()).find("fork") == std::string::npos) _exit(2);
        }
        _exit(least >= added ? 0 : 1);
      }
      int status = 0;
      if (wait(&status) < 0 || status != 0) return false;
    }
    return true;
  });
}

TEST(CpuProcess, AForksChildRefusesWhatAnotherThreadWasSettingUp) {
  expect_clean_exit([] {
    setenv("RILL_BACKEND", "cpu", 1);
    static std::binary_semaphore paused{0};
    static std::binary_semaphore resumed{0};
    // The first call lets go of the lock to load the backend, and then to open the device.
    const std::jthread first_user([] {
      static int pauses = 0;
      const rill_blocking_hooks hooks{sizeof hooks, nullptr,
                                      [](void* context) {
                                        if (++pauses > 2) return context;
                                        paused.release();
                                        resumed.acquire();
                                        return context;
                                      },
                                      [](void* /*context*/, void* /*entered*/) {}};
      check(rill_set_thread_blocking_hooks(&hooks));
      ones({});
    });
    bool refused = true;
    for (const char* reason : {"setting up cpu when", "setting up cpu:0 when"}) {
      paused.acquire();
      if (fork() == 0) _exit(EXPECT_ERROR(ones({}), RILL_ERROR_UNAVAILABLE, reason) ? 0 : 1);
      int status = 0;
      refused &= wait(&status) > 0 && status == 0;
      resumed.release();
    }
    return refused && item<int>(ones({})) == 1;
  });
}

TEST(CpuProcess, ExitsWhileAnotherThreadIsInOpenBlas) {
  for (const bool uses_its_threads : {false, true}) {
    expect_clean_exit([&] {
      set_backend("cpu");
      static std::atomic<int> rounds = 0;
      std::thread([uses_its_threads] {
        const Array x = eye(500);
        for (;; ++rounds) item<double>(sum(uses_its_threads ? eigvalsh(x) : matmul(x, x)));
      }).detach();
      while (rounds < 3) std::this_thread::yield();
      return true;
    });
  }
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
