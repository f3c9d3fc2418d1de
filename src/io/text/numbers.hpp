// Numbers as NumPy prints them by default.
#pragma once

#include <rill/types.h>

#include <complex>
#include <span>
#include <string>
#include <vector>

namespace rill::io::text {

// `dtype` is the real type that holds the values, which decides how many digits tell them apart.

// A number on its own, with all of those digits.
std::string real_alone(double value, rill_dtype dtype);
std::string complex_alone(std::complex<double> value, rill_dtype dtype);

// Numbers of one width and notation, with their points in line and up to 8 digits after them.
std::vector<std::string> aligned_reals(std::span<const double> values, rill_dtype dtype,
                                       bool shows_plus = false);

}  // namespace rill::io::text
