// Each instance of an algorithm takes seconds to compile. So the keys of sets are all 64 bits, and
// their order is an argument.
#include "cuda/merge/merge.hpp"

#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/unique.h>

#include <algorithm>

#include "common/error.hpp"

namespace rill::backend::cuda {
namespace {

class WorkspaceAllocator {
 public:
  using value_type = char;
  explicit WorkspaceAllocator(const Allocate& allocate) : allocate_(&allocate) {}
  char* allocate(size_t bytes) {
    return static_cast<char*>((*allocate_)(static_cast<int64_t>(bytes)));
  }
  void deallocate(char* /*buffer*/, size_t /*bytes*/) {}  // librill does, in stream order

 private:
  const Allocate* allocate_;
};

auto policy_for(CUstream stream, const Allocate& allocate) {
  cudaGetLastError();  // or Thrust would report an earlier call's failure as its own
  return thrust::cuda::par_nosync(WorkspaceAllocator(allocate)).on(stream);
}

void check_runtime(cudaError_t error) {
  if (error == cudaSuccess) return;
  throw Error(error == cudaErrorMemoryAllocation ? RILL_ERROR_OUT_OF_MEMORY : RILL_ERROR_BACKEND,
              std::string("CUDA could not merge keys: ") + cudaGetErrorString(error));
}

template <class T>
T* first_of(const rill_operand& operand) {
  return static_cast<T*>(operand.buffer) + operand.offset;
}

struct KeyLess {
  uint64_t sign;  // the top bit, for int64
  bool is_float;

  __device__ bool operator()(uint64_t a, uint64_t b) const {
    return is_float ? __longlong_as_double(a) < __longlong_as_double(b) : (a ^ sign) < (b ^ sign);
  }
  __device__ bool is_nan(uint64_t a) const { return is_float && isnan(__longlong_as_double(a)); }
};

struct KeyEqual {
  KeyLess less;
  __device__ bool operator()(uint64_t a, uint64_t b) const { return !less(a, b) && !less(b, a); }
};

struct KeyList {
  const uint64_t* keys;
  int length;
  const uint64_t* end() const { return keys + length; }
};

struct Findings {
  int is_unsorted;
  int has_repeats;
};

constexpr int kThreads = 256;
constexpr int kKeysPerThread = 4;
constexpr int kTile = kThreads * kKeysPerThread;
constexpr int kMostBlocks = 2048;

// A row of the grid for each list. Keys in no order are found out in the first round.
__global__ void __launch_bounds__(kThreads)
    inspect_order(KeyList first, KeyList second, KeyLess less, Findings* findings) {
  const KeyList list = blockIdx.y == 0 ? first : second;
  const int last = list.length - 1;
  bool is_unsorted = false;
  bool has_repeats = false;
  for (int start = blockIdx.x * kTile + threadIdx.x; start <= last && !is_unsorted;
       start += gridDim.x * kTile) {
#pragma unroll
    for (int i = 0; i < kKeysPerThread; ++i) {
      const int at = start + i * kThreads;
      const uint64_t key = list.keys[min(at, last)];
      const uint64_t next = list.keys[min(at + 1, last)];
      is_unsorted |= less(next, key) | less.is_nan(key);
      has_repeats |= (at < last) & !less(key, next);
    }
  }
  if (__syncthreads_or(is_unsorted) && threadIdx.x == 0) findings[blockIdx.y].is_unsorted = 1;
  if (__syncthreads_or(has_repeats) && threadIdx.x == 0) findings[blockIdx.y].has_repeats = 1;
}

// Thrust's set operations read out of bounds unless their keys ascend, so no promise is trusted.
void inspect(CUstream stream, KeyList first, KeyList second, KeyLess less, const Allocate& allocate,
             Findings (&found)[2]) {
  auto* findings = static_cast<Findings*>(allocate(sizeof found));
  check_runtime(cudaMemsetAsync(findings, 0, sizeof found, stream));
  const int tiles = (std::max(first.length, second.length) + kTile - 1) / kTile;
  inspect_order<<<dim3(std::min(tiles, kMostBlocks), 2), kThreads, 0, stream>>>(first, second, less,
                                                                                findings);
  check_runtime(cudaGetLastError());
  check_runtime(cudaMemcpyAsync(found, findings, sizeof found, cudaMemcpyDeviceToHost, stream));
  check_runtime(cudaStreamSynchronize(stream));
}

// The primitive's outcome.
int64_t make_set(CUstream stream, const rill_primitive& primitive, int kind,
                 const Allocate& allocate) {
  const auto policy = policy_for(stream, allocate);
  const rill_dtype dtype = primitive.operands[0].dtype;
  const KeyLess less = {dtype == RILL_INT64 ? uint64_t{1} << 63 : 0, dtype == RILL_FLOAT64};
  KeyList a = {first_of<uint64_t>(primitive.operands[0]), static_cast<int>(primitive.shape[0])};
  KeyList b = {first_of<uint64_t>(primitive.operands[1]), static_cast<int>(primitive.shape[1])};
  Findings found[2];
  inspect(stream, a, b, less, allocate, found);
  const int unsorted = found[0].is_unsorted * RILL_MERGE_FIRST_UNSORTED +
                       found[1].is_unsorted * RILL_MERGE_SECOND_UNSORTED;
  if (unsorted != 0) return -unsorted;

  // Thrust keeps a key the greater, the lesser or the difference of its two counts times.
  const auto without_repeats = [&](KeyList list) {
    auto* kept = static_cast<uint64_t*>(allocate(int64_t{list.length} * 8));
    const uint64_t* end = thrust::unique_copy(policy, list.keys, list.end(), kept, KeyEqual{less});
    return KeyList{kept, static_cast<int>(end - kept)};
  };
  if (found[0].has_repeats && (kind != RILL_MERGE_INTERSECTION || found[1].has_repeats))
    a = without_repeats(a);
  if (found[1].has_repeats && kind == RILL_MERGE_UNION) b = without_repeats(b);

  auto* set = first_of<uint64_t>(primitive.operands[2]);
  switch (kind) {
    case RILL_MERGE_UNION:
      return thrust::set_union(policy, a.keys, a.end(), b.keys, b.end(), set, less) - set;
    case RILL_MERGE_INTERSECTION:
      return thrust::set_intersection(policy, a.keys, a.end(), b.keys, b.end(), set, less) - set;
    default:
      return thrust::set_difference(policy, a.keys, a.end(), b.keys, b.end(), set, less) - set;
  }
}

template <class Complex>
struct ComplexLess {
  bool descending;

  template <class Real>
  static __device__ bool is_below(Real a, Real b) {
    return a < b || (isnan(b) && !isnan(a));
  }

  __device__ bool operator()(Complex first, Complex second) const {
    const Complex a = descending ? second : first;
    const Complex b = descending ? first : second;
    const bool a_has_nan = isnan(a.x) || isnan(a.y);
    const bool b_has_nan = isnan(b.x) || isnan(b.y);
    if (a_has_nan != b_has_nan) return b_has_nan;
    return is_below(a.x, b.x) || (!is_below(b.x, a.x) && is_below(a.y, b.y));
  }
};

template <class Complex>
void sort_complex(CUstream stream, const rill_primitive& primitive, bool descending,
                  const Allocate& allocate) {
  auto* keys = first_of<Complex>(primitive.operands[0]);
  thrust::stable_sort_by_key(policy_for(stream, allocate), keys, keys + primitive.shape[0],
                             first_of<int32_t>(primitive.operands[1]),
                             ComplexLess<Complex>{descending});
}

}  // namespace

void merge_sets(CUstream stream, const rill_primitive& primitive, int kind,
                const Allocate& allocate) {
  const int64_t outcome = make_set(stream, primitive, kind, allocate);
  // From pageable memory, which the driver has read when this returns.
  check_runtime(cudaMemcpyAsync(first_of<int64_t>(primitive.operands[3]), &outcome, sizeof outcome,
                                cudaMemcpyHostToDevice, stream));
}

void merge_sort(CUstream stream, const rill_primitive& primitive, bool descending,
                const Allocate& allocate) {
  if (primitive.operands[0].dtype == RILL_COMPLEX64) {
    sort_complex<float2>(stream, primitive, descending, allocate);
  } else {
    sort_complex<double2>(stream, primitive, descending, allocate);
  }
}

}  // namespace rill::backend::cuda
