// Element types, and the C++ types that match them.
#pragma once

#include <rill/cpp/dtype_names.hpp>
#include <rill/cpp/error.hpp>

#include <type_traits>

namespace rill {
inline namespace v1 {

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
