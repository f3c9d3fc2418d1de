// Where many values meet in each total, fixed parts of them go into tables of doubles, which are
// then combined in order. Elsewhere each total takes its values one by one, and threads share the
// totals. Neither way lets the count of threads change a result.
#include "cpu/accumulate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "cpu/parallel.hpp"
#include "cpu/prefetch.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kBandColumns = 512;
constexpr int64_t kTermsPerItem = 32768;
// A table is cleared and read once, so it must take so many values for each of its entries.
constexpr int64_t kTermsPerEntry = 8;
constexpr int64_t kMostTables = 32;
// Fewer totals stay in the cache, and threads that shared them would only repeat the sifting.
constexpr int64_t kLeastSharedTotals = 65536;
constexpr int64_t kSiftedBlock = 512;
constexpr int64_t kTermsAhead = 16;

struct Sum {
  static constexpr double kIdentity = -0.0;
  template <class T>
  static void combine(T& total, T value) {
    total += value;
  }
};

// As `minimum` and `maximum` do, it takes -0 for less than +0.
template <bool kIsMost>
struct Extreme {
  static constexpr double kIdentity = kIsMost ? -HUGE_VAL : HUGE_VAL;
  template <class T>
  static void combine(T& total, T value) {
    if (value == total || std::isunordered(value, total)) [[unlikely]] {
      if (std::isunordered(value, total)) total = std::numeric_limits<T>::quiet_NaN();
      if (value == total && std::signbit(value) != kIsMost) total = value;
    } else {
      total = kIsMost ? std::max(total, value) : std::min(total, value);
    }
  }
};

struct Interval {
  int64_t begin, end;
};

Interval share_of(int64_t whole, int64_t part, int64_t parts) {
  const int64_t size = ceil_divide(whole, parts);
  return {std::min(whole, part * size), std::min(whole, (part + 1) * size)};
}

template <class T>
struct Lines {
  T* first;
  int64_t along, inner;  // strides
};

// Some terms, and the totals that they go to.
struct Sifted {
  std::array<int64_t, kSiftedBlock> terms;
  std::array<int64_t, kSiftedBlock> places;
  int64_t count;
};

template <class Position>
void sift(const Span& span, Interval terms, Interval places, Sifted& sifted) {
  const Position* positions = static_cast<const Position*>(span.buffer) + span.offset;
  int64_t count = 0;
#pragma GCC unroll 4
  for (int64_t term = terms.begin; term < terms.end; ++term) {
    const int64_t place = positions[term];
    sifted.terms[count] = term;
    sifted.places[count] = place;
    count += static_cast<uint64_t>(place) - places.begin <
             static_cast<uint64_t>(places.end - places.begin);
  }
  sifted.count = count;
}

// A band is some neighbouring columns at one place of the outer axis.
class Accumulation {
 public:
  explicit Accumulation(const AccumulateWork& work) : work_(work) {
    bands_across_ = ceil_divide(work.inner, kBandColumns);
    band_columns_ = ceil_divide(work.inner, bands_across_);
    bands_ = work.outer * bands_across_;
    const int64_t terms = work.count * band_columns_;
    const int64_t worthwhile =
        std::min(work.count / kTermsPerEntry / work.length, terms / kTermsPerItem);
    tables_ = std::min(worthwhile, kMostTables / bands_);
    // A long sum in float32 would stall.
    if (tables_ < 2) {
      const bool is_narrow = work.combiner == RILL_COMBINE_SUM && work.total_type == RILL_FLOAT32;
      tables_ = is_narrow && work.count >= work.length ? 1 : 0;
    }
    const bool shares_totals = tables_ < 2 && bands_ < thread_count() && terms >= kTermsPerItem &&
                               work.length * band_columns_ >= kLeastSharedTotals;
    shares_ = shares_totals ? ceil_divide(thread_count(), bands_) : 1;
    bands_per_item_ = ceil_divide(kTermsPerItem, terms);
    items_ = ceil_divide(bands_, bands_per_item_) * shares_;
    workers_ = static_cast<int>(std::min<int64_t>(items_, thread_count()));
    table_ = layout_.add<double>(ceil_divide(work.length, shares_) * band_columns_,
                                 tables_ > 1 ? tables_ * bands_ : tables_ * workers_);
  }

  int64_t workspace_bytes() const { return layout_.bytes(); }

  template <class Rule>
  void run(void* workspace) const {
    if (tables_ > 1) return run_by_parts<Rule>(workspace);
    parallel_items(items_, workers_, [&](int64_t item, int worker) {
      const Interval places = share_of(work_.length, item % shares_, shares_);
      const int64_t first = item / shares_ * bands_per_item_;
      for (int64_t band = first; band < std::min(bands_, first + bands_per_item_); ++band) {
        if (tables_ == 0) {
          fold_in_place<Rule>(band, places);
        } else {
          fill_table<Rule>(table_.in(workspace, worker), band, {0, work_.count}, places);
          merge_table<Rule>(table_.in(workspace, worker), band, places);
        }
      }
    });
  }

 private:
  int64_t columns_of(int64_t band) const {
    return std::min(band_columns_, work_.inner - band % bands_across_ * band_columns_);
  }

  template <class T>
  Lines<T> lines(const Span& span, const AccumulateWork::Strides& strides, int64_t band) const {
    const int64_t first = span.offset + band / bands_across_ * strides.outer +
                          band % bands_across_ * band_columns_ * strides.inner;
    return {static_cast<T*>(span.buffer) + first, strides.along, strides.inner};
  }

  template <class T>
  Lines<T> totals(int64_t band, int64_t first_place) const {
    Lines<T> found = lines<T>(work_.totals, work_.total_strides, band);
    found.first += first_place * found.along;
    return found;
  }

  // The totals start at the first of the places.
  template <class Rule, class Value, class Total>
  void fold(Lines<Total> totals, int64_t band, Interval terms, Interval places) const {
    const auto values = lines<const Value>(work_.values, work_.value_strides, band);
    const int64_t columns = columns_of(band);
    const bool is_far = (places.end - places.begin) * columns >= kLeastSharedTotals / 2;
    const auto sift_block = work_.position_type == RILL_INT32 ? sift<int32_t> : sift<int64_t>;
    Sifted sifted;
    const auto total_of = [&](int64_t at) {
      return totals.first + (sifted.places[at] - places.begin) * totals.along;
    };
    const auto value_of = [&](int64_t at) {
      return values.first + sifted.terms[at] * values.along;
    };
    for (int64_t first = terms.begin; first < terms.end; first += kSiftedBlock) {
      sift_block(work_.positions, {first, std::min(first + kSiftedBlock, terms.end)}, places,
                 sifted);
      const int64_t count = sifted.count;
      if (columns == 1 && !is_far) {
        for (int64_t at = 0; at < count; ++at) Rule::combine(*total_of(at), Total{*value_of(at)});
        continue;
      }
      for (int64_t at = 0; at < count; ++at) {
        prefetch_to_write(total_of(std::min(at + kTermsAhead, count - 1)));
        Total* total = total_of(at);
        const Value* value = value_of(at);
        Rule::combine(*total, Total{*value});
        for (int64_t column = 1; column < columns; ++column) {
          Rule::combine(total[column * totals.inner], Total{value[column * values.inner]});
        }
      }
    }
  }

  template <class Rule>
  void fold_into_doubles(Lines<double> totals, int64_t band, Interval terms,
                         Interval places) const {
    if (work_.value_type == RILL_FLOAT32) return fold<Rule, float>(totals, band, terms, places);
    fold<Rule, double>(totals, band, terms, places);
  }

  template <class Rule>
  void fold_in_place(int64_t band, Interval places) const {
    if (places.begin == places.end) return;
    if (work_.total_type == RILL_FLOAT32) {
      return fold<Rule, float>(totals<float>(band, places.begin), band, {0, work_.count}, places);
    }
    fold_into_doubles<Rule>(totals<double>(band, places.begin), band, {0, work_.count}, places);
  }

  template <class Rule>
  void fill_table(double* table, int64_t band, Interval terms, Interval places) const {
    std::fill_n(table, (places.end - places.begin) * band_columns_, Rule::kIdentity);
    fold_into_doubles<Rule>({table, band_columns_, 1}, band, terms, places);
  }

  template <class Rule>
  void merge_table(const double* table, int64_t band, Interval places) const {
    const int64_t columns = columns_of(band);
    const auto merge = [&]<class Total>(Lines<Total> totals) {
      for (int64_t place = 0; place < places.end - places.begin; ++place) {
        for (int64_t column = 0; column < columns; ++column) {
          Total& total = totals.first[place * totals.along + column * totals.inner];
          double wide = total;
          Rule::combine(wide, table[place * band_columns_ + column]);
          total = static_cast<Total>(wide);
        }
      }
    };
    if (work_.total_type == RILL_FLOAT32) return merge(totals<float>(band, places.begin));
    merge(totals<double>(band, places.begin));
  }

  template <class Rule>
  void run_by_parts(void* workspace) const {
    parallel_items(bands_ * tables_, thread_count(), [&](int64_t item, int) {
      fill_table<Rule>(table_.in(workspace, item), item / tables_,
                       share_of(work_.count, item % tables_, tables_), {0, work_.length});
    });
    const int64_t shares = ceil_divide(tables_ * work_.length * band_columns_, kTermsPerItem);
    parallel_items(bands_ * shares, thread_count(), [&](int64_t item, int) {
      const int64_t band = item / shares;
      const Interval places = share_of(work_.length, item % shares, shares);
      if (places.begin == places.end) return;
      const int64_t first = places.begin * band_columns_;
      double* merged = table_.in(workspace, band * tables_);
      for (int64_t part = 1; part < tables_; ++part) {
        const double* table = table_.in(workspace, band * tables_ + part);
        for (int64_t at = first; at < places.end * band_columns_; ++at)
          Rule::combine(merged[at], table[at]);
      }
      merge_table<Rule>(merged + first, band, places);
    });
  }

  const AccumulateWork& work_;
  int64_t bands_across_, band_columns_, bands_;
  int64_t tables_;  // for each band
  int64_t shares_;  // of a band's totals, among threads
  int64_t bands_per_item_, items_;
  int workers_;
  ScratchLayout layout_;
  ScratchPlace<double> table_;
};

}  // namespace

int64_t workspace_bytes(const AccumulateWork& accumulate) {
  return Accumulation(accumulate).workspace_bytes();
}

void run_accumulate(const AccumulateWork& accumulate, void* workspace) {
  const Accumulation accumulation(accumulate);
  switch (accumulate.combiner) {
    case RILL_COMBINE_MIN: return accumulation.run<Extreme<false>>(workspace);
    case RILL_COMBINE_MAX: return accumulation.run<Extreme<true>>(workspace);
    default: return accumulation.run<Sum>(workspace);
  }
}

}  // namespace rill::backend::cpu
