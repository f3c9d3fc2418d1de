// NumPy's type strings, such as '<f4'.
#pragma once

#include <rill/types.h>

#include <string>
#include <string_view>

#include "io/bytes.hpp"

namespace rill::io::npy {

struct ElementType {
  rill_dtype dtype = RILL_DTYPE_DEFAULT;
  bool swapped = false;  // the byte order is not this machine's
};

// Throws RILL_ERROR_FORMAT, saying what kind of type it is, for one that Rill does not have.
ElementType parse_descr(std::string_view descr);
// In this machine's byte order. Throws RILL_ERROR_TYPE for bfloat16.
std::string format_descr(rill_dtype dtype);

}  // namespace rill::io::npy
