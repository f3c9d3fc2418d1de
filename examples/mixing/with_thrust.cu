// nvcc -arch=native main.cpp smoothing.cpp with_thrust.cu $(pkg-config --cflags --libs rill)
#include <thrust/scan.h>

#include <rill/thrust.hpp>

#include "smoothing.hpp"

const char* const kBackend = "cuda";

void total_in_task(const rill::Array& x, const rill::Array& totals, const rill::Options& options) {
  const auto scan = [](const rill::ThrustFrame& frame) {
    const auto terms = frame.range<const int64_t>(0);
    thrust::inclusive_scan(frame.policy(), terms.begin(), terms.end(),
                           frame.range<int64_t>(1).begin());
  };
  rill::submit_thrust("running total", {rill::reads(x), rill::writes(totals)}, scan,
                      {options.stream, options.allocator});
}

void total_directly(const rill::Array& x, const rill::Array& totals, const rill::Options& options) {
  const auto terms = rill::thrust_range<const int64_t>(x, options.stream);
  const auto results = rill::thrust_range<int64_t>(totals, options.stream);
  thrust::inclusive_scan(rill::thrust_policy(options.stream, options.allocator), terms.begin(),
                         terms.end(), results.begin());
}
