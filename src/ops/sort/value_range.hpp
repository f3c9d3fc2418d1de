// Sets of integers as maps with a bit for each value of their range, which need no sort.
#pragma once

#include "ops/index/indexing.hpp"

namespace rill::ops {

class ValueRange {
 public:
  // The range of the values of some arrays of one type, if they are integers or bools and it is
  // no wider than a few times `elements`. Waits for its width, unless the type is that narrow.
  static std::optional<ValueRange> if_narrow(std::span<const Array> arrays, int64_t elements);

  // uint32 words with a bit for each value of the range: whether one of the arrays has it, and the
  // optional map `among` too.
  Array presence(std::span<const Array> arrays, const Array& among = {}) const;
  // The values that such a map has, ascending. Waits for their number.
  Array values(const Array& map) const;
  // For each element of x, whether the map has it.
  Array has(const Array& map, const Array& x) const;
  // For each element of x, how many values of the map are below it, as int64.
  Array ranks(const Array& map, const Array& x) const;

 private:
  ValueRange(Array lowest, int64_t width, rill_dtype dtype)
      : lowest_(std::move(lowest)), width_(width), dtype_(dtype) {}

  struct Placed {
    Array word;
    Array bit;
    Array is_inside;
  };
  // An element is inside if it is among `count` values of the range, from the `first`.
  Placed place(const Array& x, int64_t first, int64_t count) const;
  Array look_up(const Array& table, const Array& words, const Array& mask = {}) const;
  // For each word, how many values it and those before it have.
  Array running_counts(const Array& map) const;
  Array word_of_each_value(const Array& map, const Array& ends, int64_t count) const;

  Array lowest_;  // unsigned, and on the device
  int64_t width_;
  rill_dtype dtype_;
};

}  // namespace rill::ops
