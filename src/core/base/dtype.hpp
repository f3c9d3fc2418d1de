#pragma once

#include <rill/types.h>

#include <array>

namespace rill::core {

struct DtypeFacts {
  const char* name;
  char kind;
  int bytes;
};

inline constexpr std::array<DtypeFacts, RILL_COMPLEX128 + 1> kDtypes = {{
    {"default", '-', 0},
#define RILL_DTYPE(constant, name, kind, bytes) {name, kind, bytes},
#include <rill/dtypes.def>
#undef RILL_DTYPE
}};

constexpr bool is_dtype(rill_dtype dtype) { return dtype >= RILL_BOOL && dtype <= RILL_COMPLEX128; }
constexpr const char* name_of(rill_dtype dtype) { return kDtypes[dtype].name; }
constexpr int size_of(rill_dtype dtype) { return kDtypes[dtype].bytes; }

constexpr bool is_signed(rill_dtype dtype) { return kDtypes[dtype].kind == 'i'; }
constexpr bool is_unsigned(rill_dtype dtype) { return kDtypes[dtype].kind == 'u'; }
constexpr bool is_integer(rill_dtype dtype) { return is_signed(dtype) || is_unsigned(dtype); }
constexpr bool is_float(rill_dtype dtype) { return kDtypes[dtype].kind == 'f'; }
constexpr bool is_complex(rill_dtype dtype) { return kDtypes[dtype].kind == 'c'; }
constexpr bool is_inexact(rill_dtype dtype) { return is_float(dtype) || is_complex(dtype); }
constexpr bool is_half(rill_dtype dtype) { return is_float(dtype) && size_of(dtype) == 2; }

// The type of a complex type's parts; any other type itself.
constexpr rill_dtype real_type(rill_dtype dtype) {
  if (!is_complex(dtype)) return dtype;
  return dtype == RILL_COMPLEX64 ? RILL_FLOAT32 : RILL_FLOAT64;
}
// The narrowest complex type that holds an inexact type.
constexpr rill_dtype complex_type(rill_dtype dtype) {
  return real_type(dtype) == RILL_FLOAT64 ? RILL_COMPLEX128 : RILL_COMPLEX64;
}
// Halves compute as float32.
constexpr rill_dtype without_half(rill_dtype dtype) {
  return is_half(dtype) ? RILL_FLOAT32 : dtype;
}

// NumPy 2's rules, with bfloat16 placed as float16 is.
rill_dtype promote(rill_dtype a, rill_dtype b);
rill_dtype promote_weak(rill_dtype strong, rill_dtype weak);
// NumPy's "same_kind": never down the order bool, unsigned, signed, float, complex.
bool casts_within_kind(rill_dtype from, rill_dtype to);

}  // namespace rill::core
