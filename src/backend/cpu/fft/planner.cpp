#include "cpu/fft/planner.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "cpu/fft/band_pass.hpp"
#include "cpu/fft/chirp_pass.hpp"
#include "cpu/fft/column_pass.hpp"
#include "cpu/fft/real_pass.hpp"

namespace rill::backend::cpu {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
// Beyond this, bands would take much workspace. The sides of a long row have no such limit.
constexpr int64_t kLongestBand = 65536;
constexpr int64_t kShortestChirp = 64;

// Costs are rough counts of cycles: for a pass, and for moving a vector of elements in and out.
constexpr double kPassCost = 100;
constexpr double kColumnCost = 9;
constexpr double kRowCost = 11;
constexpr double kTwiddledRowCost = 15;
constexpr double kPrunedShare = 0.6;
// For one element to go from a column into a row and back.
constexpr double kCopyCost = 5;

bool has_real_side(int kind) { return kind == RILL_FFT_FROM_REAL || kind == RILL_FFT_TO_REAL; }
bool is_inverse(int kind) { return kind == RILL_FFT_INVERSE || kind == RILL_FFT_TO_REAL; }
int complex_kind(int kind) { return is_inverse(kind) ? RILL_FFT_INVERSE : RILL_FFT_FORWARD; }

Lines rows_of(int kind, int64_t count, int64_t length) {
  const Route route = kind == RILL_FFT_FROM_REAL ? Route::kRowsFromReal
                      : kind == RILL_FFT_TO_REAL ? Route::kRowsToReal
                                                 : Route::kRows;
  return {route, 1, count, length};
}

template <class Real>
Blocks blocks_of(int kind, int64_t count, std::span<const int64_t> lengths) {
  int64_t real_bytes = sizeof(Real);
  for (const int64_t length : lengths.first(lengths.size() - 1)) real_bytes *= length;
  const int64_t length = lengths.back();
  if (!has_real_side(kind)) return {count, 2 * length * real_bytes, 2 * length * real_bytes};
  const int64_t signal = length * real_bytes;
  const int64_t spectrum = 2 * (length / 2 + 1) * real_bytes;
  return is_inverse(kind) ? Blocks{count, spectrum, signal} : Blocks{count, signal, spectrum};
}

template <class Real>
double band_cost(const Lines& lines) {
  const int64_t lanes = fft_kernels<Real>().lanes;
  const int64_t length = lines.transform_length();
  const double moving = lines.are_twiddled()  ? kTwiddledRowCost
                        : lines.are_columns() ? kColumnCost
                                              : kRowCost;
  const double share = lines.are_pruned() ? kPrunedShare : 1;
  const double each = share * line_cost(length, 2 * lanes * sizeof(Real)) + moving * length;
  return kPassCost + each * lines.matrices * lines.bands_per_matrix(lanes);
}

// A band is one thread's work, so a few long ones leave threads idle that single lines would use.
template <class Real>
double short_band_cost(const Lines& lines) {
  constexpr int64_t kLongLine = 2048;
  if (lines.length > kLongestBand) return kNever;
  const int64_t bands = lines.matrices * lines.bands_per_matrix(fft_kernels<Real>().lanes);
  const double idle = lines.length >= kLongLine ? 0.5 / static_cast<double>(bands) : 0;
  return band_cost<Real>(lines) * (1 + idle);
}

// How to transform one row.
struct RowMethod {
  enum { kBand, kMatrix, kChirp, kAsComplex } way;
  double cost;
  int64_t height = 0;  // of the matrix
};

// The two passes over a row that is seen as a matrix.
std::array<Lines, 2> matrix_lines(bool is_real, int64_t length, int64_t height) {
  const int64_t width = length / height;
  return {{{is_real ? Route::kRealColumnsToRows : Route::kColumnsToRows, 1, width, height},
           {Route::kColumns, 1, is_real ? height / 2 + 1 : height, width}}};
}

template <class Real>
RowMethod best_matrix(bool is_real, int64_t length) {
  RowMethod best{RowMethod::kMatrix, kNever};
  for (int64_t side = 2; side * side <= length; ++side) {
    if (length % side != 0 || length / side > std::max(kLongestBand, 64 * side)) continue;
    for (const int64_t height : {length / side, side}) {
      const auto [first, second] = matrix_lines(is_real, length, height);
      const double cost = band_cost<Real>(first) + band_cost<Real>(second);
      if (cost < best.cost) best = {RowMethod::kMatrix, cost, height};
    }
  }
  return best;
}

template <class Real>
RowMethod row_method(int64_t length, bool may_chirp = true) {
  RowMethod best = best_matrix<Real>(false, length);
  const double as_band = short_band_cost<Real>({Route::kRows, 1, 1, length});
  if (as_band <= best.cost) best = {RowMethod::kBand, as_band};
  if (may_chirp && length >= kShortestChirp) {
    const int64_t padded = padded_length(length);
    const double products = 2 * kColumnCost * padded / fft_kernels<Real>().lanes;
    const double cost = 2 * row_method<Real>(padded, false).cost + products;
    if (cost < best.cost) best = {RowMethod::kChirp, cost};
  }
  return best;
}

template <class Real>
RowMethod odd_real_method(int64_t length) {
  RowMethod matrix = best_matrix<Real>(true, length);
  matrix.cost += kPassCost + kColumnCost * length / 2 / fft_kernels<Real>().lanes;
  const double as_complex = row_method<Real>(length).cost + kPassCost + 2.0 * length;
  return matrix.cost < as_complex ? matrix : RowMethod{RowMethod::kAsComplex, as_complex};
}

template <class Real>
PassPointer plan_matrix(const std::array<Lines, 2>& lines, bool inverse, int threads) {
  return std::make_unique<PassPair>(std::make_unique<BandPass<Real>>(lines[0], inverse, threads),
                                    std::make_unique<BandPass<Real>>(lines[1], inverse, threads));
}

template <class Real>
PassPointer plan_odd_real_row(int kind, int64_t length, int threads) {
  const RowMethod method = odd_real_method<Real>(length);
  if (method.way == RowMethod::kAsComplex) {
    return std::make_unique<OddRealPass<Real>>(plan_row<Real>(complex_kind(kind), length, threads),
                                               length, is_inverse(kind), threads);
  }
  return std::make_unique<RealMatrixPass<Real>>(
      plan_matrix<Real>(matrix_lines(true, length, method.height), false, threads), method.height,
      length / method.height, is_inverse(kind), threads);
}

template <class Real>
double row_cost(int kind, int64_t length) {
  if (!has_real_side(kind)) return row_method<Real>(length).cost;
  if (length % 2 == 1) return odd_real_method<Real>(length).cost;
  const double mixing = kPassCost + kColumnCost * length / 2 / fft_kernels<Real>().lanes;
  return row_method<Real>(length / 2).cost + mixing;
}

template <class Real>
PassPointer plan_rows(int kind, int64_t count, int64_t length, int threads) {
  // From here on, each thread's own copy of a row's workspace would be too much.
  constexpr int64_t kLongRowBytes = 2 << 20;
  const Lines rows = rows_of(kind, count, length);
  if (short_band_cost<Real>(rows) <= count * row_cost<Real>(kind, length)) {
    return std::make_unique<BandPass<Real>>(rows, is_inverse(kind), threads);
  }
  const Blocks blocks = blocks_of<Real>(kind, count, {&length, 1});
  const int64_t bytes = blocks.output_bytes;
  const int workers = workers_for(count, count * bytes, threads);
  if (bytes >= kLongRowBytes || workers <= workers_for(length, bytes / 4, threads) / 2 ||
      workers == 1) {
    return std::make_unique<RepeatedPass>(plan_row<Real>(kind, length, threads), blocks, 1);
  }
  return std::make_unique<RepeatedPass>(plan_row<Real>(kind, length, 1), blocks, workers);
}

template <class Real>
PassPointer plan_columns(int kind, const Lines& columns, int threads) {
  const double as_row = row_cost<Real>(kind, columns.length) + kCopyCost * columns.length;
  if (short_band_cost<Real>(columns) <= as_row * columns.matrices * columns.count) {
    return std::make_unique<BandPass<Real>>(columns, is_inverse(kind), threads);
  }
  return std::make_unique<ColumnPass<Real>>(plan_row<Real>(kind, columns.length, threads), columns,
                                            threads);
}

}  // namespace

template <class Real>
PassPointer plan_row(int kind, int64_t length, int threads) {
  const bool inverse = is_inverse(kind);
  if (has_real_side(kind) && length % 2 == 0) {
    return std::make_unique<EvenRealPass<Real>>(
        plan_row<Real>(complex_kind(kind), length / 2, threads), length, inverse, threads);
  }
  if (has_real_side(kind)) return plan_odd_real_row<Real>(kind, length, threads);
  const RowMethod method = row_method<Real>(length);
  if (method.way == RowMethod::kChirp) {
    return std::make_unique<ChirpPass<Real>>(
        plan_row<Real>(RILL_FFT_FORWARD, padded_length(length), threads), length, inverse, threads);
  }
  if (method.way == RowMethod::kBand) {
    return std::make_unique<BandPass<Real>>(rows_of(kind, 1, length), inverse, threads);
  }
  return plan_matrix<Real>(matrix_lines(false, length, method.height), inverse, threads);
}

template <class Real>
PassPointer plan_blocks(int kind, int64_t count, std::span<const int64_t> lengths, int threads) {
  // Many blocks of a middling size are each finished while they are in the cache.
  constexpr int64_t kManyBlocks = 32;
  constexpr int64_t kLeastBlockBytes = 16 << 10;
  constexpr int64_t kMostBlockBytes = 1 << 20;
  if (lengths.size() == 1) return plan_rows<Real>(kind, count, lengths[0], threads);
  const Blocks blocks = blocks_of<Real>(kind, count, lengths);
  const int64_t bytes = blocks.output_bytes;
  if (count >= kManyBlocks && bytes >= kLeastBlockBytes && bytes <= kMostBlockBytes) {
    return std::make_unique<RepeatedPass>(plan_blocks<Real>(kind, 1, lengths, 1), blocks,
                                          workers_for(count, count * bytes, threads));
  }
  const int64_t width = bytes / lengths[0] / (2 * sizeof(Real));
  return std::make_unique<PassPair>(
      plan_blocks<Real>(kind, count * lengths[0], lengths.subspan(1), threads),
      plan_columns<Real>(complex_kind(kind), {Route::kColumns, count, width, lengths[0]}, threads));
}

template PassPointer plan_row<float>(int, int64_t, int);
template PassPointer plan_row<double>(int, int64_t, int);
template PassPointer plan_blocks<float>(int, int64_t, std::span<const int64_t>, int);
template PassPointer plan_blocks<double>(int, int64_t, std::span<const int64_t>, int);

}  // namespace rill::backend::cpu
