// What the sample calls of spec/ make their arguments with.
#pragma once

#include "audit/trial.hpp"

namespace rill::test {

inline rill_array reals(Trial& t, const Shape& shape) { return t.reals(shape); }
inline rill_array complexes(Trial& t, const Shape& shape) { return t.complexes(shape); }
// From 0 up to but not including `bound`.
inline rill_array integers(Trial& t, const Shape& shape, int64_t bound) {
  return t.integers(shape, bound);
}
inline rill_array mask(Trial& t, const Shape& shape) { return t.mask(shape); }
inline rill_array ascending(Trial& t, int64_t length) { return t.ascending(length); }
inline rill_array positions(Trial& t, int64_t length) { return t.input(iota(kInt64, {length})); }
inline rill_generator generator(Trial& t) { return t.generator(); }

// Small whole numbers, whose sums are exact in any order. A GPU's order depends on what is fused,
// and a pending input is stored by the time that a failed call is tried again.
inline rill_array terms(Trial& t, const Shape& shape) {
  return t.input(rounded(random_values(kInt32, shape, 1, -8, 8), kFloat32));
}

// Just these values, as float32.
inline rill_array bytes(Trial& t, const Shape& shape) {
  return t.input(random_values(kUint8, shape, 1, 0, 255));
}

inline rill_array floats(Trial& t, const Shape& shape, const Values& values) {
  return t.input({kFloat32, shape, values});
}

// For arguments that overlap: the same array each time, and views of it.
inline rill_array shared(Trial& t, const Shape& shape) { return t.shared(shape).handle(); }
inline rill_array shared_flipped(Trial& t, const Shape& shape) {
  return t.hold(flip(t.shared(shape)));
}
inline rill_array shared_element(Trial& t, const Shape& shape, int64_t row, int64_t column) {
  return t.hold(t.shared(shape)(row, column));
}

// A matrix with a NaN in each row.
inline rill_array with_nan(Trial& t) {
  return floats(t, {2, 5}, {3, kNan, -1, 4, 2, 5, 1, -6, 2, kNan});
}

// Symmetric matrices, with a diagonal that outweighs the rest.
inline rill_array definite(Trial& t, const Shape& shape, DType dtype = kFloat32) {
  return t.input(generate(dtype, shape, [&](const Shape& index) {
    const int64_t row = index[index.size() - 2];
    const int64_t column = index.back();
    return Value(static_cast<Real>(row == column ? 4 * shape.back() : (row + column) % 3));
  }));
}

}  // namespace rill::test
