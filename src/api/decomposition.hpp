// Factorisations and solvers, for composing other operations. Inputs have a type that LAPACK takes,
// and `name` is the argument's, for messages. Results need not be row-major.
#pragma once

#include "api/stacks.hpp"
#include "core/array.hpp"

namespace rill::api {

enum class SingularVectors : uint8_t { kNone, kReduced, kFull };
struct Svd {
  core::Array u;
  core::Array s;
  core::Array vh;
};
Svd svd(const core::Context& context, const core::Array& x, SingularVectors vectors,
        const char* name);

// The input may have any type.
core::Array inverse(const core::Context& context, const core::Array& input,
                    const Precision& precision, const char* name);

// For pivots from 0 up to `rows`: the row of a matrix that each row of its l u is or, if
// `is_inverse`, the other way round. int32.
core::Array pivoted_rows(const core::Context& context, const core::Array& pivots, int64_t rows,
                         bool is_inverse);

}  // namespace rill::api
