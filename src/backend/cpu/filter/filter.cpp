#include "cpu/filter/filter.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "common/dtype.hpp"
#include "cpu/filter/kernels.hpp"
#include "cpu/filter/tile.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {
namespace {

// One place in the window.
struct Term {
  Point place;
  int64_t offset;  // among the staged elements
  int64_t index;   // among the weights
};

// A worker's turn at a tile.
class TileWork {
 public:
  TileWork(const FilterPlan& plan, const FilterTile& tile, void* workspace, int worker)
      : plan_(plan), filter_(plan.filter), tile_(tile), workspace_(workspace), worker_(worker) {}

  // A complex number is two parts. Sums with the real and with the imaginary parts of the weights
  // are kept apart until the end, so that both are real work.
  template <class T, int Parts>
  void correlate() const {
    const int64_t count = tile_.extent() * Parts;
    const std::array sums = {scratch<T>(plan_.results), scratch<T>(plan_.spare)};
    for (int part = 0; part < Parts; ++part) fill_blocks<T>(sums[part], count, 0);
    for_each_chunk([&](const Point& corner, const Point& shape) {
      tile_.stage(scratch<char>(plan_.staged), corner, shape);
      for (int part = 0; part < Parts; ++part) add_chunk<T, Parts>(sums[part], part, corner, shape);
    });
    for (int64_t at = 0; Parts == 2 && at < count; at += 2) {
      sums[0][at] -= sums[1][at + 1];
      sums[0][at + 1] += sums[1][at];
    }
  }

  template <class Key>
  void order(const WindowKeys& keys, std::span<const Comparator> network) const {
    const auto& kernels = std::get<RankKernels<Key>>(filter_kernels());
    Key* staged = scratch<Key>(plan_.staged);
    Key* results = scratch<Key>(plan_.results);
    fill_blocks(results, tile_.extent(), std::numeric_limits<Key>::max());
    for_each_chunk([&](const Point& corner, const Point& shape) {
      const int64_t elements = tile_.stage(scratch<char>(plan_.staged), corner, shape);
      kernels.encode(staged, elements, keys);
      const Offsets offsets = footprint(corner, shape);
      if (filter_.kind != RILL_WINDOW_RANK) {
        kernels.lower(results, staged, offsets, tile_.extent());
      } else if (!plan_.stepping) {
        kernels.select(results, staged, offsets, network, filter_.rank, scratch<Key>(plan_.spare),
                       tile_.extent());
      } else {
        rank_by_steps(elements, offsets);
      }
    });
    kernels.decode(results, tile_.extent(), keys);
  }

 private:
  template <class T, class Place>
  T* scratch(const Place& place) const {
    return reinterpret_cast<T*>(place.in(workspace_, worker_));
  }

  template <class T>
  static void fill_blocks(T* values, int64_t count, T value) {
    std::fill_n(values, round_up(count, kFilterBlockBytes / sizeof(T)), value);
  }

  void for_each_chunk(const std::function<void(const Point&, const Point&)>& visit) const {
    const auto [front, back] = tile_.window_range(0);
    const auto [top, bottom] = tile_.window_range(1);
    const auto [left, right] = tile_.window_range(2);
    const auto [depth, height, width] = plan_.chunk;
    for (int64_t z = front; z < back; z += depth) {
      for (int64_t y = top; y < bottom; y += height) {
        for (int64_t x = left; x < right; x += width) {
          visit({z, y, x}, {depth, std::min(height, bottom - y), std::min(width, right - x)});
        }
      }
    }
  }

  template <class Visit>
  void for_each_term(const Point& corner, const Point& shape, const Visit& visit) const {
    const int64_t first = filter_.weights.offset + tile_.batch() * filter_.weights_stride;
    for (int64_t z = 0; z < shape[0]; ++z) {
      for (int64_t y = 0; y < shape[1]; ++y) {
        const int64_t staged_row = z * (tile_.rows() + shape[1] - 1) + y;
        const int64_t window_row = (corner[0] + z) * filter_.window[1] + corner[1] + y;
        for (int64_t x = 0; x < shape[2]; ++x) {
          visit(Term{{corner[0] + z, corner[1] + y, corner[2] + x},
                     staged_row * tile_.pitch() + x,
                     first + window_row * filter_.window[2] + corner[2] + x});
        }
      }
    }
  }

  template <class T, int Parts>
  void add_chunk(T* sums, int part, const Point& corner, const Point& shape) const {
    auto* offsets = scratch<int64_t>(plan_.offsets);
    T* weights = scratch<T>(plan_.weights);
    size_t terms = 0;
    for_each_term(corner, shape, [&](const Term& term) {
      const T* weight = static_cast<const T*>(filter_.weights.buffer) + term.index * Parts;
      if (filter_.skips_zeros != 0 && weight[0] == 0 && weight[Parts - 1] == 0) return;
      if constexpr (std::is_floating_point_v<T>) {
        // A zero does not stand for no term if the weight is not finite.
        if (filter_.beyond == RILL_BEYOND_NOTHING && !std::isfinite(weight[part])) {
          return add_inside(sums, Parts, weight[part], term);
        }
      }
      offsets[terms] = term.offset * Parts;
      weights[terms++] = weight[part];
    });
    std::get<SumKernels<T>>(filter_kernels())
        .accumulate(sums, scratch<T>(plan_.staged), {offsets, terms}, weights,
                    tile_.extent() * Parts);
  }

  template <class T>
  void add_inside(T* sums, int parts, T weight, const Term& term) const {
    const T* elements = scratch<T>(plan_.staged) + term.offset * parts;
    for (int64_t row = 0; row < tile_.rows(); ++row) {
      for (int64_t column = 0; column < tile_.columns(); ++column) {
        if (!tile_.is_inside(row, column, term.place)) continue;
        const int64_t first = (row * tile_.pitch() + column) * parts;
        for (int64_t at = first; at < first + parts; ++at) sums[at] += weight * elements[at];
      }
    }
  }

  Offsets footprint(const Point& corner, const Point& shape) const {
    const auto* takes_part = static_cast<const uint8_t*>(filter_.weights.buffer);
    auto* offsets = scratch<int64_t>(plan_.offsets);
    size_t terms = 0;
    for_each_term(corner, shape, [&](const Term& term) {
      if (takes_part == nullptr || takes_part[term.index] != 0) offsets[terms++] = term.offset;
    });
    return {offsets, terms};
  }

  void rank_by_steps(int64_t elements, Offsets offsets) const {
    RunningRankTile work{.staged = scratch<char>(plan_.staged),
                         .results = scratch<char>(plan_.results),
                         .bytes = plan_.bytes,
                         .elements = elements,
                         .offsets = offsets,
                         .rank = filter_.rank,
                         .lines = tile_.rows(),
                         .line_pitch = tile_.pitch(),
                         .steps = tile_.columns(),
                         .step_pitch = 1};
    if (plan_.stepping && plan_.stepping->axis == 1) {
      std::swap(work.lines, work.steps);
      std::swap(work.line_pitch, work.step_pitch);
    }
    find_running_ranks(work, plan_.running, workspace_, worker_);
  }

  const FilterPlan& plan_;
  const FilterWork& filter_;
  const FilterTile& tile_;
  void* workspace_;
  int worker_;
};

void correlate(const TileWork& work, rill_dtype dtype) {
  switch (dtype) {
    case RILL_FLOAT32: return work.correlate<float, 1>();
    case RILL_FLOAT64: return work.correlate<double, 1>();
    case RILL_COMPLEX64: return work.correlate<float, 2>();
    case RILL_COMPLEX128: return work.correlate<double, 2>();
    case RILL_INT32:
    case RILL_UINT32: return work.correlate<uint32_t, 1>();
    default: return work.correlate<uint64_t, 1>();
  }
}

void order(const TileWork& work, int bytes, const WindowKeys& keys,
           std::span<const Comparator> network) {
  switch (bytes) {
    case 1: return work.order<int8_t>(keys, network);
    case 2: return work.order<int16_t>(keys, network);
    case 4: return work.order<int32_t>(keys, network);
    default: return work.order<int64_t>(keys, network);
  }
}

}  // namespace

int64_t workspace_bytes(const FilterWork& filter) { return FilterPlan(filter).layout.bytes(); }

void run_filter(const FilterWork& filter, void* workspace) {
  const FilterPlan plan(filter);
  std::vector<Comparator> network;
  if (filter.kind == RILL_WINDOW_RANK && !plan.stepping) {
    network = selection_network(static_cast<int>(filter.count), static_cast<int>(filter.rank));
  }
  parallel_items(plan.tiles, plan.workers, [&](int64_t index, int worker) {
    const FilterTile tile(plan, index);
    if (!tile.is_wanted()) return;
    const TileWork work(plan, tile, workspace, worker);
    if (is_sum(filter)) {
      correlate(work, working_type(filter));
    } else {
      order(work, plan.bytes, WindowKeys(filter), network);
    }
    tile.deliver(plan.results.in(workspace, worker));
  });
}

}  // namespace rill::backend::cpu
