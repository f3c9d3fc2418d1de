// The radix sort's entry points: rill_STEP_ORDER_POSITIONBYTES, which radix_sort.cpp finds by name.
#include "cuda/sort/count_digits.cuh"
#include "cuda/sort/scatter_pass.cuh"

namespace rill::backend::cuda {

#define RILL_KERNEL(name, ...)                              \
  extern "C" __global__ void __launch_bounds__(__VA_ARGS__) \
      name(const __grid_constant__ RadixJob job)

#define RILL_STEPS(suffix, Order, Position)                                               \
  RILL_KERNEL(rill_count_##suffix, kCountThreads) { count_digits<Order, Position>(job); } \
  RILL_KERNEL(rill_sort_##suffix, kScatterThreads, sizeof(Order::Key) == 8 ? 2 : 3) {     \
    ScatterPass<Order, Position, false>::run(job);                                        \
  }                                                                                       \
  RILL_KERNEL(rill_argsort_##suffix, kScatterThreads, 2) {                                \
    ScatterPass<Order, Position, true>::run(job);                                         \
  }

#define RILL_ORDER(name, Order)         \
  RILL_STEPS(name##_4, Order, uint32_t) \
  RILL_STEPS(name##_8, Order, unsigned long long)

RILL_ORDER(i1, IntegerOrder<uint8_t>)
RILL_ORDER(i2, IntegerOrder<uint16_t>)
RILL_ORDER(i4, IntegerOrder<uint32_t>)
RILL_ORDER(i8, IntegerOrder<uint64_t>)
RILL_ORDER(f2, FloatOrder<uint16_t>)
RILL_ORDER(f4, Float32Order)
RILL_ORDER(f8, FloatOrder<uint64_t>)

}  // namespace rill::backend::cuda
