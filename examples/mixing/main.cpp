// Checks smoothing.hpp against plain loops. Exits with 77 if its backend has no device.
#include <cstdio>

#include "smoothing.hpp"

namespace {

std::vector<int64_t> on_host(std::vector<int64_t> signal) {
  for (int64_t& sample : signal) sample *= sample;
  for (int pass = 0; pass < 2; ++pass) {
    for (size_t i = signal.size(); i-- > 0;) {
      for (size_t back = 1; back < kWindow && back <= i; ++back) signal[i] += signal[i - back];
    }
  }
  for (int64_t& sum : signal) sum /= kWindow * kWindow;
  return signal;
}

bool is_right() {
  std::vector<int64_t> samples(100003);
  for (size_t i = 0; i < samples.size(); ++i)
    samples[i] = static_cast<int64_t>(i * i % 2001) - 1000;
  rill::Options options;
  options.stream = rill::Stream::create();
  const rill::Array power = smoothed_power(rill::from_vector(samples), options);
  return rill::to_vector<int64_t>(power) == on_host(samples);
}

}  // namespace

int main() {
  if (rill_set_backend(kBackend) != RILL_OK) {
    std::printf("skipped: %s\n", rill_last_error());
    return 77;
  }
  try {
    const bool agrees = is_right();
    std::printf("%s: %s\n", kBackend, agrees ? "the same as on the host" : "WRONG");
    return agrees ? 0 : 1;
  } catch (const std::exception& error) {
    std::printf("%s\n", error.what());
    return 1;
  }
}
