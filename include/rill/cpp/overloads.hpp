// The spellings that C++ has besides those of operations.hpp, or in their place.
#pragma once

#include <rill/cpp/operations.hpp>

namespace rill {
inline namespace v1 {

inline Array slice(const Array& x, int32_t axis, Slice range) {
  return detail::produce(rill_slice, {}, x.handle(), axis, range.start, range.stop, range.step);
}

}  // namespace v1
}  // namespace rill
