// Factorisations and solvers, for composing other operations. Inputs have a type that LAPACK takes,
// and `name` is the argument's, for messages. Results need not be row-major.
#pragma once

#include "ops/common.hpp"
#include "ops/linalg/stacks.hpp"

namespace rill::ops {

enum class SingularVectors : uint8_t { kNone, kReduced, kFull };
struct Svd {
  Array u;
  Array s;
  Array vh;
};
Svd svd(const Array& x, SingularVectors vectors, const char* name);

// The input may have any type.
Array inverse(const Array& input, const Precision& precision, const char* name);

// For pivots from 0 up to `rows`: the row of a matrix that each row of its l u is or, if
// `is_inverse`, the other way round. int32.
Array pivoted_rows(const Array& pivots, int64_t rows, bool is_inverse);

}  // namespace rill::ops
