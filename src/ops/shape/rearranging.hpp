// The steps that repeat and move elements, for composing other operations.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// Fails if the length of that axis of a result overflows.
int64_t checked_length(__int128 length, int axis);
// A pending copy of x with each axis whole, or each element of it, counts[axis] times over.
Array repeated(const Array& x, const Dims& counts, bool by_element);
// One gather, of the elements at the 1-D positions given for each axis, or at all if none are.
Array remapped(const Array& x, std::span<const Array> positions);

// A gather fuses into what uses it, but on the CPU copies of a large array's parts take far less
// time.
bool copies_beat_gathers(const Array& x);

}  // namespace rill::ops
