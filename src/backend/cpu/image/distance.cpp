#include "cpu/image/dialect.hpp"
#include "cpu/image/image.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::image {
namespace {

constexpr int64_t kDistancesPerItem = 8192;

int distance_workers(const DistanceWork& work) {
  return std::min<int64_t>(
      {cpu::thread_count(), work.lines.lines, cpu::ceil_divide(work.points(), kDistancesPerItem)});
}

// Room for a worker's costs, the least of each block, and the answers found so far.
int64_t line_workspace_bytes(const DistanceLines& p) {
  return cpu::round_up(cpu::ceil_divide(p.length, 16) * 21 * int64_t{sizeof(Real)},
                       cpu::kAlignment);
}

// Calls body(word, first line, last line) for pieces that cover each word of each line.
void for_each_word(const DistanceLines& p, const std::function<void(i32, int64_t, int64_t)>& body) {
  constexpr int64_t kWordsPerItem = 1024;
  const int64_t words = p.words * p.inner;
  cpu::parallel_for(cpu::ceil_divide(words, kWordsPerItem), [&](int64_t begin, int64_t end) {
    const int64_t stop = std::min(end * kWordsPerItem, words);
    for (int64_t at = begin * kWordsPerItem; at < stop;) {
      const int64_t count = std::min(stop - at, p.inner - at % p.inner);
      body(at / p.inner, at % p.inner, at % p.inner + count);
      at += count;
    }
  });
}

void pack_zeros(const DistanceWork& work, u32* zeros) {
  const DistanceLines& p = work.lines;
  for_each_word(p, [&](i32 word, int64_t first, int64_t last) {
    u32* __restrict__ bits = zeros + word * p.inner;
    std::fill(bits + first, bits + last, 0);
    for (i32 x = 32 * word; x < std::min(32 * word + 32, p.length); ++x) {
      const u8* mask = static_cast<const u8*>(work.buffers[0]) + p.input_at + x * p.inner;
      for (int64_t line = first; line < last; ++line)
        bits[line] |= (mask[line] == 0 ? 1U : 0U) << (x & 31);
    }
  });
}

template <class Cost, int Metric>
struct LineDistances {
  using Position = i32;
#define METRIC Metric
#define HAS_REAL_COSTS std::is_same_v<Cost, Real>
#define NO_COST (HAS_REAL_COSTS ? std::numeric_limits<Cost>::infinity() : Cost{0x80000000U})
#define LINE_SPACE
#define SLOT(j) (j)
#include "common/gpu/kernels/distance_costs.inc"
#include "common/gpu/kernels/distance_search.inc"

  static void from_mask(const DistanceWork& work, void* workspace) {
    const DistanceLines& p = work.lines;
    auto* zeros = static_cast<u32*>(workspace);
    i32* before = static_cast<i32*>(workspace) + p.words * p.inner;
    i32* after = before + p.words * p.inner;
    pack_zeros(work, zeros);
    const bool starts_with_zero = static_cast<const u8*>(work.buffers[3])[p.flag_at] != 0;
    for (int64_t line = 0; line < p.inner; ++line) {
      link_words(zeros, before, line, false, line == 0 && starts_with_zero ? -1 : -2, &p);
      link_words(zeros, after, line, true, -2, &p);
    }
    for_each_word(p, [&](i32 word, int64_t first, int64_t last) {
      const DistanceLines own = p;  // which no store can then change
      const int64_t row = word * own.inner;
      for (i32 x = 32 * word; x < std::min(32 * word + 32, own.length); ++x) {
        for (int64_t line = first; line < last; ++line) {
          write_nearest_zero(work.buffers[1], static_cast<i32*>(work.buffers[2]), line, x,
                             zeros[row + line], before[row + line], after[row + line], &own);
        }
      }
    });
  }

  static void search_line(const DistanceWork& work, int64_t line, void* room) {
    DistanceLines p = work.lines;
    p.first_step = work.step_for(16);
    const i32 blocks = cpu::ceil_divide(p.length, 16);
    auto* costs = static_cast<Cost*>(room);
    Cost* least = costs + int64_t{16} * blocks;
    auto* found = reinterpret_cast<Position*>(least + blocks);
    const int64_t start = line / p.inner * p.length * p.inner + line % p.inner;
    const Cost* input = static_cast<const Cost*>(work.buffers[0]) + p.input_at + start;
    for (i32 x = 0; x < p.length; ++x) costs[x] = input[x * p.inner];
    for (i32 block = 0; block < blocks; ++block) least[block] = least_of_block(costs, block, &p);
    for (i32 step = p.first_step; step >= 4; step /= 4)
      search_round(costs, least, found, step, 0, 1, &p);
    for (i32 x = 0; x < p.length; ++x) {
      const Candidate best = best_at(costs, least, found, 4, x, &p);
      write_cost(work.buffers[1], static_cast<i32*>(work.buffers[2]), start + x * p.inner,
                 best.cost, best.position, &p);
    }
  }

  static void run(const DistanceWork& work, void* workspace) {
    if (work.kind == RILL_DISTANCE_FROM_MASK) return from_mask(work, workspace);
    const DistanceLines& p = work.lines;
    const int64_t batch = cpu::ceil_divide(kDistancesPerItem, p.length);
    cpu::parallel_items(
        cpu::ceil_divide(p.lines, batch), distance_workers(work), [&](int64_t item, int worker) {
          for (int64_t line = item * batch; line < std::min(item * batch + batch, p.lines);
               ++line) {
            search_line(work, line,
                        static_cast<char*>(workspace) + worker * line_workspace_bytes(p));
          }
        });
  }
};

struct NeighbourWalks {
#include "common/gpu/kernels/neighbour_flood.inc"
#include "common/gpu/kernels/neighbour_steps.inc"

  template <class Visit>
  static void in_order(const Neighbourhood& p, const Visit& visit) {
    const i32 width = p.lengths[p.rank - 1];
    for (i32 row = 0; row < p.size / width; ++row) {
      const Edges edges = edges_of_row(row, &p);
      for (i32 column = 0; column < width; ++column) {
        visit(row * width + column, with_column(edges, column, width, &p));
      }
    }
  }

  static void run(const DistanceWork& work, i32* words) {
    const Neighbourhood p = work.image;
    const i32* steps = static_cast<const i32*>(work.buffers[0]) + p.steps_at;
    if (work.kind == RILL_DISTANCE_FLOOD) {
      return flood_labels(steps, static_cast<const u16*>(work.buffers[1]) + p.first_at,
                          static_cast<i64*>(work.buffers[2]) + p.second_at, words, &p);
    }
    i32* sources = static_cast<i32*>(work.buffers[2]) + p.second_at;
    if (work.kind == RILL_DISTANCE_CHAMFER) {
      i32* distances = static_cast<i32*>(work.buffers[1]) + p.first_at;
      for (const i32 side : {1, -1}) {
        in_order(p, [&](i32 at, Edges edges) {
          relax_chamfer(steps, distances, sources, at, side, edges, &p);
        });
      }
      return;
    }
    const u8* mask = static_cast<const u8*>(work.buffers[1]) + p.first_at;
    in_order(p, [&](i32 at, Edges edges) {
      words[at] = at;
      if (mask[at] != 0) join_neighbours(steps, mask, words, at, edges, &p);
    });
    for (i32 at = 0; at < p.size; ++at) sources[at] = mask[at] != 0 ? root_of(words, at) : -1;
  }
};

}  // namespace
}  // namespace rill::backend::image

namespace rill::backend::cpu {

int64_t workspace_bytes(const image::DistanceWork& work) {
  if (work.takes_steps()) return 4 * work.step_workspace_words();
  if (work.kind == RILL_DISTANCE_FROM_MASK) return 12 * work.lines.words * work.lines.inner;
  return image::distance_workers(work) * image::line_workspace_bytes(work.lines);
}

void run_distance(const image::DistanceWork& work, void* workspace) {
  using image::LineDistances;
  if (work.takes_steps()) return image::NeighbourWalks::run(work, static_cast<int32_t*>(workspace));
  if (work.has_real_costs != 0)
    return LineDistances<double, RILL_COST_SQUARES>::run(work, workspace);
  switch (work.metric) {
    case RILL_COST_SQUARES: return LineDistances<uint32_t, RILL_COST_SQUARES>::run(work, workspace);
    case RILL_COST_SUM: return LineDistances<uint32_t, RILL_COST_SUM>::run(work, workspace);
    default: return LineDistances<uint32_t, RILL_COST_MAXIMUM>::run(work, workspace);
  }
}

}  // namespace rill::backend::cpu
