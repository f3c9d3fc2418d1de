// The matrices of a batch go to our threads, and each to LAPACK's gbsv.
#include "cpu/blas/banded.hpp"

#include "cpu/blas/lapack.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {
namespace {

// In elements of the bands.
constexpr int64_t kLeastBandedShare = 1 << 12;

int banded_workers(const BandedWork& work) {
  return static_cast<int>(std::min<int64_t>(work.batches, openblas_callers()));
}

template <class T>
void solve_bands(const BandedWork& work, lapack_int* pivots) {
  const auto n = static_cast<lapack_int>(work.n);
  const auto lower = static_cast<lapack_int>(work.lower);
  const auto upper = static_cast<lapack_int>(work.upper);
  const auto sides = static_cast<lapack_int>(work.side_count);
  const auto pitch = static_cast<lapack_int>(work.column_length());
  const int64_t per_task = 1 + kLeastBandedShare / (work.n * pitch);
  const BlasUse use(BlasUse::kOurThreads);
  const auto solve = [&](int64_t task, int worker) {
    const int64_t end = std::min(work.batches, (task + 1) * per_task);
    for (int64_t batch = task * per_task; batch < end; ++batch) {
      T* band = static_cast<T*>(work.matrices.buffer) + work.matrices.offset + batch * n * pitch;
      T* x = static_cast<T*>(work.sides.buffer) + work.sides.offset + batch * n * sides;
      lapack_int info = 0;
      lapack<T>().gbsv(&n, &lower, &upper, &sides, band, &pitch, pivots + worker * work.n, x, &n,
                       &info);
      static_cast<int32_t*>(work.status.buffer)[work.status.offset + batch] = info;
    }
  };
  parallel_items((work.batches + per_task - 1) / per_task, banded_workers(work), solve);
}

}  // namespace

int64_t workspace_bytes(const BandedWork& work) {
  return banded_workers(work) * work.n * static_cast<int64_t>(sizeof(lapack_int));
}

void run_banded(const BandedWork& work, void* workspace) {
  auto* pivots = static_cast<lapack_int*>(workspace);
  switch (work.dtype) {
    case RILL_FLOAT32: return solve_bands<float>(work, pivots);
    case RILL_FLOAT64: return solve_bands<double>(work, pivots);
    case RILL_COMPLEX64: return solve_bands<std::complex<float>>(work, pivots);
    default: return solve_bands<std::complex<double>>(work, pivots);
  }
}

}  // namespace rill::backend::cpu
