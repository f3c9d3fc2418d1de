// The special functions, one element at a time and for every vector target alike.
#include "cpu/program/kernels/special_functions.hpp"

#include "common/math/special_formulas.hpp"
#include "cpu/program/kernels/types.hpp"

namespace rill::backend::cpu {
namespace {

template <int Operation, int Result, class T>
void map_special(std::byte* out, const Source* in, int64_t count) {
  const auto read = [in](int position, int64_t index) {
    if (position >= math::kOperationFacts[Operation].arity) return T{};
    return reinterpret_cast<const T*>(in[position].data)[in[position].varies ? index : 0];
  };
  for (int64_t index = 0; index < count; ++index) {
    reinterpret_cast<T*>(out)[index] = math::detail::SpecialMath<double>::compute(
        math::detail::Row<Operation>{}, Result, read(0, index), read(1, index), read(2, index),
        T{});
  }
}

template <int Place, class T>
constexpr Kernel make_special_kernel() {
  constexpr math::OperationResult kWhich = math::kResults[Place];
  if constexpr (math::kOperationFacts[kWhich.operation].is_special() &&
                math::kDefined<kWhich.operation, T>) {
    return map_special<kWhich.operation, kWhich.result, T>;
  } else {
    return nullptr;
  }
}

template <class T>
constexpr auto kSpecialKernels = make_table<std::ssize(math::kResults)>([](auto place) {
  return make_special_kernel<place, T>();
});

}  // namespace

Kernel special_kernel(int operation, int result, rill_dtype dtype) {
  const int place = math::kFirstResults[operation] + result;
  if (dtype == RILL_FLOAT64) return kSpecialKernels<double>[place];
  return dtype == RILL_COMPLEX128 ? kSpecialKernels<math::Complex<double>>[place] : nullptr;
}

}  // namespace rill::backend::cpu
