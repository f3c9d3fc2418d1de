// Where many values meet in each total, fixed parts of them go into tables, which are then combined
// in order. Elsewhere each total takes its values one by one, and threads share the totals. Neither
// way lets the count of threads change a result.
#include "cpu/accumulate.hpp"

#include <algorithm>

#include "common/dtype.hpp"
#include "cpu/accumulate_kernels.hpp"
#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kBandColumns = 512;
constexpr int64_t kTermsPerItem = 32768;
// A table is cleared and read once, so it must take so many values for each of its entries.
constexpr int64_t kTermsPerEntry = 8;
constexpr int64_t kMostTables = 32;
// Fewer totals stay in the cache, and threads that shared them would only repeat the sifting.
constexpr int64_t kFarTotalBytes = 2 << 20;
constexpr int64_t kMergedEntries = 2048;

struct Interval {
  int64_t begin, end;
  int64_t size() const { return end - begin; }
};

Interval share_of(int64_t whole, int64_t part, int64_t parts) {
  const int64_t size = ceil_divide(whole, parts);
  return {std::min(whole, part * size), std::min(whole, (part + 1) * size)};
}

// Keeps the terms whose positions are among the places, and counts those from the first place.
template <class Position>
void sift(const Span& span, Interval terms, Interval places, Sifted& sifted) {
  const Position* positions = static_cast<const Position*>(span.buffer) + span.offset;
  int64_t count = 0;
#pragma GCC unroll 4
  for (int64_t term = terms.begin; term < terms.end; ++term) {
    const uint64_t place = static_cast<uint64_t>(int64_t{positions[term]}) - places.begin;
    sifted.terms[count] = term;
    sifted.places[count] = static_cast<int64_t>(place);
    count += place < static_cast<uint64_t>(places.size());
  }
  sifted.count = count;
}

Lines from_row(Lines lines, int64_t row) {
  lines.first += row * lines.along;
  return lines;
}

// A band is some neighbouring columns at one place of the outer axis.
class Accumulation {
 public:
  explicit Accumulation(const AccumulateWork& work)
      : work_(work), kernels_(accumulate_kernels(work)) {
    bands_across_ = ceil_divide(work.inner, kBandColumns);
    band_columns_ = ceil_divide(work.inner, bands_across_);
    bands_ = work.outer * bands_across_;
    const int64_t terms = work.count * band_columns_;
    tables_ = std::min(
        {work.count / kTermsPerEntry / work.length, terms / kTermsPerItem, kMostTables / bands_});
    if (tables_ < 2 || work.combiner == RILL_COMBINE_NONE) {
      // A long sum in float32 would stall.
      const bool is_narrow = work.combiner == RILL_COMBINE_SUM && work.total_type == RILL_FLOAT32;
      tables_ = is_narrow && work.count > work.length ? 1 : 0;
    }
    const bool is_far =
        work.length * band_columns_ * dtype_bytes(work.total_type) >= kFarTotalBytes;
    const bool shares_totals = tables_ < 2 && terms >= kTermsPerItem && is_far;
    shares_ = shares_totals ? ceil_divide(thread_count(), bands_) : 1;
    bands_per_item_ = ceil_divide(kTermsPerItem, terms);
    items_ = ceil_divide(bands_, bands_per_item_) * shares_;
    workers_ = static_cast<int>(std::min<int64_t>(items_, thread_count()));
    table_ = layout_.add<std::byte>(
        ceil_divide(work.length, shares_) * band_columns_ * kernels_.entry_bytes,
        tables_ * (tables_ > 1 ? bands_ : workers_));
  }

  int64_t workspace_bytes() const { return layout_.bytes(); }

  void run(void* workspace) const {
    if (tables_ > 1) return run_by_parts(workspace);
    parallel_items(items_, workers_, [&](int64_t item, int worker) {
      const Interval places = share_of(work_.length, item % shares_, shares_);
      if (places.size() == 0) return;
      const int64_t first = item / shares_ * bands_per_item_;
      for (int64_t band = first; band < std::min(bands_, first + bands_per_item_); ++band) {
        const Lines own = from_row(totals(band), places.begin);
        if (tables_ == 0) {
          fold(kernels_.fold_into_totals, own, band, {0, work_.count}, places);
        } else {
          fill_table(table(workspace, worker), band, {0, work_.count}, places);
          merge(kernels_.merge_into_totals, own, table(workspace, worker), places.size(), band);
        }
      }
    });
  }

 private:
  int64_t columns_of(int64_t band) const {
    return std::min(band_columns_, work_.inner - band % bands_across_ * band_columns_);
  }

  Lines lines(const Span& span, const AccumulateWork::Strides& strides, rill_dtype dtype,
              int64_t band) const {
    const int64_t bytes = dtype_bytes(dtype);
    const int64_t first = span.offset + band / bands_across_ * strides.outer +
                          band % bands_across_ * band_columns_ * strides.inner;
    return {static_cast<std::byte*>(span.buffer) + first * bytes, strides.along * bytes,
            strides.inner * bytes};
  }

  Lines totals(int64_t band) const {
    return lines(work_.totals, work_.total_strides, work_.total_type, band);
  }

  Lines table(void* workspace, int64_t copy) const {
    return {table_.in(workspace, copy), band_columns_ * kernels_.entry_bytes, kernels_.entry_bytes};
  }

  // The target starts at the first of the places.
  void fold(AccumulateKernels::Fold kernel, Lines target, int64_t band, Interval terms,
            Interval places) const {
    const Lines values = lines(work_.values, work_.value_strides, work_.value_type, band);
    const int64_t columns = columns_of(band);
    if (columns == 1 && places.size() == work_.length)
      return kernel.column(target, values, work_, terms.begin, terms.end);
    const auto sift_block = work_.position_type == RILL_INT32 ? sift<int32_t> : sift<int64_t>;
    Sifted sifted;
    for (int64_t first = terms.begin; first < terms.end; first += Sifted::kMost) {
      sift_block(work_.positions, {first, std::min(first + Sifted::kMost, terms.end)}, places,
                 sifted);
      kernel.sifted(target, values, sifted, columns);
    }
  }

  void fill_table(Lines table, int64_t band, Interval terms, Interval places) const {
    kernels_.clear_table(table.first, places.size() * band_columns_);
    fold(kernels_.fold_into_table, table, band, terms, places);
  }

  // The kernels go down the columns, so they get a few rows at a time.
  void merge(AccumulateKernels::Merge kernel, Lines target, Lines table, int64_t rows,
             int64_t band) const {
    const int64_t step = kMergedEntries / band_columns_;
    for (int64_t row = 0; row < rows; row += step) {
      kernel(from_row(target, row), from_row(table, row), std::min(step, rows - row),
             columns_of(band));
    }
  }

  void run_by_parts(void* workspace) const {
    parallel_items(bands_ * tables_, thread_count(), [&](int64_t item, int) {
      fill_table(table(workspace, item), item / tables_,
                 share_of(work_.count, item % tables_, tables_), {0, work_.length});
    });
    const int64_t shares = ceil_divide(tables_ * work_.length * band_columns_, kTermsPerItem);
    parallel_items(bands_ * shares, thread_count(), [&](int64_t item, int) {
      const int64_t band = item / shares;
      const Interval places = share_of(work_.length, item % shares, shares);
      const auto own = [&](int64_t part) {
        return from_row(table(workspace, band * tables_ + part), places.begin);
      };
      for (int64_t part = 1; part < tables_; ++part) {
        merge(kernels_.merge_into_table, own(0), own(part), places.size(), band);
      }
      merge(kernels_.merge_into_totals, from_row(totals(band), places.begin), own(0), places.size(),
            band);
    });
  }

  const AccumulateWork& work_;
  AccumulateKernels kernels_;
  int64_t bands_across_, band_columns_, bands_;
  int64_t tables_;  // for each band
  int64_t shares_;  // of a band's totals, among threads
  int64_t bands_per_item_, items_;
  int workers_;
  ScratchLayout layout_;
  ScratchPlace<std::byte> table_;
};

}  // namespace

int64_t workspace_bytes(const AccumulateWork& accumulate) {
  return Accumulation(accumulate).workspace_bytes();
}

void run_accumulate(const AccumulateWork& accumulate, void* workspace) {
  Accumulation(accumulate).run(workspace);
}

}  // namespace rill::backend::cpu
