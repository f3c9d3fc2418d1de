#include "ops/math.hpp"
#include "ops/shape.hpp"
#include "ops/signal.hpp"

namespace rill::ops {

Array kaiser(int64_t length, double beta) {
  // The triangle is 1 less the distance d from the middle, so this is 1 - d * d without cancelling.
  const Array triangle = bartlett(length);
  return i0(beta * sqrt(triangle * (2 - triangle))) / i0(weak(beta));
}

}  // namespace rill::ops
