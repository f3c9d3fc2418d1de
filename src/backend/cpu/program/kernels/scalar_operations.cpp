// The operations of the table that call the C library or branch, one element at a time.
#include "cpu/program/kernels/kernels.hpp"
#include "cpu/program/kernels/operations.hpp"
#include "cpu/program/kernels/targets.hpp"

namespace rill::backend::cpu {
namespace {

template <int Operation, int Result, class T>
void map_scalars(std::byte* out, const Source* in, int64_t count) {
  auto* results = reinterpret_cast<decltype(math::apply<Operation>(T{}))*>(out);
  const auto read = [in](int position, int64_t index) {
    if (position >= math::kOperationFacts[Operation].arity) return T{};
    return reinterpret_cast<const T*>(in[position].data)[in[position].varies ? index : 0];
  };
  for (int64_t index = 0; index < count; ++index) {
    RILL_KEEP_SCALAR();
    results[index] = math::apply<Operation, Result>(read(0, index), read(1, index), read(2, index),
                                                    read(3, index));
  }
}

template <int Operation, int Result, int Dtype>
constexpr Kernel make_kernel() {
  if constexpr (has_formula(Operation, Dtype) && !is_cheap(Operation, Dtype)) {
    return map_scalars<Operation, Result, Element<Dtype>>;
  } else {
    return nullptr;
  }
}

}  // namespace

Kernel scalar_kernel(int operation, int result, rill_dtype dtype) {
  static constexpr auto kKernels = make_table<kKernelCount>([](auto index) {
    constexpr math::OperationResult kWhich = math::kResults[index / kDtypeCount];
    return make_kernel<kWhich.operation, kWhich.result, index % kDtypeCount>();
  });
  return kKernels[kernel_index(operation, result, dtype)];
}

}  // namespace rill::backend::cpu
