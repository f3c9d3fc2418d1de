// The types of the special functions' results, which are SciPy's.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// Which operands give single precision. It follows from the order of the loops of SciPy's ufunc.
enum class Single {
  kIfAllAre,  // arrays that are all float32, or all complex64
  kIfItHolds  // whatever promotes to a type that single precision holds
};

struct SpecialOperands {
  SpecialOperands(Single rule, std::initializer_list<const Array*> operands) {
    const rill_dtype promoted = promoted_type(operands);
    const bool are_alike = std::ranges::all_of(
        operands, [&](const Array* x) { return !x->is_weak && x->dtype == promoted; });
    const bool is_single =
        rule == Single::kIfItHolds || (are_alike && real_type(promoted) == RILL_FLOAT32);
    dtype = promote(promoted, is_single ? RILL_FLOAT32 : RILL_FLOAT64);
  }

  // A number rounds to the result's type first.
  Array wide(const Array& x) const {
    return convert(x.is_weak ? convert(x, dtype) : x, promote(dtype, RILL_FLOAT64));
  }
  Array own(const Array& x) const { return convert(x, dtype); }

  rill_dtype dtype;
};

}  // namespace rill::ops
