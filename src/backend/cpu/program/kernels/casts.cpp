#include "cpu/program/kernels/kernels.hpp"
#include "cpu/program/kernels/targets.hpp"
#include "cpu/program/kernels/types.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/program/kernels/casts.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "cpu/program/kernels/map_loop-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

template <class T>
constexpr bool kIsHalf = std::is_same_v<T, math::Float16> || std::is_same_v<T, math::BFloat16>;

// Loops over plain integers vectorise where loops over the tag types may not.
template <class T>
using Stored = std::conditional_t<kIsHalf<T>, uint16_t,
                                  std::conditional_t<std::is_same_v<T, math::Bool>, uint8_t, T>>;

template <class To, class From>
struct Convert {
  HWY_INLINE static Stored<To> compute(Stored<From> stored) {
    const To result = math::convert<To>(From{stored});
    if constexpr (kIsHalf<To>) {
      return result.bits;
    } else if constexpr (std::is_same_v<To, math::Bool>) {
      return result.value;
    } else {
      return result;
    }
  }
};

template <int To, int From>
constexpr Kernel make_kernel() {
  constexpr bool kIntegers = std::is_integral_v<Element<To>> && std::is_integral_v<Element<From>>;
  constexpr bool kNarrows = kIntegers && dtype_bytes(To) <= dtype_bytes(From);
  using In = Element<kNarrows ? without_sign(From) : From>;
  using Out =
      std::conditional_t<To == RILL_BOOL, math::Bool, Element<kIntegers ? without_sign(To) : To>>;
  if constexpr (To == 0 || From == 0 || math::is_complex(To) != math::is_complex(From)) {
    return nullptr;
  } else {
    return map<Convert<Out, In>, Stored<In>>;
  }
}

template <int... Index>
constexpr auto make_kernels(std::integer_sequence<int, Index...> /*indices*/) {
  return std::array<Kernel, sizeof...(Index)>{
      make_kernel<Index / kDtypeCount, Index % kDtypeCount>()...};
}

}  // namespace

Kernel find_cast_kernel(rill_dtype to, rill_dtype from) {
  static constexpr auto kKernels =
      make_kernels(std::make_integer_sequence<int, kDtypeCount * kDtypeCount>());
  return kKernels[to * kDtypeCount + from];
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(find_cast_kernel);

Kernel cast_kernel(rill_dtype to, rill_dtype from) {
  return HWY_DYNAMIC_DISPATCH(find_cast_kernel)(to, from);
}

}  // namespace rill::backend::cpu
#endif
