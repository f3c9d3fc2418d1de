// Reading and writing by position, for composing other operations. Axes count from 0 and are in
// range. Reads are pending, and fuse into what uses them.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// A mode besides program.h's RILL_BOUND_*, for indices known to be from 0 up to the length.
inline constexpr int kInRange = -1;

// Fails unless it is a rill_index_mode, whose values are those of RILL_BOUND_*.
int checked_mode(int32_t mode);
// Fails unless the type is an integer.
const Array& integer_argument(const Array& indices, const char* name);
// RAISE takes indices from `lowest` up to `length`. Fails if the host knows of another. If it knows
// that there is none, gives a mode that leaves nothing to check.
int mode_after_host_check(const Array& indices, int64_t lowest, int64_t length, int mode);
// Integers or bools as int64 from 0 up to `length`, which may be 0 only if there are none.
// RAISE waits for uint64 indices, since the largest of them have no int64 to report them by.
Array bounded(const Array& indices, int64_t length, int mode);
// Each element's coordinate along one axis of `shape`, as int64.
Array coordinate(const Dims& shape, int axis);
// Waits for the largest of some integers or bools, or 0 of none, and fails if one is negative.
int64_t largest_count(const Array& counts, const char* name);

Array take(const Array& x, const Array& indices, int axis, int mode);
Array take_along_axis(const Array& x, const Array& indices, int axis, int mode);
// One scatter, for indices in range that do not repeat along the axis. Values have the
// destination's type.
void put_distinct(const Array& destination, const Array& indices, const Array& values, int axis);
// Adds to the elements that `take` reads, the same from run to run. With the optional mask, which
// broadcasts to `indices`, only where that is true.
void scatter_add(const Array& destination, const Array& indices, const Array& values, int axis,
                 int mode, const Array& mask = {});

// Keeps what a bool mask selects, in row-major order. Making one waits for the count.
class Compaction {
 public:
  Compaction(const Array& mask);
  // For a count that is known, with no wait.
  Compaction(const Array& mask, int64_t count);

  int64_t count() const { return count_; }
  // x has the mask's shape, or for a 1-D mask any more axes after it. One kernel.
  Array select(const Array& x) const;
  // The int64 row-major positions of the true elements.
  Array positions() const;

 private:
  Array mask_;  // flattened
  int mask_rank_;
  int64_t count_;
};

// `sorted` is 1-D and ascending, and has the real type of the values.
Array searchsorted(const Array& sorted, const Array& values, bool after_equals);

}  // namespace rill::ops
