// c++ main.cpp smoothing.cpp with_boost_compute.cpp $(pkg-config --cflags --libs rill OpenCL)
#define CL_TARGET_OPENCL_VERSION 120
#include <boost/compute/algorithm/inclusive_scan.hpp>
#include <rill/boost_compute.hpp>

#include "smoothing.hpp"

const char* const kBackend = "opencl";

void total_in_task(const rill::Array& x, const rill::Array& totals, const rill::Options& options) {
  const auto scan = [](const rill::ComputeFrame& frame) {
    const auto terms = frame.range<const int64_t>(0);
    boost::compute::inclusive_scan(terms.begin(), terms.end(), frame.range<int64_t>(1).begin(),
                                   frame.queue());
  };
  rill::submit_compute("running total", {rill::reads(x), rill::writes(totals)}, scan,
                       {options.stream, options.allocator});
}

void total_directly(const rill::Array& x, const rill::Array& totals, const rill::Options& options) {
  const auto terms = rill::compute_range<const int64_t>(x, options.stream);
  const auto results = rill::compute_range<int64_t>(totals, options.stream);
  boost::compute::command_queue queue = rill::compute_queue(options.stream);
  boost::compute::inclusive_scan(terms.begin(), terms.end(), results.begin(), queue);
}
