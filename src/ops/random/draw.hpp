// Each draw takes one value of its generator's counter. Element i of a draw is a function of the
// Philox blocks with counter (i, draw) and, if it needs more bits, of those with some of i's upper
// three bits set. So a draw is an elementwise expression, whose values depend on no order of
// evaluation.
#pragma once

#include <exception>

#include "core/graph/generator.hpp"
#include "ops/common.hpp"

namespace rill::ops {

// It takes its value of the counter when it is first used. If an exception ends it, it gives that
// back, unless the generator has moved on since.
class Draw {
 public:
  explicit Draw(Generator& generator) : generator_(generator) {}
  Draw(const Draw&) = delete;
  Draw& operator=(const Draw&) = delete;
  ~Draw();

  // The next uint64 of each element, of eight. C++ does not order the operands of an expression,
  // so no expression may take two.
  Array word(const Dims& shape);
  // For a check that only the device can make: `zero` is 0, and carries its error to later words.
  void depend_on(const Array& zero);

 private:
  void take_counter();

  Generator& generator_;
  int earlier_exceptions_ = std::uncaught_exceptions();
  uint64_t seed_ = 0;
  uint64_t taken_ = 0;
  uint64_t words_ = 0;
  Array key_;
  Array counter_;
};

// The upper `bits` of a word as a binary fraction.
Array fraction(const Array& word, int bits, rill_dtype dtype);
// Takes two words for float64, and one otherwise.
Array standard_normal(Draw& draw, const Dims& shape, rill_dtype dtype);
// From 0 up to a uint64 count, in which 0 stands for 2^64. Takes up to two words.
Array below(Draw& draw, const Dims& shape, const Array& count);

}  // namespace rill::ops
