// The matrices of a batch go to our threads. They share a lone elimination too, but any other large
// matrix has OpenBLAS's threads instead.
#include "cpu/blas/decompose.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <string>

#include "common/dtype.hpp"
#include "common/error.hpp"
#include "cpu/blas/across_lanes.hpp"
#include "cpu/blas/by_panels.hpp"
#include "cpu/blas/lapack.hpp"
#include "cpu/blas/subnormal_pivots.hpp"
#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {
namespace {

// In multiplications: what is worth one of our threads in a batch, one within a matrix, and all.
constexpr double kLeastShare = 1 << 15;
constexpr double kLeastShareOfMatrix = 1 << 17;
constexpr double kLeastSpreadMatrix = 1 << 23;
// A factorisation's threads meet after each panel, and so need more work each.
constexpr double kLeastShareOfPanels = 1 << 20;
// As a length of workspace, it makes a routine say how much it wants, and do nothing else.
constexpr lapack_int kQuery = -1;

// LAPACK gives lengths in the matrix's type, and float32 may have rounded one down.
lapack_int checked_length(double length) {
  const double rounded_up = std::max(std::ceil(length * (1 + 0x1p-22)), 1.0);
  if (length < 0 || rounded_up > INT32_MAX) {
    throw Error(RILL_ERROR_UNSUPPORTED,
                "the matrix needs more workspace than LAPACK's 32-bit lengths can count");
  }
  return static_cast<lapack_int>(rounded_up);
}

template <class T>
class LapackDecomposition final : public Decomposition {
 public:
  explicit LapackDecomposition(const DecomposeWork& request)
      : request_(request),
        m_(static_cast<lapack_int>(request.m)),
        n_(static_cast<lapack_int>(request.n)),
        k_(static_cast<lapack_int>(request.k)),
        shorter_(std::min(m_, n_)),
        lane_kernel_(find_lane_kernel(request)) {
    choose_threads();
    measure_workspace();
    const bool is_lu = request.kind == RILL_DECOMPOSE_LU || request.kind == RILL_DECOMPOSE_SOLVE;
    work_ = layout_.add<T>(is_lu ? request.m * request.n : lengths_.work, workers_);
    reals_ = layout_.add<Real>(lengths_.reals, workers_);
    integers_ = layout_.add<lapack_int>(lengths_.integers, workers_);
    reflectors_ = layout_.add<T>(request.kind == RILL_DECOMPOSE_QR ? shorter_ : 0, workers_);
  }

  int64_t workspace_bytes() const override { return layout_.bytes(); }

  void run(void* workspace) const override {
    const auto run_task = [&](int64_t task, int worker) {
      const Scratch scratch{work_.in(workspace, worker), reals_.in(workspace, worker),
                            integers_.in(workspace, worker), reflectors_.in(workspace, worker),
                            lengths_};
      const int64_t end = std::min(request_.batches, (task + 1) * matrices_per_task_);
      for (int64_t first = task * matrices_per_task_; first < end; first += lane_kernel_.lanes) {
        const auto count = static_cast<int>(std::min<int64_t>(lane_kernel_.lanes, end - first));
        const uint32_t left =
            lane_kernel_.run != nullptr ? lane_kernel_.run(request_, first, count) : 1;
        for (int lane = 0; lane < count; ++lane) {
          const int64_t batch = first + lane;
          const lapack_int info = (left >> lane & 1) != 0 ? call_lapack(batch, scratch) : 0;
          if (request_.status != nullptr) *at<int32_t>(request_.status, batch, 1) = std::abs(info);
        }
      }
    };
    const BlasUse use(threads_);
    parallel_items(ceil_divide(request_.batches, matrices_per_task_), workers_,
                   std::cref(run_task));
  }

 private:
  using Real = decltype(std::real(T()));
  static constexpr bool kIsComplex = !std::is_same_v<T, Real>;

  struct Lengths {
    lapack_int work = 0, reals = 0, integers = 0;
  };
  struct Scratch {
    T* work;
    Real* reals;
    lapack_int* integers;
    T* reflectors;
    Lengths lengths;
  };

  template <class Element>
  static Element* at(void* buffer, int64_t batch, int64_t size) {
    return buffer == nullptr ? nullptr : static_cast<Element*>(buffer) + batch * size;
  }
  T* a(int64_t batch) const { return at<T>(request_.a, batch, request_.m * request_.n); }
  T* b(int64_t batch) const { return at<T>(request_.b, batch, request_.m * request_.k); }
  const char* triangle() const { return request_.is_upper != 0 ? "U" : "L"; }
  const char* vectors() const { return k_ > 0 ? "V" : "N"; }

  void choose_threads() {
    const int callers = openblas_callers();
    const double work = static_cast<double>(m_) * n_ * (static_cast<double>(shorter_) + k_);
    const auto matrices = static_cast<int64_t>(std::max(1.0, kLeastShare / work));
    matrices_per_task_ = round_up(matrices, lane_kernel_.lanes);
    const bool is_spread = work >= kLeastSpreadMatrix && 2 * request_.batches <= callers &&
                           lane_kernel_.run == nullptr;
    if (!is_spread && request_.batches > 1) {
      workers_ = static_cast<int>(
          std::min<int64_t>(callers, ceil_divide(request_.batches, matrices_per_task_)));
    } else if (request_.kind <= RILL_DECOMPOSE_TRIANGULAR_SOLVE) {
      workers_in_matrix_ = callers;
    } else if (is_spread) {
      threads_ = BlasUse::kItsThreads;
    }
  }

  // For work on the whole matrix that is as much as a product with that many columns.
  int workers_for(lapack_int columns, double least_share) const {
    const double work = static_cast<double>(m_) * n_ * columns * (kIsComplex ? 4 : 1);
    return static_cast<int>(std::clamp<double>(work / least_share, 1, workers_in_matrix_));
  }

  // Calls body(sides, count) on parts of the right sides.
  template <class Body>
  void share_sides(T* sides, const Body& body) const {
    in_even_parts(k_, workers_for(k_, kLeastShareOfMatrix), [&](lapack_int begin, lapack_int end) {
      body(sides + request_.n * begin, end - begin);
    });
  }

  void measure_workspace() {
    const int kind = request_.kind;
    if (kind == RILL_DECOMPOSE_SOLVE) lengths_.integers = n_;
    if (kind < RILL_DECOMPOSE_QR) return;
    const double m = m_;
    const double n = n_;
    // LAPACK's own sums of these would wrap around.
    if (k_ > 0 && kind == RILL_DECOMPOSE_EIGH) checked_length(2 * n * (n + 4));
    if (k_ > 0 && kind == RILL_DECOMPOSE_SVD) checked_length(4 * n * (n + 2) + 64 * m);
    std::array<T, 2> work{};
    std::array<Real, 2> reals{};
    lapack_int integers = 0;
    T reflector{};
    call_lapack(0, {work.data(), reals.data(), &integers, &reflector, {kQuery, kQuery, kQuery}});
    lengths_.work = checked_length(std::max(std::real(work[0]), std::real(work[1])));
    if (kind == RILL_DECOMPOSE_EIGH) lengths_ = {lengths_.work, checked_length(reals[0]), integers};
    if (kind == RILL_DECOMPOSE_EIG) lengths_.reals = checked_length(2 * n);
    if (kind != RILL_DECOMPOSE_SVD) return;
    lengths_.integers = checked_length(8 * n);
    // Only a matrix that is not reduced by QR first needs the term in m.
    const double for_vectors = n * std::max(5 * n + 7, 2 * std::min(m, 2 * n) + 2 * n + 1);
    if (kIsComplex) lengths_.reals = checked_length(k_ > 0 ? for_vectors : 7 * n);
  }

  // Returns LAPACK's `info`. The last arguments of a routine are the lengths of its strings.
  lapack_int call_lapack(int64_t batch, const Scratch& scratch) const {
    switch (request_.kind) {
      case RILL_DECOMPOSE_CHOLESKY: return cholesky(a(batch));
      case RILL_DECOMPOSE_LU:
        return lu(a(batch), at<lapack_int>(request_.values, batch, shorter_), scratch.work);
      case RILL_DECOMPOSE_SOLVE: return solve(a(batch), b(batch), scratch);
      case RILL_DECOMPOSE_TRIANGULAR_SOLVE:
        share_sides(b(batch), [&](T* sides, lapack_int count) {
          substitute(a(batch), sides, count, request_.is_upper != 0,
                     request_.has_unit_diagonal != 0);
        });
        return 0;
      case RILL_DECOMPOSE_QR: return qr(a(batch), b(batch), scratch);
      case RILL_DECOMPOSE_EIGH:
        return eigh(a(batch), at<Real>(request_.values, batch, n_), scratch);
      case RILL_DECOMPOSE_EIG: return eig(batch, scratch);
      case RILL_DECOMPOSE_SVD: return svd(batch, scratch);
      default:
        throw Error(RILL_ERROR_UNSUPPORTED,
                    "no decomposition is of kind " + std::to_string(request_.kind));
    }
  }

  lapack_int cholesky(T* matrix) const {
    const int workers = workers_for(n_ / 2, kLeastShareOfPanels);
    if (workers > 1) return ByPanels<T>(matrix, n_, n_, workers).cholesky(request_.is_upper != 0);
    lapack_int info = 0;
    lapack_.potrf(triangle(), &n_, matrix, &n_, &info, 1);
    return info;
  }

  lapack_int lu(T* matrix, lapack_int* pivots, T* original) const {
    lapack_int info = 0;
    const int64_t size = request_.m * request_.n;
    parallel_copy(original, matrix, size * sizeof(T));
    if (const int workers = workers_for(shorter_, kLeastShareOfPanels); workers > 1) {
      info = ByPanels<T>(matrix, m_, n_, workers).lu(pivots);
    } else {
      lapack_.getrf(&m_, &n_, matrix, &m_, pivots, &info);
    }
    if (!may_be_spoiled(matrix, original, m_, n_)) return info;
    std::copy_n(original, size, matrix);
    lapack_.getrf2(&m_, &n_, matrix, &m_, pivots, &info);  // slower, but it divides
    return info;
  }

  lapack_int solve(T* matrix, T* all_sides, const Scratch& scratch) const {
    lapack_int* pivots = scratch.integers;
    if (const lapack_int info = lu(matrix, pivots, scratch.work); info != 0) return info;
    const bool has_subnormal = any_on_diagonal(matrix, n_, n_, is_subnormal<T>);
    share_sides(all_sides, [&](T* sides, lapack_int count) {
      lapack_int info = 0;
      if (!has_subnormal) {
        lapack_.getrs("N", &n_, &count, matrix, &n_, pivots, sides, &n_, &info, 1);
        return;
      }
      const lapack_int one = 1;
      lapack_.laswp(&count, sides, &n_, &one, &n_, pivots, &one);
      substitute(matrix, sides, count, false, true);
      substitute(matrix, sides, count, true, false);
    });
    return 0;
  }

  void substitute(const T* matrix, T* sides, lapack_int count, bool is_upper,
                  bool has_unit_diagonal) const {
    if (!has_unit_diagonal && any_on_diagonal(matrix, n_, n_, is_subnormal<T>)) {
      return substitute_by_division(matrix, sides, n_, count, is_upper);
    }
    const T one = 1;
    lapack_.trsm(CblasColMajor, CblasLeft, is_upper ? CblasUpper : CblasLower, CblasNoTrans,
                 has_unit_diagonal ? CblasUnit : CblasNonUnit, n_, count, blas_scalar(one), matrix,
                 n_, sides, n_);
  }

  lapack_int qr(T* matrix, T* q, const Scratch& scratch) const {
    lapack_int info = 0;
    const lapack_int* length = &scratch.lengths.work;
    lapack_.geqrf(&m_, &n_, matrix, &m_, scratch.reflectors, scratch.work, length, &info);
    if (k_ == 0) return info;
    const bool is_query = *length == kQuery;
    if (!is_query) std::copy_n(matrix, request_.m * shorter_, q);
    lapack_.orgqr(&m_, &k_, &shorter_, q, &m_, scratch.reflectors,
                  scratch.work + (is_query ? 1 : 0), length, &info);
    return info;
  }

  // In the workspace of syevd, whose own way without vectors squares the tridiagonal matrix. Where
  // that underflows, as for the graph of a star, even the largest values come out wrong.
  lapack_int eigenvalues_alone(T* matrix, Real* values, const Scratch& scratch) const {
    lapack_int info = 0;
    T* reflectors = scratch.work;
    T* work = reflectors + (kIsComplex ? n_ : 2 * n_);
    Real* beside = kIsComplex ? scratch.reals : reinterpret_cast<Real*>(reflectors + n_);
    const auto length = static_cast<lapack_int>(scratch.work + scratch.lengths.work - work);
    lapack_.sytrd(triangle(), &n_, matrix, &n_, values, beside, reflectors, work, &length, &info,
                  1);
    lapack_.steqr("N", &n_, values, beside, nullptr, &n_, nullptr, &info, 1);
    return info;
  }

  lapack_int eigh(T* matrix, Real* values, const Scratch& scratch) const {
    lapack_int info = 0;
    const Lengths& lengths = scratch.lengths;
    if (k_ == 0 && n_ > 1 && lengths.work != kQuery)
      return eigenvalues_alone(matrix, values, scratch);
    if constexpr (kIsComplex) {
      lapack_.syevd(vectors(), triangle(), &n_, matrix, &n_, values, scratch.work, &lengths.work,
                    scratch.reals, &lengths.reals, scratch.integers, &lengths.integers, &info, 1,
                    1);
    } else {
      lapack_.syevd(vectors(), triangle(), &n_, matrix, &n_, values, scratch.work, &lengths.work,
                    scratch.integers, &lengths.integers, &info, 1, 1);
    }
    return info;
  }

  lapack_int eig(int64_t batch, const Scratch& scratch) const {
    lapack_int info = 0;
    const lapack_int* length = &scratch.lengths.work;
    auto* values = at<std::complex<Real>>(request_.values, batch, n_);
    if constexpr (kIsComplex) {
      lapack_.geev("N", vectors(), &n_, a(batch), &n_, values, nullptr, &n_, b(batch), &n_,
                   scratch.work, length, scratch.reals, &info, 1, 1);
    } else {
      const lapack_int count = *length == kQuery ? 0 : n_;
      Real* imaginary = scratch.reals + count;
      lapack_.geev("N", vectors(), &n_, a(batch), &n_, scratch.reals, imaginary, nullptr, &n_,
                   b(batch), &n_, scratch.work, length, &info, 1, 1);
      for (lapack_int i = 0; i < count; ++i) values[i] = {scratch.reals[i], imaginary[i]};
    }
    return info;
  }

  lapack_int svd(int64_t batch, const Scratch& scratch) const {
    lapack_int info = 0;
    const char* job = k_ == 0 ? "N" : k_ == n_ ? "S" : "A";
    Real* values = at<Real>(request_.values, batch, n_);
    T* right = at<T>(request_.c, batch, request_.n * request_.n);
    if constexpr (kIsComplex) {
      lapack_.gesdd(job, &m_, &n_, a(batch), &m_, values, b(batch), &m_, right, &n_, scratch.work,
                    &scratch.lengths.work, scratch.reals, scratch.integers, &info, 1);
    } else {
      lapack_.gesdd(job, &m_, &n_, a(batch), &m_, values, b(batch), &m_, right, &n_, scratch.work,
                    &scratch.lengths.work, scratch.integers, &info, 1);
    }
    return info;
  }

  const Lapack<T>& lapack_ = lapack<T>();
  DecomposeWork request_;
  lapack_int m_, n_, k_, shorter_;
  LaneKernel lane_kernel_;
  BlasUse::Threads threads_ = BlasUse::kOurThreads;
  int workers_ = 1;  // each with matrices of its own
  int workers_in_matrix_ = 1;
  int64_t matrices_per_task_ = 1;
  Lengths lengths_;
  ScratchLayout layout_;
  ScratchPlace<T> work_;
  ScratchPlace<Real> reals_;
  ScratchPlace<lapack_int> integers_;
  ScratchPlace<T> reflectors_;
};

}  // namespace

std::unique_ptr<Decomposition> plan_decomposition(const DecomposeWork& request) {
  switch (request.dtype) {
    case RILL_FLOAT32: return std::make_unique<LapackDecomposition<float>>(request);
    case RILL_FLOAT64: return std::make_unique<LapackDecomposition<double>>(request);
    case RILL_COMPLEX64: return std::make_unique<LapackDecomposition<std::complex<float>>>(request);
    case RILL_COMPLEX128:
      return std::make_unique<LapackDecomposition<std::complex<double>>>(request);
    default:
      throw Error(RILL_ERROR_UNSUPPORTED,
                  std::string("LAPACK does not take ") + dtype_name(request.dtype));
  }
}

}  // namespace rill::backend::cpu
