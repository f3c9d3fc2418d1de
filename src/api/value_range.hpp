// Sets of integers as maps with a bit for each value of their range, which need no sort.
#pragma once

#include "api/indexing.hpp"

namespace rill::api {

class ValueRange {
 public:
  // The range of the values of some arrays of one type, if they are integers or bools and it is
  // no wider than a few times `elements`. Waits for its width, unless the type is that narrow.
  static std::optional<ValueRange> if_narrow(const core::Context& context,
                                             std::span<const core::Array> arrays, int64_t elements);

  // uint32 words with a bit for each value of the range: whether one of the arrays has it, and the
  // optional map `among` too.
  core::Array presence(std::span<const core::Array> arrays, const core::Array& among = {}) const;
  // The values that such a map has, ascending. Waits for their number.
  core::Array values(const core::Array& map) const;
  // For each element of x, how many values of the map are below it, as int64.
  core::Array ranks(const core::Array& map, const core::Array& x) const;

 private:
  ValueRange(core::Context context, core::Array lowest, int64_t width, rill_dtype dtype)
      : context_(std::move(context)), lowest_(std::move(lowest)), width_(width), dtype_(dtype) {}

  struct Placed {
    core::Array word;
    core::Array bit;
    core::Array is_inside;
  };
  // An element is inside if it is among `count` values of the range, from the `first`.
  Placed place(const core::Array& x, int64_t first, int64_t count) const;
  core::Array look_up(const core::Array& table, const core::Array& words,
                      const core::Array& mask = {}) const;
  // For each word, how many values it and those before it have.
  core::Array running_counts(const core::Array& map) const;
  core::Array word_of_each_value(const core::Array& map, const core::Array& ends,
                                 int64_t count) const;

  core::Context context_;
  core::Array lowest_;  // unsigned, and on the device
  int64_t width_;
  rill_dtype dtype_;
};

}  // namespace rill::api
