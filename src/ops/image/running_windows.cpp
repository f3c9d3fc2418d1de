// The method of van Herk, Gil and Werman. Cut into blocks of the window's length, a line has each
// window across the end of one block and the start of the next, and two scans give both parts.
#include "ops/image/running_windows.hpp"

#include "core/schedule/evaluate.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape/padding.hpp"
#include "ops/shape/rearranging.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// The scans of one slab at a time are held. A GPU needs more work for each launch.
int64_t scanned_slab_size() { return context().device().has(RILL_DEVICE_GPU) ? 1 << 23 : 1 << 17; }

// The places of a line from `first` on, which may lie beyond its ends.
Array stretch_of(const Array& x, int axis, int64_t first, int64_t count, const Border& border) {
  const int64_t length = x.shape()[axis];
  if (first >= 0 && first + count <= length) return slice(x, axis, first, first + count);
  Dims shape = x.shape();
  shape[axis] = count;
  Array stretch = new_array(x.dtype, shape);
  const int64_t begin = std::clamp<int64_t>(-first, 0, count);
  const int64_t end = std::clamp<int64_t>(length - first, 0, count);
  if (begin < end)
    store(slice(stretch, axis, begin, end), slice(x, axis, first + begin, first + end));
  for (const auto& [from, to] : {std::pair{int64_t{0}, begin}, std::pair{end, count}}) {
    if (from == to) continue;
    Array beyond{.dtype = x.dtype, .value = border.fill.scalar().bits_as(x.dtype)};
    if (border.pad_mode() != RILL_PAD_CONSTANT) {
      std::vector<Array> positions(x.rank());
      positions[axis] = folded(iota(to - from) + (first + from), length, border.pad_mode());
      beyond = remapped(x, positions);
    }
    store(slice(stretch, axis, from, to), beyond);
  }
  return stretch;
}

// Lines run along the middle one of three axes. The results are those from `first` on.
void store_windows(const Array& results, const Array& lines, int64_t first, int64_t size,
                   const Window& line) {
  const bool is_mean = line.kind == RILL_WINDOW_CORRELATE;
  const int combiner = is_mean                        ? RILL_COMBINE_SUM
                       : line.kind == RILL_WINDOW_MIN ? RILL_COMBINE_MIN
                                                      : RILL_COMBINE_MAX;
  const int64_t count = results.shape()[1];
  const int64_t blocks = (count + size - 2) / size + 1;
  const Array stretch = stretch_of(lines, 1, first, blocks * size, line.border);
  const Array cut = reshape(stretch, {lines.shape()[0], blocks, size, lines.shape()[2]});
  const auto scanned = [&](const Slice& direction) {
    const Array running = new_array(cut.dtype, cut.shape());
    const Array terms = cut(kAll, kAll, direction);
    const Array share = weak(1 / static_cast<double>(size));
    store(running(kAll, kAll, direction),
          inclusive_scan(is_mean ? terms * share : terms, combiner, 2));
    // A window that is one block has all of it in its head.
    if (is_mean && direction.step > 0) store(running(kAll, kAll, -1), constant(0, cut.dtype));
    return reshape(running, stretch.shape());
  };
  const Array heads = slice(scanned(kBackward), 1, 0, count);
  const Array tails = slice(scanned(kAll), 1, size - 1, size - 1 + count);
  store(results, is_mean                        ? heads + tails
                 : combiner == RILL_COMBINE_MIN ? minimum(heads, tails)
                                                : maximum(heads, tails));
}

}  // namespace

Array running_windows(const Array& x, const Window& line, int axis) {
  const int64_t outer = x.layout.axes(0, axis).size();
  const int64_t length = line.result_shape[axis];
  const int64_t inner = x.layout.axes(axis + 1, x.rank()).size();
  const int64_t size = line.sizes[axis];
  const Array lines = reshape(row_major(strong(x)), {outer, x.shape()[axis], inner});
  evaluate(lines);
  const Array results = new_array(x.dtype, {outer, length, inner});
  // Lines are cut only into parts of several windows, since each part scans one window more.
  const int64_t slab = scanned_slab_size();
  const int64_t steps = std::min(length, std::max<int64_t>(slab / inner / size, 4) * size);
  const int64_t columns = std::min(inner, std::max<int64_t>(slab / (steps + size), 256));
  const int64_t rows = std::max<int64_t>(slab / (steps + size) / columns, 1);
  for (int64_t row = 0; row < outer; row += rows) {
    for (int64_t column = 0; column < inner; column += columns) {
      const Slice down{row, row + rows};
      const Slice across{column, column + columns};
      for (int64_t step = 0; step < length; step += steps) {
        store_windows(results(down, Slice{step, step + steps}, across), lines(down, kAll, across),
                      step + line.starts[axis], size, line);
      }
    }
  }
  return reshape(results, line.result_shape);
}

}  // namespace rill::ops
