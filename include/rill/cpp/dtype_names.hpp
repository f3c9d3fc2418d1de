// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/types.h>

namespace rill {
inline namespace v1 {

// The type of an array's elements.
enum class DType : rill_dtype {
  kDefaultType = RILL_DTYPE_DEFAULT,
  kBool = RILL_BOOL,
  kInt8 = RILL_INT8,
  kInt16 = RILL_INT16,
  kInt32 = RILL_INT32,
  kInt64 = RILL_INT64,
  kUint8 = RILL_UINT8,
  kUint16 = RILL_UINT16,
  kUint32 = RILL_UINT32,
  kUint64 = RILL_UINT64,
  kFloat16 = RILL_FLOAT16,
  kBfloat16 = RILL_BFLOAT16,
  kFloat32 = RILL_FLOAT32,
  kFloat64 = RILL_FLOAT64,
  kComplex64 = RILL_COMPLEX64,
  kComplex128 = RILL_COMPLEX128,
};

inline constexpr DType kDefaultType = DType::kDefaultType;
inline constexpr DType kBool = DType::kBool;
inline constexpr DType kInt8 = DType::kInt8;
inline constexpr DType kInt16 = DType::kInt16;
inline constexpr DType kInt32 = DType::kInt32;
inline constexpr DType kInt64 = DType::kInt64;
inline constexpr DType kUint8 = DType::kUint8;
inline constexpr DType kUint16 = DType::kUint16;
inline constexpr DType kUint32 = DType::kUint32;
inline constexpr DType kUint64 = DType::kUint64;
inline constexpr DType kFloat16 = DType::kFloat16;
inline constexpr DType kBfloat16 = DType::kBfloat16;
inline constexpr DType kFloat32 = DType::kFloat32;
inline constexpr DType kFloat64 = DType::kFloat64;
inline constexpr DType kComplex64 = DType::kComplex64;
inline constexpr DType kComplex128 = DType::kComplex128;

}  // namespace v1
}  // namespace rill
