#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"
#include "cpu/sort/partition_words.hpp"
#include "cpu/sort/zones.hpp"

namespace rill::backend::cpu {

// Partitions one long row at a time on all threads. Samples give a pivot on each side of a place.
// Only the zones that hold places, which are narrow, then need more work.
template <class Rows>
class SamplePartition {
 public:
  explicit SamplePartition(const PartitionWork& work) : work_(work), zones_(work.length, layout_) {}

  int64_t workspace_bytes() const { return layout_.bytes(); }

  void run(void* workspace) const {
    for (int64_t row = 0; row < work_.rows; ++row) {
      Rows rows(work_, row, 1);
      const RowPlaces places(work_, row);
      zones_.run(
          rows, choose_pivots(rows, places.all()), workspace,
          [&](int64_t begin, int64_t end) {
            return !places_between(places.all(), begin, end).empty();
          },
          [&](int64_t begin, int64_t end, int) {
            partition_words(rows.home(), begin, end, places.all(), rows.splitting_bits());
          },
          thread_count());
      rows.finish(false);
    }
  }

 private:
  using Word = typename Rows::Word;
  static_assert(2 * RILL_PARTITION_MOST_PLACES <= kMostPivots);
  static constexpr int64_t kWordsPerSample = 128;
  static constexpr int64_t kMostSamples = 4096;

  std::vector<Word> choose_pivots(Rows& rows, Places places) const {
    Word* samples = rows.home();
    const int64_t count = std::min(work_.length / kWordsPerSample, kMostSamples);
    const int64_t spacing = work_.length / count;
    for (int64_t i = 0; i < count; ++i) rows.encode(sampled_place(i, spacing, 0), 1, samples + i);
    sort_words(samples, count);
    // Three standard deviations of a sample's rank. A miss only makes a place's zone a wide one.
    const auto margin = static_cast<int64_t>(1.5 * std::sqrt(count));
    const auto rank_of = [&](size_t at) {
      return static_cast<int64_t>(static_cast<double>(places[at]) / work_.length * count);
    };
    std::vector<Word> pivots;
    const auto add = [&](Word pivot) {
      if (pivot > (pivots.empty() ? 0 : pivots.back())) pivots.push_back(pivot);
    };
    for (size_t at = 0; at < places.size(); ++at) {
      const int64_t rank = rank_of(at);
      if (rank >= margin && (at == 0 || rank - rank_of(at - 1) > 2 * margin)) {
        add(samples[rank - margin] & rows.splitting_bits());
      }
      if (rank + margin < count &&
          (at + 1 == places.size() || rank_of(at + 1) - rank > 2 * margin)) {
        add((samples[rank + margin] | ~rows.splitting_bits()) + 1);
      }
    }
    return pivots;
  }

  PartitionWork work_;
  ScratchLayout layout_;
  Zones<Rows> zones_;
};

}  // namespace rill::backend::cpu
