#pragma once

#include <rill/types.h>

namespace rill::backend {

// Of a real floating type.
constexpr uint64_t infinity_bits(rill_dtype dtype) {
  switch (dtype) {
    case RILL_FLOAT16: return 0x7c00;
    case RILL_BFLOAT16: return 0x7f80;
    case RILL_FLOAT32: return 0x7f800000;
    default: return 0x7ff0000000000000;
  }
}

}  // namespace rill::backend
