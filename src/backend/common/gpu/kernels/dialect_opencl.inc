// The words of dialect.hpp, for OpenCL.
#define RILL_KERNEL(size) __kernel __attribute__((reqd_work_group_size(size, 1, 1))) void rill_kernel
#define RILL_KERNEL_WITH(size, groups) RILL_KERNEL(size)
#define RILL_GLOBAL __global
#define RILL_LOCAL __local
#define RILL_SHARED __local
#define RILL_RESTRICT restrict
typedef uint4 b128;
#define RILL_ZERO_B128 ((uint4)(0))
#define rill_item() ((u32)get_local_id(0))
#define rill_group() ((u32)get_group_id(0))
#define rill_group_count() ((u32)get_num_groups(0))
#define rill_barrier() barrier(CLK_LOCAL_MEM_FENCE)
#define rill_global_barrier() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define rill_atomic_add atomic_add
#define rill_atomic_min atomic_min
#define rill_atomic_max atomic_max
#define rill_atomic_or atomic_or
#define rill_atomic_and atomic_and
#define rill_atomic_exchange atomic_xchg
#define rill_atomic_cas atomic_cmpxchg
#define rill_popcount(x) popcount((u32)(x))
#define rill_leading_zeros(x) clz((u32)(x))
#define rill_multiply_high(a, b) mul_hi((u32)(a), (u32)(b))
#define rill_multiply_high64(a, b) mul_hi((u64)(a), (u64)(b))
