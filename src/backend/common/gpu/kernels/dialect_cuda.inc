// The words of dialect.hpp, for CUDA.
#define RILL_KERNEL(size) extern "C" __global__ void __launch_bounds__(size) rill_kernel
#define RILL_KERNEL_WITH(size, groups) \
  extern "C" __global__ void __launch_bounds__(size, groups) rill_kernel
#define RILL_GLOBAL
#define RILL_LOCAL
#define RILL_SHARED __shared__
#define RILL_RESTRICT __restrict__
typedef uint4 b128;
#define RILL_ZERO_B128 make_uint4(0, 0, 0, 0)
#define rill_item() threadIdx.x
#define rill_group() blockIdx.x
#define rill_group_count() gridDim.x
#define rill_barrier() __syncthreads()
#define rill_global_barrier() __syncthreads()
#define rill_atomic_add atomicAdd
#define rill_atomic_min atomicMin
#define rill_atomic_max atomicMax
#define rill_atomic_or atomicOr
#define rill_atomic_and atomicAnd
#define rill_atomic_exchange atomicExch
#define rill_atomic_cas atomicCAS
#define rill_atomic_add64(at, v) atomicAdd((unsigned long long*)(at), (unsigned long long)(v))
#define rill_atomic_cas64(at, old, v) \
  atomicCAS((unsigned long long*)(at), (unsigned long long)(old), (unsigned long long)(v))
#define rill_popcount(x) ((u32)__popc(x))
#define rill_leading_zeros(x) ((u32)__clz((int)(x)))
#define rill_multiply_high(a, b) __umulhi(a, b)
#define rill_multiply_high64(a, b) __umul64hi(a, b)
