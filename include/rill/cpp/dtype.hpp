// Element types, and the C++ types that match them.
#pragma once

#include <rill/cpp/error.hpp>

#include <type_traits>

namespace rill {
inline namespace v1 {

// Scoped, so that a type cannot pass for a flag, an axis or an offset.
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

inline const char* dtype_name(DType dtype) { return detail::query(rill_dtype_name, dtype); }
inline int64_t dtype_size(DType dtype) { return detail::query(rill_dtype_size, dtype); }
inline DType promote_types(DType a, DType b) {
  return static_cast<DType>(detail::query(rill_promote_types, a, b));
}

namespace detail {

// std::complex is known by its members, since its header is slow to compile.
template <class T, class = void>
inline constexpr bool kIsComplex = false;
template <class T>
inline constexpr bool
    kIsComplex<T, std::void_t<typename T::value_type, decltype(std::declval<T>().imag())>> =
        std::is_floating_point_v<typename T::value_type>;

}  // namespace detail

// The element type that is stored as T is.
template <class T>
constexpr DType dtype_of() {
  if constexpr (detail::kIsComplex<T>) {
    return dtype_of<typename T::value_type>() == kFloat32 ? kComplex64 : kComplex128;
  } else if constexpr (std::is_same_v<T, bool>) {
    return kBool;
  } else if constexpr (std::is_same_v<T, float>) {
    return kFloat32;
  } else if constexpr (std::is_same_v<T, double>) {
    return kFloat64;
  } else {
    static_assert(std::is_integral_v<T> && sizeof(T) <= 8, "no element type matches T");
    constexpr int kDoublings = (sizeof(T) >= 2) + (sizeof(T) >= 4) + (sizeof(T) >= 8);
    return static_cast<DType>((std::is_signed_v<T> ? RILL_INT8 : RILL_UINT8) + kDoublings);
  }
}

}  // namespace v1
}  // namespace rill
