// On the CPU, a look at a few values costs less than the steps that guard against rare ones.
// Nothing here waits: each gives up if the values are not in the host's memory yet. That can depend
// on timing, so a caller must reach the same bits either way.
#pragma once

#include "ops/linalg/lapack.hpp"

namespace rill::ops {

// Of a float32 or float64 with no axes.
std::optional<double> known_real(const Array& x);
// True only for one small matrix whose status is 0, and whose `result` has no NaN on its diagonal.
bool is_plainly_sound(const Array& status, const Array& result);
// The sign that LU's exchanges of rows give the determinant. Only for one small matrix, whose
// pivots have logarithms that are less than `limit` from zero in all.
std::optional<int> sign_of_plain_elimination(const Decomposed& parts, double limit);

}  // namespace rill::ops
