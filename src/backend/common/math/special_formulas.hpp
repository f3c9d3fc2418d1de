// The special functions of shared/special, compiled as C++. They are long, so only one unit of a
// backend includes this.
#pragma once

#include "common/math/formulas.hpp"

namespace rill::backend::math::detail {

using std::ldexp;

// A template, so that only the rows that are called need their helpers.
template <class T>
struct SpecialMath : FloatMath<double> {
#define RILL_FUNCTION static
#define RILL_UNROLL _Pragma("GCC unroll 16")
  // Each file follows those that it calls.
  // clang-format off
#include "common/math/shared/special/special_fits.inc"
#include "common/math/shared/special/special_basics.inc"
#include "common/math/shared/special/special_gamma.inc"
#include "common/math/shared/special/special_incomplete.inc"
#include "common/math/shared/special/special_zeta.inc"
#include "common/math/shared/special/special_error.inc"
#include "common/math/shared/special/special_bessel.inc"
#include "common/math/shared/special/special_bessel_orders.inc"
#include "common/math/shared/special/special_integrals.inc"
#include "common/math/shared/special/special_lambert.inc"
  // clang-format on

#define RILL_NONE nullptr
#define RILL_FORMULA(name, Type, formula)                                                          \
  static auto compute(Row<RILL_OP_##name>, [[maybe_unused]] int result, [[maybe_unused]] Type a,   \
                      [[maybe_unused]] Type b, [[maybe_unused]] Type c, [[maybe_unused]] Type d) { \
    return formula;                                                                                \
  }
#define RILL_OPERATION(...)
#define RILL_INTERNAL_OPERATION(name, arity, rule, cost, integer, real, complex, ...) \
  RILL_FORMULA(name, T, real) RILL_FORMULA(name, Complex<T>, complex)
#include <rill/operations.def>
#undef RILL_FORMULA
#undef RILL_NONE
#undef RILL_UNROLL
#undef RILL_FUNCTION
};

}  // namespace rill::backend::math::detail
