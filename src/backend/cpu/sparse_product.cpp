// The path through the entries and the rows' ends is cut into stretches of one length, whatever the
// count of threads. A stretch writes the rows that end in it, and leaves a carry for the next one.
#include "cpu/sparse_product.hpp"

#include <atomic>
#include <bit>
#include <complex>

#include "common/dtype.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"
#include "cpu/plain_complex.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kSparseStretch = 16384;
constexpr int64_t kLeastSparseStretch = 512;
// How many entries ahead x is fetched where the columns are scattered, and from what size of x.
constexpr int64_t kSparseLookAhead = 48;
constexpr int64_t kCachedVectorBytes = 256 << 10;
// Where they are not, the matrix itself is fetched so many entries ahead.
constexpr int64_t kSparseStreamAhead = 256;
constexpr int kSparseColumnBlock = 8;

int64_t stretch_length(const SparseProductWork& work) {
  return std::max(kSparseStretch / work.width, kLeastSparseStretch);
}

int64_t stretch_count(const SparseProductWork& work) {
  return ceil_divide(work.path_length(), stretch_length(work));
}

template <class T, class Index>
class SparseProduct {
 public:
  SparseProduct(const SparseProductWork& work, void* workspace)
      : work_(work),
        values_(static_cast<const T*>(work.values.buffer) + work.values.offset),
        indices_(static_cast<const Index*>(work.indices.buffer) + work.indices.offset),
        starts_(static_cast<const Index*>(work.starts.buffer) + work.starts.offset),
        x_(static_cast<const T*>(work.x.buffer) + work.x.offset),
        y_(static_cast<T*>(work.y.buffer) + work.y.offset),
        carries_(static_cast<T*>(workspace)),
        carried_rows_(reinterpret_cast<int64_t*>(
            static_cast<std::byte*>(workspace) +
            round_up(stretch_count(work) * work.width * int64_t{sizeof(T)}, 8))) {}

  void run() {
    if (starts_[0] != 0) return report(0, RILL_SPARSE_BAD_STARTS);
    if (starts_[work_.rows] != work_.entries) return report(work_.rows - 1, RILL_SPARSE_BAD_STARTS);
    const int64_t count = stretch_count(work_);
    parallel_for(count, [this](int64_t begin, int64_t end) {
      Cut from = cut_before(begin);
      for (int64_t stretch = begin; stretch < end; ++stretch) {
        const Cut to = cut_before(stretch + 1);
        take(stretch, from, to);
        from = to;
      }
    });
    if (has_failed_) return;
    const int64_t width = work_.width;
    for (int64_t stretch = 0; stretch < count && carried_rows_[stretch] < work_.rows; ++stretch) {
      T* row = y_ + carried_rows_[stretch] * width;
      for (int64_t i = 0; i < width; ++i) row[i] += carries_[stretch * width + i];
    }
  }

 private:
  struct Cut {
    int64_t row, entry;
  };

  Cut cut_before(int64_t stretch) const {
    const int64_t path = std::min(stretch * stretch_length(work_), work_.path_length());
    int64_t low = std::max<int64_t>(path - work_.entries, 0);
    for (int64_t high = std::min(path, work_.rows); low < high;) {
      const int64_t middle = low + (high - low) / 2;
      if (starts_[middle + 1] < path - middle) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return {low, path - low};
  }

  [[gnu::cold, gnu::noinline]] void report(int64_t what, int64_t limit) {
    if (has_failed_.exchange(true) || work_.fault == nullptr) return;
    const int64_t record[] = {work_.ticket, what, limit};
    std::memcpy(work_.fault, record, sizeof record);
  }

  void take(int64_t stretch, Cut from, Cut to) {
    if (to.row < from.row || to.entry < from.entry) return report(from.row, RILL_SPARSE_BAD_STARTS);
    carried_rows_[stretch] = to.row;
    T* carry = carries_ + stretch * work_.width;
    if (work_.width > 1) return take_wide(from, to, carry);
    if (is_scattered(from, to)) return take_vector<true>(from, to, carry);
    take_vector<false>(from, to, carry);
  }

  // Judged by how many parts of x the first entries meet. A stencil meets a few.
  bool is_scattered(Cut from, Cut to) const {
    if (work_.columns * int64_t{sizeof(T)} <= kCachedVectorBytes ||
        to.entry + kSparseLookAhead > work_.entries) {
      return false;
    }
    uint64_t met = 0;
    for (int64_t at = from.entry; at < from.entry + kSparseLookAhead; ++at)
      met |= uint64_t{1} << (static_cast<uint64_t>(indices_[at] >> 6) * 0x9e3779b97f4a7c15 >> 58);
    return std::popcount(met) > 16;
  }

  template <bool LooksAhead>
  [[gnu::noinline]] void take_vector(Cut from, Cut to, T* carry) {
    const T* const values = values_;
    const Index* const indices = indices_;
    const Index* const ends = starts_ + 1;
    const T* const x = x_;
    T* const y = y_;
    const auto columns = static_cast<uint64_t>(work_.columns);
    const int64_t entries = work_.entries;
    int64_t at = from.entry;
    T sum{};
    const auto add_next = [&]() __attribute__((always_inline)) {
      if constexpr (LooksAhead) {
        const auto ahead = static_cast<uint64_t>(indices[at + kSparseLookAhead]);
        __builtin_prefetch(x + std::min(ahead, columns));
      }
      const auto column = static_cast<uint64_t>(indices[at]);
      if (column >= columns) [[unlikely]]
        return false;
      sum += times(values[at++], x[column]);
      return true;
    };
    const auto add_until = [&](int64_t end) __attribute__((always_inline)) {
      sum = T{};
      if constexpr (!LooksAhead) {
        const int64_t ahead = std::min(at + kSparseStreamAhead, entries);
        __builtin_prefetch(values + ahead);
        __builtin_prefetch(indices + ahead);
        while (at + 1 < end) {
          if (!add_next()) return false;
          if (!add_next()) return false;
        }
        return at == end || add_next();
      }
      while (at < end) {
        if (!add_next()) return false;
      }
      return true;
    };
    for (int64_t row = from.row; row < to.row; ++row) {
      const int64_t end = ends[row];
      if (end < at || end > to.entry) return report(row, RILL_SPARSE_BAD_STARTS);
      if (!add_until(end)) return report(indices[at], work_.columns);
      y[row] = sum;
    }
    if (!add_until(to.entry)) return report(indices[at], work_.columns);
    *carry = sum;
  }

  template <int Count>
  bool sum_columns(int64_t begin, int64_t end, int64_t first, T* row) {
    T sums[Count] = {};
    for (int64_t at = begin; at < end; ++at) {
      const int64_t column = indices_[at];
      if (column < 0 || column >= work_.columns) {
        report(column, work_.columns);
        return false;
      }
      const T* x = x_ + column * work_.width + first;
#pragma GCC unroll 8
      for (int i = 0; i < Count; ++i) sums[i] += times(values_[at], x[i]);
    }
    std::copy_n(sums, Count, row + first);
    return true;
  }

  void take_wide(Cut from, Cut to, T* carry) {
    for (int64_t row = from.row, begin = from.entry; row <= to.row; ++row) {
      const int64_t end = row < to.row ? starts_[row + 1] : to.entry;
      if (end < begin || end > to.entry) return report(row, RILL_SPARSE_BAD_STARTS);
      T* sums = row < to.row ? y_ + row * work_.width : carry;
      int64_t first = 0;
      for (; first + kSparseColumnBlock <= work_.width; first += kSparseColumnBlock) {
        if (!sum_columns<kSparseColumnBlock>(begin, end, first, sums)) return;
      }
      for (; first < work_.width; ++first) {
        if (!sum_columns<1>(begin, end, first, sums)) return;
      }
      begin = end;
    }
  }

  const SparseProductWork& work_;
  const T* values_;
  const Index* indices_;
  const Index* starts_;
  const T* x_;
  T* y_;
  T* carries_;
  int64_t* carried_rows_;
  std::atomic<bool> has_failed_ = false;
};

template <class T>
void multiply_sparse(const SparseProductWork& work, void* workspace) {
  if (work.index_type == RILL_INT32) return SparseProduct<T, int32_t>(work, workspace).run();
  SparseProduct<T, int64_t>(work, workspace).run();
}

}  // namespace

int64_t workspace_bytes(const SparseProductWork& work) {
  const int64_t count = stretch_count(work);
  return round_up(count * work.width * dtype_bytes(work.dtype), 8) + count * 8;
}

void run_sparse_product(const SparseProductWork& work, void* workspace) {
  switch (work.dtype) {
    case RILL_FLOAT32: return multiply_sparse<float>(work, workspace);
    case RILL_FLOAT64: return multiply_sparse<double>(work, workspace);
    case RILL_COMPLEX64: return multiply_sparse<std::complex<float>>(work, workspace);
    case RILL_COMPLEX128: return multiply_sparse<std::complex<double>>(work, workspace);
    default: return multiply_sparse<uint64_t>(work, workspace);
  }
}

}  // namespace rill::backend::cpu
