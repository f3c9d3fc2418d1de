#include "cpu/filter/tile.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "common/dtype.hpp"
#include "cpu/filter/kernels.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kRowBytes = 4096;
// Its results and its staged input share the second-level cache.
constexpr int64_t kTileBytes = 96 << 10;
// Sums go by chunks also because one long running sum would stall.
constexpr int64_t kChunkTerms = 512;
constexpr int64_t kChunkRows = 64;
constexpr int64_t kLeastChunkColumns = 16;
constexpr int64_t kLargestNetwork = 1024;

int64_t parts_of(int64_t length, int64_t limit) { return (length + limit - 1) / limit; }
int64_t even_share(int64_t length, int64_t limit) {
  return parts_of(length, parts_of(length, limit));
}

Point chunk_for(const FilterWork& filter, int64_t columns) {
  const auto [planes, height, width] = filter.window;
  if (filter.kind == RILL_WINDOW_RANK) return {planes, height, width};
  // The places between a tile's rows are computed too, so they must be few.
  const int64_t gap = filter.result_shape[1] == 1 ? kChunkTerms : columns / 4;
  const int64_t across = even_share(width, std::clamp(gap, kLeastChunkColumns, kChunkTerms));
  return {1, even_share(height, std::min(kChunkRows, kChunkTerms / across)), across};
}

// The costs are rough cycles for each result.
std::optional<Stepping> stepping_for(const FilterWork& filter, int bytes) {
  if (filter.kind != RILL_WINDOW_RANK) return std::nullopt;
  const Stepping stepping = best_stepping(filter);
  const auto count = static_cast<double>(filter.count);
  const double comparators = count * std::pow(std::log2(count), 2) / 5;
  const double network = comparators * (bytes == 8 ? 0.75 : bytes / 16.0);
  const double running = 80 + 7 * static_cast<double>(stepping.changes);
  if (filter.count <= kLargestNetwork && network <= running) return std::nullopt;
  return stepping;
}

// A tile is some times as large as the window, since its borders are sorted too. In a much larger
// one, the window's elements would be far apart in that order.
std::pair<int64_t, int64_t> running_tile(const FilterWork& filter, int axis) {
  const int64_t length = filter.window[axis];
  const int64_t breadth = filter.window[3 - axis];
  const int64_t along =
      std::max(3 * length, breadth > 1 ? 96 : std::min<int64_t>(32 * length, 2048));
  const int64_t across = std::max<int64_t>(breadth > 1 ? 3 * breadth : 1, axis == 1 ? 4 : 1);
  return axis == 1 ? std::pair{along, across} : std::pair{across, along};
}

// Where along an axis the element at a place is, or -1 for the fill.
int64_t locate(int64_t place, int64_t length, int beyond) {
  if (place >= 0 && place < length) return place;
  if (beyond == RILL_BEYOND_FILL || beyond == RILL_BEYOND_NOTHING) return -1;
  if (beyond == RILL_BEYOND_NEAREST || length == 1) return place < 0 ? 0 : length - 1;
  const int64_t both_ways = beyond == RILL_BEYOND_MIRROR ? 2 * length - 2 : 2 * length;
  const int64_t period = beyond == RILL_BEYOND_WRAP ? length : both_ways;
  const int64_t phase = (place % period + period) % period;
  return phase < length ? phase : period - phase - (beyond == RILL_BEYOND_REFLECT ? 1 : 0);
}

// Where the sizes of their elements differ, one side is float32 and the other float64.
void copy_elements(void* target, int target_bytes, const void* source, int source_bytes,
                   int64_t count) {
  if (target_bytes == source_bytes) {
    std::memcpy(target, source, count * source_bytes);
  } else if (target_bytes > source_bytes) {
    std::get<WidthKernels>(filter_kernels())
        .widen(static_cast<double*>(target), static_cast<const float*>(source), count);
  } else {
    std::get<WidthKernels>(filter_kernels())
        .narrow(static_cast<float*>(target), static_cast<const double*>(source), count);
  }
}

}  // namespace

FilterPlan::FilterPlan(const FilterWork& given)
    : filter(given),
      bytes(dtype_bytes(working_type(given))),
      stored_bytes(dtype_bytes(given.dtype)),
      stepping(stepping_for(given, bytes)) {
  const auto [planes, height, width] = filter.result_shape;
  columns = even_share(width, (height == 1 ? 2 : 1) * kRowBytes / bytes);
  if (stepping) columns = even_share(width, running_tile(filter, stepping->axis).second);
  chunk = chunk_for(filter, columns);
  const int64_t pitch = columns + chunk[2] - 1;
  rows = even_share(height, std::max<int64_t>(kTileBytes / bytes / pitch, 1));
  if (stepping) rows = even_share(height, running_tile(filter, stepping->axis).first);
  tiles_down = parts_of(height, rows);
  tiles_across = parts_of(width, columns);
  tiles = filter.batches * planes * tiles_down * tiles_across;
  workers = static_cast<int>(std::min<int64_t>(tiles, thread_count()));

  const int64_t terms = chunk[0] * chunk[1] * chunk[2];
  const int64_t result_bytes = rows * pitch * bytes + kFilterBlockBytes;
  int64_t spare_bytes = dtype_kind(filter.dtype) == 'c' ? result_bytes : 0;
  if (filter.kind == RILL_WINDOW_RANK && !stepping) spare_bytes = filter.count * kFilterBlockBytes;
  const int64_t elements = chunk[0] * (rows + chunk[1] - 1) * pitch;
  if (stepping) running = RunningRankScratch(layout, elements, filter.count, workers);
  staged = layout.add<char>(elements * bytes + kFilterBlockBytes, workers);
  results = layout.add<char>(result_bytes, workers);
  spare = layout.add<char>(spare_bytes, workers);
  weights = layout.add<char>(terms * bytes, workers);
  offsets = layout.add<int64_t>(terms, workers);
}

FilterTile::FilterTile(const FilterPlan& plan, int64_t index) : plan_(plan), filter_(plan.filter) {
  const int64_t line = index / plan.tiles_across;
  const int64_t plane = line / plan.tiles_down;
  batch_ = plane / filter_.result_shape[0];
  first_ = {plane % filter_.result_shape[0], line % plan.tiles_down * plan.rows,
            index % plan.tiles_across * plan.columns};
  rows_ = std::min(plan.rows, filter_.result_shape[1] - first_[1]);
  columns_ = std::min(plan.columns, filter_.result_shape[2] - first_[2]);
  pitch_ = columns_ + plan.chunk[2] - 1;
}

int64_t FilterTile::result_at(int64_t row) const {
  const auto [planes, height, width] = filter_.result_shape;
  return ((batch_ * planes + first_[0]) * height + first_[1] + row) * width + first_[2];
}

bool FilterTile::is_wanted() const {
  if (filter_.wanted.buffer == nullptr) return true;
  const char* wanted = static_cast<const char*>(filter_.wanted.buffer) + filter_.wanted.offset;
  for (int64_t row = 0; row < rows_; ++row) {
    if (std::memchr(wanted + result_at(row), 1, columns_) != nullptr) return true;
  }
  return false;
}

std::pair<int64_t, int64_t> FilterTile::window_range(int axis) const {
  if (filter_.beyond != RILL_BEYOND_NOTHING) return {0, filter_.window[axis]};
  const int64_t first = first_[axis] + filter_.start[axis];
  const int64_t last = first + Point{1, rows_, columns_}[axis] - 1;
  return {std::max<int64_t>(-last, 0),
          std::min(filter_.window[axis], filter_.input_shape[axis] - first)};
}

bool FilterTile::is_inside(int64_t row, int64_t column, const Point& place) const {
  const Point own = {0, row, column};
  for (int axis = 0; axis < 3; ++axis) {
    const int64_t at = first_[axis] + own[axis] + filter_.start[axis] + place[axis];
    if (at < 0 || at >= filter_.input_shape[axis]) return false;
  }
  return true;
}

// A NULL row is all fill.
void FilterTile::stage_row(char* staged, const char* row, int64_t left) const {
  const int64_t length = filter_.input_shape[2];
  const int bytes = plan_.stored_bytes;
  for (int64_t column = 0; column < pitch_;) {
    const int64_t place = left + column;
    const int64_t at = row == nullptr ? -1 : locate(place, length, filter_.beyond);
    const int64_t run = at >= 0 && at == place ? std::min(pitch_ - column, length - at) : 1;
    const void* source = at < 0 ? static_cast<const void*>(&filter_.fill) : row + at * bytes;
    copy_elements(staged + column * plan_.bytes, plan_.bytes, source, bytes, run);
    column += run;
  }
}

int64_t FilterTile::stage(char* staged, const Point& corner, const Point& shape) const {
  const auto [planes, height, width] = filter_.input_shape;
  const auto place = [&](int axis) { return first_[axis] + filter_.start[axis] + corner[axis]; };
  const char* input = static_cast<const char*>(filter_.input.buffer);
  int64_t count = 0;
  for (int64_t plane = 0; plane < shape[0]; ++plane) {
    const int64_t z = locate(place(0) + plane, planes, filter_.beyond);
    for (int64_t row = 0; row < rows_ + shape[1] - 1; ++row, count += pitch_) {
      const int64_t y = locate(place(1) + row, height, filter_.beyond);
      const int64_t start = filter_.input.offset + ((batch_ * planes + z) * height + y) * width;
      stage_row(staged + count * plan_.bytes,
                z < 0 || y < 0 ? nullptr : input + start * plan_.stored_bytes, place(2));
    }
  }
  std::memset(staged + count * plan_.bytes, 0, kFilterBlockBytes);
  return count;
}

void FilterTile::deliver(const char* results) const {
  const int bytes = plan_.stored_bytes;
  char* target = static_cast<char*>(filter_.result.buffer) + filter_.result.offset * bytes;
  const int64_t joined = pitch_ == filter_.result_shape[2] && pitch_ == columns_ ? rows_ : 1;
  for (int64_t row = 0; row < rows_; row += joined) {
    copy_elements(target + result_at(row) * bytes, bytes, results + row * pitch_ * plan_.bytes,
                  plan_.bytes, joined * columns_);
  }
}

}  // namespace rill::backend::cpu
