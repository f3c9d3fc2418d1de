// Test data, the same on every run and every backend.
#pragma once

#include <functional>

#include "reference/value.hpp"

namespace rill::testing {

// The element at a position in memory, given 64 random bits.
using Fill = std::function<Value(int64_t position, uint64_t random)>;

// Whole numbers in [low, high], in any type. Their sums are exact in any order.
Fill integers(int64_t low, int64_t high);
// Uniform in [low, high), with every digit in use.
Fill reals(double low, double high);
// Any integer, or floats whose exponents lie in [-range, range].
Fill any_size(int range);
Fill constant(double number);
// `rare` at about one position in `period`.
Fill sprinkled(Fill usual, Fill rare, uint64_t period);
Fill planted(Fill usual, int64_t position, Fill planted_fill);
// NaNs and zeros of both signs and both infinities, among `usual`.
Fill with_specials(Fill usual, uint64_t period);

void fill_elements(void* buffer, int64_t count, rill_dtype dtype, const Fill& fill, uint64_t seed);

}  // namespace rill::testing
