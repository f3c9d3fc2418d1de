#pragma once

#include <rill/types.h>

#include <array>

namespace rill::backend {

struct DtypeFacts {
  const char* name;
  char kind;  // NumPy's: b, i, u, f or c
  int bytes;
};

inline constexpr std::array<DtypeFacts, RILL_COMPLEX128 + 1> kDtypeFacts = {{
    {"none", '-', 0},
#define RILL_DTYPE(constant, name, kind, bytes) {name, kind, bytes},
#include <rill/dtypes.def>
#undef RILL_DTYPE
}};

constexpr const char* dtype_name(rill_dtype dtype) { return kDtypeFacts[dtype].name; }
constexpr char dtype_kind(rill_dtype dtype) { return kDtypeFacts[dtype].kind; }
constexpr int dtype_bytes(rill_dtype dtype) { return kDtypeFacts[dtype].bytes; }
constexpr bool is_half(rill_dtype dtype) { return dtype == RILL_FLOAT16 || dtype == RILL_BFLOAT16; }

}  // namespace rill::backend
