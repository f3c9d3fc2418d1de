// Smooths a signal with two moving sums. Each is a running total, from Thrust or Boost.Compute, and
// then a kernel of our own. Rill's steps come before and after, and the host waits for none of it.
#pragma once

#include <rill/rill.hpp>

constexpr int kWindow = 25;

// with_thrust.cu and with_boost_compute.cpp each define these three.
extern const char* const kBackend;
// A task leaves its arrays free to fuse afterwards, and can be captured.
void total_in_task(const rill::Array& x, const rill::Array& totals, const rill::Options& options);
// A direct call is shorter, but lends its arrays for good.
void total_directly(const rill::Array& x, const rill::Array& totals, const rill::Options& options);

// Of the squares of int64 samples. The options give the stream and the allocator.
rill::Array smoothed_power(const rill::Array& samples, const rill::Options& options);
