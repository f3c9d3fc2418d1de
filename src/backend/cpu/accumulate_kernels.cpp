#include "cpu/accumulate_kernels.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/dtype.hpp"
#include "cpu/prefetch.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kTermsAhead = 16;

struct KeepLast {
  template <class T>
  static void combine(T& total, T value) {
    total = value;
  }
};

struct AddUp {
  template <class T>
  static constexpr T kIdentity = static_cast<T>(-0.0);
  template <class T>
  static void combine(T& total, T value) {
    total += value;
  }
};

// As `minimum` and `maximum` do, it takes -0 for less than +0.
template <bool kIsMost>
struct KeepExtreme {
  template <class T, class Limits = std::numeric_limits<T>>
  static constexpr T kIdentity = Limits::has_infinity ? (kIsMost ? -1 : 1) * Limits::infinity()
                                 : kIsMost            ? Limits::lowest()
                                                      : Limits::max();
  template <class T>
  static void combine(T& total, T value) {
    if constexpr (std::is_floating_point_v<T>) {
      if (!std::islessgreater(value, total)) [[unlikely]] {
        if (value != total) total = std::numeric_limits<T>::quiet_NaN();
        if (value == total && std::signbit(value) != kIsMost) total = value;
        return;
      }
    }
    const T old = total;
    total = (kIsMost ? value > old : value < old) ? value : old;
  }
};

template <class T>
T& element_of(const Lines& lines, int64_t row, int64_t column = 0) {
  return *reinterpret_cast<T*>(lines.first + row * lines.along + column * lines.inner);
}

template <class Rule, class Total, class Value>
void fold_rows(Lines totals, Lines values, const Sifted& sifted, int64_t columns) {
  const int64_t count = sifted.count;
  const auto fold = [&](int64_t place, int64_t term, int64_t column) {
    Rule::combine(element_of<Total>(totals, place, column),
                  Total{element_of<Value>(values, term, column)});
  };
  for (int64_t at = 0; at < count; ++at) {
    prefetch_to_write(
        &element_of<Total>(totals, sifted.places[std::min(at + kTermsAhead, count - 1)]));
    const int64_t place = sifted.places[at];
    const int64_t term = sifted.terms[at];
    fold(place, term, 0);
    for (int64_t column = 1; column < columns; ++column) fold(place, term, column);
  }
}

template <class Rule, class Total, class Value>
void fold_column(Lines totals, Lines values, const AccumulateWork& work, int64_t begin,
                 int64_t end) {
  const auto length = static_cast<uint64_t>(work.length);
  const auto fold = [=](const auto* positions) {
    for (int64_t term = begin; term < end; ++term) {
      const int64_t place = positions[term];
      if (static_cast<uint64_t>(place) >= length) continue;
      Rule::combine(element_of<Total>(totals, place), Total{element_of<Value>(values, term)});
    }
  };
  const auto [buffer, offset] = work.positions;
  if (work.position_type == RILL_INT32) return fold(static_cast<const int32_t*>(buffer) + offset);
  fold(static_cast<const int64_t*>(buffer) + offset);
}

template <class Rule, class Total, class Value>
constexpr AccumulateKernels::Fold kFold = {fold_rows<Rule, Total, Value>,
                                           fold_column<Rule, Total, Value>};

template <class Rule, class Total, class Entry>
void merge_rows(Lines totals, Lines table, int64_t rows, int64_t columns) {
  for (int64_t column = 0; column < columns; ++column) {
    for (int64_t row = 0; row < rows; ++row) {
      auto& total = element_of<Total>(totals, row, column);
      Entry wide = total;
      Rule::combine(wide, element_of<Entry>(table, row, column));
      total = static_cast<Total>(wide);
    }
  }
}

template <class Rule, class Entry>
void clear_entries(std::byte* table, int64_t entries) {
  std::fill_n(reinterpret_cast<Entry*>(table), entries, Rule::template kIdentity<Entry>);
}

template <class Rule, class Total, class Value = Total>
AccumulateKernels kernels_of() {
  using Entry = std::conditional_t<std::is_floating_point_v<Total>, double, Total>;
  if constexpr (std::is_same_v<Rule, KeepLast>) {
    return {kFold<Rule, Total, Value>};
  } else {
    return {kFold<Rule, Total, Value>,      kFold<Rule, Entry, Value>,
            merge_rows<Rule, Total, Entry>, merge_rows<Rule, Entry, Entry>,
            clear_entries<Rule, Entry>,     sizeof(Entry)};
  }
}

template <class Rule, bool kIsSigned = false>
AccumulateKernels integer_kernels(rill_dtype dtype) {
  switch (dtype_bytes(dtype)) {
    case 1: return kernels_of<Rule, std::conditional_t<kIsSigned, int8_t, uint8_t>>();
    case 2: return kernels_of<Rule, std::conditional_t<kIsSigned, int16_t, uint16_t>>();
    case 4: return kernels_of<Rule, std::conditional_t<kIsSigned, int32_t, uint32_t>>();
    default: return kernels_of<Rule, std::conditional_t<kIsSigned, int64_t, uint64_t>>();
  }
}

template <class Rule>
AccumulateKernels number_kernels(rill_dtype dtype) {
  if (dtype == RILL_FLOAT32) return kernels_of<Rule, float>();
  if (dtype == RILL_FLOAT64) return kernels_of<Rule, double>();
  constexpr bool kMindsSign = !std::is_same_v<Rule, AddUp>;
  return dtype_kind(dtype) == 'i' ? integer_kernels<Rule, kMindsSign>(dtype)
                                  : integer_kernels<Rule>(dtype);
}

}  // namespace

AccumulateKernels accumulate_kernels(const AccumulateWork& work) {
  if (work.value_type != work.total_type) return kernels_of<AddUp, double, float>();
  switch (work.combiner) {
    case RILL_COMBINE_SUM: return number_kernels<AddUp>(work.total_type);
    case RILL_COMBINE_MIN: return number_kernels<KeepExtreme<false>>(work.total_type);
    case RILL_COMBINE_MAX: return number_kernels<KeepExtreme<true>>(work.total_type);
    default: return integer_kernels<KeepLast>(work.total_type);
  }
}

}  // namespace rill::backend::cpu
