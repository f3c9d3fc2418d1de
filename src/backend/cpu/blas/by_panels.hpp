// One factorisation on several of our threads, each of which makes calls that stay on it. Threads
// of OpenBLAS's own would spin against ours between a program's steps. The cuts follow from the
// shape and the number of workers, so each run gives the same bits.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "cpu/blas/lapack.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {

// Calls body(begin, end) on an even part of [0, count) for each worker.
template <class Body>
void in_even_parts(int count, int workers, const Body& body) {
  constexpr int64_t kMultiple = 8;
  if (workers == 1) return body(0, count);
  const int64_t part = round_up(ceil_divide(std::max(count, 1), workers), kMultiple);
  const auto run_part = [&](int64_t item, int /*worker*/) {
    const int64_t end = std::min<int64_t>(count, (item + 1) * part);
    body(static_cast<int>(item * part), static_cast<int>(end));
  };
  parallel_items(ceil_divide(count, part), workers, std::cref(run_part));
}

// Each panel of columns is factorised by one thread, and then updates the columns after it. The
// next panel is updated first, so that it is factorised while the other threads update the rest.
template <class T>
class ByPanels {
 public:
  // The matrix is dense and column-major.
  ByPanels(T* matrix, int m, int n, int workers)
      : matrix_(matrix), m_(m), n_(n), workers_(workers), width_(panel_width(std::min(m, n))) {}

  // As getrf.
  int lu(int* pivots) const {
    const int shorter = std::min(m_, n_);
    const int one = 1;
    int first_zero = 0;
    const auto factorise = [&](int begin, int end) {
      const int rows = m_ - begin;
      const int columns = end - begin;
      int info = 0;
      lapack_.getrf(&rows, &columns, at(begin, begin), &m_, pivots + begin, &info);
      for (int step = begin; step < end; ++step) pivots[step] += begin;
      if (first_zero == 0 && info != 0) first_zero = begin + info;
    };
    const auto exchange_rows = [&](int first_step, int end_step, int begin, int end) {
      const int columns = end - begin;
      const int first = first_step + 1;
      lapack_.laswp(&columns, at(0, begin), &m_, &first, &end_step, pivots, &one);
    };
    factorise(0, std::min(width_, shorter));
    for (int panel = 0; panel < shorter; panel += width_) {
      const int next = std::min(panel + width_, shorter);
      const int after_next = std::min(next + width_, shorter);
      update_columns(next, after_next, [&](int begin, int end) {
        exchange_rows(panel, next, begin, end);
        lapack_.trsm(CblasColMajor, CblasLeft, CblasLower, CblasNoTrans, CblasUnit, next - panel,
                     end - begin, blas_scalar(kOne), at(panel, panel), m_, at(panel, begin), m_);
        lapack_.gemm(CblasColMajor, CblasNoTrans, CblasNoTrans, m_ - next, end - begin,
                     next - panel, blas_scalar(kMinusOne), at(next, panel), m_, at(panel, begin),
                     m_, blas_scalar(kOne), at(next, begin), m_);
        if (end == after_next) factorise(begin, end);
      });
    }
    const auto exchange_in_panel = [&](int64_t item, int /*worker*/) {
      const int next = static_cast<int>(item + 1) * width_;
      exchange_rows(next, shorter, next - width_, next);
    };
    parallel_items((shorter - 1) / width_, workers_, std::cref(exchange_in_panel));
    return first_zero;
  }

  // As potrf. The upper triangle is the lower one of the same memory read as row-major.
  int cholesky(bool is_upper) const {
    const CBLAS_ORDER order = is_upper ? CblasRowMajor : CblasColMajor;
    const auto lower = [&](int i, int j) { return is_upper ? at(j, i) : at(i, j); };
    int first_failure = 0;
    const auto factorise = [&](int begin, int end) {
      const int side = end - begin;
      int info = 0;
      lapack_.potrf(is_upper ? "U" : "L", &side, at(begin, begin), &n_, &info, 1);
      if (info != 0) first_failure = begin + info;
    };
    factorise(0, std::min(width_, n_));
    for (int panel = 0; panel + width_ < n_ && first_failure == 0; panel += width_) {
      const int next = panel + width_;
      in_even_parts(n_ - next, workers_, [&](int begin, int end) {
        lapack_.trsm(order, CblasRight, CblasLower, CblasConjTrans, CblasNonUnit, end - begin,
                     width_, blas_scalar(kOne), at(panel, panel), n_, lower(next + begin, panel),
                     n_);
      });
      update_columns(next, std::min(next + width_, n_), [&](int begin, int end) {
        lapack_.herk(order, CblasLower, CblasNoTrans, end - begin, width_, -1, lower(begin, panel),
                     n_, 1, at(begin, begin), n_);
        if (begin == next) factorise(begin, end);
        if (end == n_) return;
        lapack_.gemm(order, CblasNoTrans, CblasConjTrans, n_ - end, end - begin, width_,
                     blas_scalar(kMinusOne), lower(end, panel), n_, lower(begin, panel), n_,
                     blas_scalar(kOne), lower(end, begin), n_);
      });
    }
    return first_failure;
  }

 private:
  static constexpr T kOne = 1;
  static constexpr T kMinusOne = -1;

  // A wide panel makes the updates efficient, and a narrow one leaves less to a single thread.
  static int panel_width(int side) {
    return side < 400 ? 32 : side < 1200 ? 64 : side < 4000 ? 128 : 192;
  }

  T* at(int row, int column) const { return matrix_ + int64_t{column} * m_ + row; }

  // Calls update(begin, end) on the next panel, and on the columns after it in pieces that shrink,
  // so that the threads end together.
  template <class Update>
  void update_columns(int next, int after_next, const Update& update) const {
    constexpr int kMultiple = 24;
    std::vector<int> cuts = {next};
    if (after_next > next) cuts.push_back(after_next);
    for (int rest = n_ - after_next; rest > 0; rest = n_ - cuts.back()) {
      const int64_t piece = round_up(std::max(rest / (workers_ + 1), width_ / 2), kMultiple);
      cuts.push_back(cuts.back() + static_cast<int>(std::min<int64_t>(piece, rest)));
    }
    const auto run_piece = [&](int64_t item, int) { update(cuts[item], cuts[item + 1]); };
    parallel_items(std::ssize(cuts) - 1, workers_, std::cref(run_piece));
  }

  const Lapack<T>& lapack_ = lapack<T>();
  T* matrix_;
  int m_, n_, workers_, width_;
};

}  // namespace rill::backend::cpu
