// The element types, modelled on the host without the library's help.
#pragma once

#include <rill/rill.hpp>

#include <complex>
#include <limits>

namespace rill::test {

// Holds any element of any type exactly, 64-bit integers included.
using Real = long double;
using Value = std::complex<Real>;
static_assert(std::numeric_limits<Real>::digits >= 64);

inline constexpr Real kNan = std::numeric_limits<Real>::quiet_NaN();
inline constexpr Real kInf = std::numeric_limits<Real>::infinity();

inline constexpr DType kAllTypes[] = {kBool,     kInt8,    kInt16,   kInt32,     kInt64,
                                      kUint8,    kUint16,  kUint32,  kUint64,    kFloat16,
                                      kBfloat16, kFloat32, kFloat64, kComplex64, kComplex128};

constexpr rill_dtype c_type(DType dtype) { return static_cast<rill_dtype>(dtype); }

// NumPy's kind: b, i, u, f or c.
char kind_of(DType dtype);
// Floating or complex.
bool is_inexact(DType dtype);
// The distance from 1 to the next value; 0 for bool and integers.
Real epsilon_of(DType dtype);
// The extreme finite values, of each part if complex.
Real lowest_of(DType dtype);
Real highest_of(DType dtype);

// The value as the type holds it: floats round to nearest even, integers truncate and wrap.
Value round_to(DType dtype, Value value);
// To and from an element's bytes. The value must be one that the type holds.
void encode(DType dtype, Value value, void* bytes);
Value decode(DType dtype, const void* bytes);

}  // namespace rill::test
