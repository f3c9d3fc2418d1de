#pragma once

#include <rill/program.h>

#include <complex>
#include <string>

namespace rill::core {

// A host value in one of the widest types: bool, int64, uint64, float64 or complex128.
class Scalar {
 public:
  Scalar(rill_dtype dtype, const rill_scalar_bits& bits) : dtype_(dtype), bits_(bits) {}
  explicit Scalar(bool value);
  explicit Scalar(int64_t value);
  explicit Scalar(int value) : Scalar(int64_t{value}) {}
  // Held as int64 where that fits.
  explicit Scalar(uint64_t value);
  explicit Scalar(double value);
  explicit Scalar(std::complex<double> value);

  rill_dtype dtype() const { return dtype_; }
  const rill_scalar_bits& bits() const { return bits_; }
  // For a bool or an integer.
  __int128 integer() const;
  std::complex<double> complex() const;
  double real() const { return complex().real(); }

  // For a bool or an integer, and an integer type.
  bool fits(rill_dtype dtype) const;
  // Floats round or truncate. Fails if the value is beyond an integer type, or would lose its
  // imaginary part.
  rill_scalar_bits bits_as(rill_dtype dtype) const;
  std::string text() const;

 private:
  rill_dtype dtype_;
  rill_scalar_bits bits_;
};

// The range of an integer type.
__int128 lowest_of(rill_dtype dtype);
__int128 highest_of(rill_dtype dtype);
// For a value from INT64_MIN to UINT64_MAX.
Scalar integer_scalar(__int128 value);

}  // namespace rill::core
