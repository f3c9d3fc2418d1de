// The state behind a rill_generator.
#pragma once

#include "core/array.hpp"

namespace rill::api {

struct Generator : core::Object {
  explicit Generator(uint64_t first_seed) : seed(first_seed) {}

  uint64_t seed;
  uint64_t counter = 0;
};

// Takes the next value of the counter for one draw, as a 0-d uint64 array. Draws know of the
// counter only through this array, which need not be a constant.
core::Array reserve_counter(const core::Context& context, Generator& generator);

}  // namespace rill::api
