#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"
#include "cpu/sort/partition_words.hpp"

namespace rill::backend::cpu {

// Partitions one long row at a time on all threads. Samples give a pivot on each side of a place,
// and the pivots cut the words into zones. One pass counts the words of each zone and a second
// deals them out. Only the zones that hold places, which are narrow, then need more work.
template <class Rows>
class SamplePartition {
 public:
  explicit SamplePartition(const PartitionWork& work)
      : work_(work),
        parts_(ceil_divide(work.length, kPartWords)),
        starts_(layout_.add<Starts>(parts_)) {}

  int64_t workspace_bytes() const { return layout_.bytes(); }

  void run(void* workspace) const {
    for (int64_t row = 0; row < work_.rows; ++row) partition_row(row, starts_.in(workspace));
  }

 private:
  using Word = typename Rows::Word;
  using Pivots = std::span<const Word>;
  // Where a part's next word of each zone goes.
  using Starts = std::array<int64_t, 2 * RILL_PARTITION_MOST_PLACES + 1>;
  static constexpr int64_t kBlockWords = 2048;
  static constexpr int64_t kPartWords = 8 * kBlockWords;
  static constexpr int64_t kWordsPerSample = 128;
  static constexpr int64_t kMostSamples = 4096;

  void partition_row(int64_t row, Starts* starts) const {
    Rows rows(work_, row, 1);
    const RowPlaces places(work_, row);
    const std::vector<Word> pivots = choose_pivots(rows, places.all());
    const auto zones = std::ssize(pivots) + 1;
    const auto count = [&](int64_t part, int) { count_part(rows, pivots, part, starts[part]); };
    parallel_items(parts_, thread_count(), std::cref(count));

    std::vector<int64_t> edges(zones + 1);
    std::vector<bool> has_places(zones);
    for (int64_t zone = 0, next = 0; zone < zones; ++zone) {
      for (int64_t part = 0; part < parts_; ++part) {
        const int64_t words = std::exchange(starts[part][zone], next);
        next += words;
      }
      edges[zone + 1] = next;
      has_places[zone] = !places_between(places.all(), edges[zone], next).empty();
    }

    const auto deal = [&](int64_t part, int) {
      deal_part(rows, pivots, has_places, part, starts[part]);
    };
    parallel_items(parts_, thread_count(), std::cref(deal));
    const auto finish = [&](int64_t zone, int) {
      if (!has_places[zone]) return;
      const int64_t first = edges[zone];
      partition_words(rows.home(), first, edges[zone + 1], places.all(), rows.splitting_bits());
      rows.emit(first, edges[zone + 1] - first, rows.home() + first);
    };
    parallel_items(zones, thread_count(), std::cref(finish));
    rows.finish(false);
  }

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

  template <class Visit>
  void for_each_block(Rows& rows, int64_t part, const Visit& visit) const {
    std::array<Word, kBlockWords> words;
    const int64_t end = std::min((part + 1) * kPartWords, work_.length);
    for (int64_t first = part * kPartWords; first < end; first += kBlockWords) {
      const int64_t count = std::min(kBlockWords, end - first);
      rows.encode(first, count, words.data());
      visit(words.data(), count);
    }
  }

  void count_part(Rows& rows, Pivots pivots, int64_t part, Starts& counts) const {
    counts.fill(0);
    for_each_block(rows, part, [&](const Word* words, int64_t count) {
      int64_t earlier = 0;
      for (size_t zone = 0; zone < pivots.size(); ++zone) {
        const int64_t below = word_kernels<Word>().count_below(words, count, pivots[zone]);
        counts[zone] += below - std::exchange(earlier, below);
      }
      counts[pivots.size()] += count - earlier;
    });
  }

  // Gives each zone's count of words.
  // NOLINTNEXTLINE(misc-no-recursion): it halves the pivots
  static void split_into_zones(Word* words, int64_t count, Pivots pivots, int64_t* counts) {
    if (pivots.empty()) {
      *counts = count;
      return;
    }
    const size_t middle = pivots.size() / 2;
    const int64_t below = word_kernels<Word>().split(words, count, pivots[middle]);
    split_into_zones(words, below, pivots.first(middle), counts);
    split_into_zones(words + below, count - below, pivots.subspan(middle + 1), counts + middle + 1);
  }

  void deal_part(Rows& rows, Pivots pivots, const std::vector<bool>& has_places, int64_t part,
                 Starts& starts) const {
    for_each_block(rows, part, [&](Word* words, int64_t count) {
      Starts counts;
      split_into_zones(words, count, pivots, counts.data());
      for (size_t zone = 0; zone <= pivots.size(); ++zone) {
        if (has_places[zone]) {
          std::copy_n(words, counts[zone], rows.home() + starts[zone]);
        } else if (counts[zone] > 0) {
          rows.emit(starts[zone], counts[zone], words, false);
        }
        starts[zone] += counts[zone];
        words += counts[zone];
      }
    });
  }

  PartitionWork work_;
  int64_t parts_;
  ScratchLayout layout_;
  ScratchPlace<Starts> starts_;
};

}  // namespace rill::backend::cpu
