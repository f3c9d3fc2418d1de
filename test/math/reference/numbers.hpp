// Elements of every type as one wide number, so that references need no templates.
#pragma once

#include <rill/types.h>

#include <complex>
#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace rill::reference {

// long double holds each 64-bit integer exactly.
using Real = long double;
using Number = std::complex<Real>;
using Numbers = std::vector<Number>;
using Bytes = std::vector<std::byte>;

inline constexpr Real kInfinity = std::numeric_limits<Real>::infinity();
inline constexpr Real kNan = std::numeric_limits<Real>::quiet_NaN();

std::vector<rill_dtype> all_dtypes();
const char* name_of(rill_dtype dtype);
char kind_of(rill_dtype dtype);  // NumPy's: b, i, u, f or c
int bits_of(rill_dtype dtype);
bool is_inexact(rill_dtype dtype);
rill_dtype part_of(rill_dtype dtype);  // of a complex type; any other type is its own

// The gap between the floats of this type around x, and the power of two at which they overflow.
Real ulp(rill_dtype dtype, Real x);
Real overflow_limit(rill_dtype dtype);

Real wrap(rill_dtype integer_type, __int128_t value);
// The value that a cast must give.
Number cast(rill_dtype from, rill_dtype to, Number value);

Bytes encode(rill_dtype dtype, const Numbers& numbers);
Numbers decode(rill_dtype dtype, std::span<const std::byte> bytes);
std::string describe(Number number);

}  // namespace rill::reference
