// Inputs that reach each type's edges. They are the same on every run.
#pragma once

#include "reference/numbers.hpp"

namespace rill::reference {

struct Samples {
  Numbers first, second;  // of one length
};

// Every pair of the type's special values, then random ones of all sizes.
Samples operation_samples(rill_dtype dtype);
// Also the limits of the other types, and values beside the ties of each narrower float.
Numbers cast_samples(rill_dtype dtype);

}  // namespace rill::reference
