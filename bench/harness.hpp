// What the benchmark programs share.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <rill/rill.hpp>
#include <string>
#include <vector>

namespace rill::bench {

using Action = std::function<void()>;

inline double median_seconds_per_call(const Action& start, const Action& finish, int calls,
                                      int rounds) {
  std::vector<double> times(rounds);
  for (double& time : times) {
    const auto begin = std::chrono::steady_clock::now();
    for (int call = 0; call < calls; ++call) start();
    finish();
    time = std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count() / calls;
  }
  std::sort(times.begin(), times.end());
  return times[rounds / 2];
}

inline std::vector<std::string> available_backends() {
  std::vector<std::string> names;
  for (const std::string& name : rill::known_backends()) {
    int32_t count = 0;
    if (rill_device_count(&count, name.c_str()) == RILL_OK) {
      names.push_back(name);
    } else {
      std::printf("%s: skipped: %s\n", name.c_str(), rill_last_error());
    }
  }
  return names;
}

// Runs on the backends named in the arguments, or on all, and returns the exit status.
inline int for_each_backend(int argc, char** argv,
                            const std::function<void(const std::string&)>& run) {
  const std::vector<std::string> backends =
      argc > 1 ? std::vector<std::string>(argv + 1, argv + argc) : available_backends();
  bool failed = backends.empty();
  for (const std::string& backend : backends) {
    try {
      run(backend);
    } catch (const std::exception& error) {
      std::printf("%s: FAILED: %s\n", backend.c_str(), error.what());
      failed = true;
    }
  }
  return failed ? 1 : 0;
}

}  // namespace rill::bench
