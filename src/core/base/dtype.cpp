#include "core/base/dtype.hpp"

#include <string_view>
#include <utility>

namespace rill::core {
namespace {

size_t kind_order(rill_dtype dtype) { return std::string_view("buifc").find(kDtypes[dtype].kind); }

rill_dtype wider(rill_dtype a, rill_dtype b) { return size_of(a) >= size_of(b) ? a : b; }

rill_dtype signed_holding(rill_dtype unsigned_type) {
  switch (unsigned_type) {
    case RILL_UINT8: return RILL_INT16;
    case RILL_UINT16: return RILL_INT32;
    default: return RILL_INT64;
  }
}

}  // namespace

rill_dtype promote(rill_dtype a, rill_dtype b) {
  if (a == b) return a;
  if (kind_order(a) < kind_order(b)) std::swap(a, b);
  if (b == RILL_BOOL) return a;
  if (is_half(a) && is_half(b)) return RILL_FLOAT32;
  if (kind_order(a) == kind_order(b)) return wider(a, b);
  if (is_complex(a)) return complex_type(promote(real_type(a), b));
  if (is_float(a)) {
    if (size_of(b) == 1) return a;
    return wider(a, size_of(b) == 2 ? RILL_FLOAT32 : RILL_FLOAT64);
  }
  return b == RILL_UINT64 ? RILL_FLOAT64 : wider(a, signed_holding(b));
}

rill_dtype promote_weak(rill_dtype strong, rill_dtype weak) {
  if (is_complex(weak)) return is_inexact(strong) ? complex_type(strong) : RILL_COMPLEX128;
  if (is_float(weak)) return is_inexact(strong) ? strong : RILL_FLOAT64;
  return strong == RILL_BOOL ? weak : strong;
}

bool casts_within_kind(rill_dtype from, rill_dtype to) {
  return kind_order(from) <= kind_order(to);
}

}  // namespace rill::core
