// The elements of an array that index arrays pick, in the form that gathers and scatters take.
#pragma once

#include "api/indexing.hpp"
#include "api/sorting.hpp"

namespace rill::api {

// int64 row-major positions, all in range, among some axes of an array.
struct Pick {
  core::Array positions;
  core::Layout axes;
};

// How far from the first element each picked one lies.
core::Array offsets_of(const core::Context& context, const Pick& pick);
// Waits, and fails if the positions came from an index out of range.
void verify_positions(const core::Context& context, const core::Array& positions);
// x with memory behind it, if only for one element.
core::Array in_memory(const core::Context& context, const core::Array& x);
// Values to write, converted and broadcast. They may have extra leading axes of length 1.
core::Array fitted(const core::Context& context, const core::Array& values, rill_dtype dtype,
                   const core::Dims& shape);

// For int64 keys from 0 up to `key_count`: true where no later key is equal.
core::Array last_occurrences(const core::Context& context, const core::Array& keys,
                             int64_t key_count);
// The same keys, 1-D and ascending, and where each was. Equal ones keep their order.
Sorted sort_keys(const core::Context& context, const core::Array& keys, int64_t key_count);
// False if a scatter from `base` writes equal values wherever its indices repeat.
bool order_matters(const core::Array& base, const core::Array& values);

class Places {
 public:
  // `kept` is the array without the picked axes. The picks broadcast together, and their axes go
  // before axis `first` of it.
  Places(const core::Context& context, const core::Array& kept, std::vector<Pick> picks, int first);
  // Along one axis, as `take` picks.
  static Places along(const core::Context& context, const core::Array& x, core::Array positions,
                      int axis);
  // By row-major position in all of x.
  static Places flat(const core::Context& context, const core::Array& x, core::Array positions);

  const core::Dims& shape() const { return base_.shape(); }
  // An array that broadcasts to the picks' shape, as one that broadcasts to shape().
  core::Array spread(const core::Array& x) const;

  core::Array read() const;
  // One scatter. Values have the array's type; they and the optional mask broadcast to shape().
  void write(const core::Array& values, const core::Array& mask = {},
             int combiner = RILL_COMBINE_NONE) const;
  // Where positions repeat, the last value is kept. Values have shape().
  void write_in_order(const core::Array& values) const;

 private:
  core::Array offsets() const;

  core::Context context_;
  std::vector<Pick> picks_;
  core::Array base_;
  int trailing_axes_;
};

}  // namespace rill::api
