// Each draw takes one value of its generator's counter. Element i of a draw is a function of the
// Philox blocks with counter (i, draw) and, if it needs more bits, (i + 2^63, draw). So a draw is
// an elementwise expression, whose values depend on no order of evaluation.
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

  // The first or second uint64 of each element.
  Array word(const Dims& shape, int which);

 private:
  void take_counter();

  Generator& generator_;
  int earlier_exceptions_ = std::uncaught_exceptions();
  uint64_t seed_ = 0;
  uint64_t taken_ = 0;
  Array key_;
  Array counter_;
};

}  // namespace rill::ops
