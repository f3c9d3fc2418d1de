// The state behind a rill_generator.
#pragma once

#include <cstdint>

#include "core/base/ref.hpp"

namespace rill::core {

struct Generator : Object {
  explicit Generator(uint64_t first_seed) : seed(first_seed) {}

  uint64_t seed;
  uint64_t counter = 0;
};

}  // namespace rill::core
