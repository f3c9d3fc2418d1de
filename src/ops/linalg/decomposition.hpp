// Factorisations, for composing other operations. Inputs have a type that LAPACK takes,
// and `name` is the argument's, for messages. Results need not be row-major.
#pragma once

#include "ops/linalg.hpp"
#include "ops/linalg/stacks.hpp"

namespace rill::ops {

enum class SingularVectors : uint8_t { kNone, kReduced, kFull };
Svd singular_factors(const Array& x, SingularVectors vectors, const char* name);

// For pivots from 0 up to `rows`: the row of a matrix that each row of its l u is or, if
// `is_inverse`, the other way round. int32.
Array pivoted_rows(const Array& pivots, int64_t rows, bool is_inverse);
// Row i of each result is row order[i] of x, whose batch that of `order` broadcasts to.
Array permuted_rows(const Array& x, const Array& order);

}  // namespace rill::ops
