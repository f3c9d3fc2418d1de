#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <utility>

#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"
#include "cpu/sort/kernels.hpp"

namespace rill::backend::cpu {

inline constexpr int64_t kMostPivots = 32;

// Cuts one long row into zones at a few pivots, on all threads. One pass counts the words of each
// zone, and a second deals them out. The count of threads does not change their order.
template <class Rows>
class Zones {
 public:
  using Word = typename Rows::Word;
  using Pivots = std::span<const Word>;  // strictly ascending

  Zones(int64_t length, ScratchLayout& layout)
      : length_(length),
        parts_(ceil_divide(length, kPartWords)),
        starts_(layout.add<Places>(parts_)) {}

  // A zone that `needs_work` gets its words in the row's home, for `work` to arrange. Then every
  // zone is emitted. Both functions take a zone's first place and its end.
  void run(Rows& rows, Pivots pivots, void* workspace,
           const std::function<bool(int64_t, int64_t)>& needs_work,
           const std::function<void(int64_t, int64_t, int worker)>& work, int workers) const {
    Places* starts = starts_.in(workspace);
    const auto zones = std::ssize(pivots) + 1;
    const auto count = [&](int64_t part, int) { count_part(rows, pivots, part, starts[part]); };
    parallel_items(parts_, workers, std::cref(count));

    std::array<int64_t, kMostPivots + 2> edges{};
    Flags is_kept{};
    for (int64_t zone = 0, next = 0; zone < zones; ++zone) {
      for (int64_t part = 0; part < parts_; ++part) {
        const int64_t words = std::exchange(starts[part][zone], next);
        next += words;
      }
      edges[zone + 1] = next;
      // Equal words are in order as they are.
      const bool is_one_word = zone > 0 && zone < zones - 1 && pivots[zone] - pivots[zone - 1] == 1;
      is_kept[zone] = !is_one_word && next > edges[zone] && needs_work(edges[zone], next);
    }

    const auto deal = [&](int64_t part, int) {
      deal_part(rows, pivots, is_kept, part, starts[part]);
    };
    parallel_items(parts_, workers, std::cref(deal));
    const auto finish = [&](int64_t zone, int worker) {
      if (!is_kept[zone]) return;
      work(edges[zone], edges[zone + 1], worker);
      rows.emit(edges[zone], edges[zone + 1] - edges[zone], rows.home() + edges[zone]);
    };
    parallel_items(zones, workers, std::cref(finish));
  }

 private:
  using Places = std::array<int64_t, kMostPivots + 1>;
  using Flags = std::array<bool, kMostPivots + 1>;
  static constexpr int64_t kBlockWords = 16384 / sizeof(Word);
  static constexpr int64_t kPartWords = 16384;
  // Up to here a pass for each pivot costs less than splitting.
  static constexpr size_t kMostCountedPivots = 4;

  template <class Visit>
  void for_each_block(Rows& rows, int64_t part, const Visit& visit) const {
    std::array<Word, kBlockWords> words;
    const int64_t end = std::min((part + 1) * kPartWords, length_);
    for (int64_t first = part * kPartWords; first < end; first += kBlockWords) {
      const int64_t count = std::min(kBlockWords, end - first);
      rows.encode(first, count, words.data());
      visit(words.data(), count);
    }
  }

  // Adds each zone's count of words. With `only_counts`, the words may end up in any order.
  // NOLINTNEXTLINE(misc-no-recursion): it halves the pivots
  static void split(Word* words, int64_t count, Pivots pivots, int64_t* counts, bool only_counts) {
    if (pivots.empty() || (only_counts && pivots.size() <= kMostCountedPivots)) {
      int64_t earlier = 0;
      for (const Word pivot : pivots) {
        const int64_t below = word_kernels<Word>().count_below(words, count, pivot);
        *counts++ += below - std::exchange(earlier, below);
      }
      *counts += count - earlier;
      return;
    }
    const size_t middle = pivots.size() / 2;
    const int64_t below = word_kernels<Word>().split(words, count, pivots[middle]);
    split(words, below, pivots.first(middle), counts, only_counts);
    split(words + below, count - below, pivots.subspan(middle + 1), counts + middle + 1,
          only_counts);
  }

  void count_part(Rows& rows, Pivots pivots, int64_t part, Places& counts) const {
    counts.fill(0);
    for_each_block(rows, part, [&](Word* words, int64_t count) {
      split(words, count, pivots, counts.data(), true);
    });
  }

  void deal_part(Rows& rows, Pivots pivots, const Flags& is_kept, int64_t part,
                 Places& starts) const {
    for_each_block(rows, part, [&](Word* words, int64_t count) {
      Places counts{};
      split(words, count, pivots, counts.data(), false);
      for (size_t zone = 0; zone <= pivots.size(); ++zone) {
        if (is_kept[zone]) {
          copy_bytes(rows.home() + starts[zone], words, counts[zone] * sizeof(Word));
        } else if (counts[zone] > 0) {
          rows.emit(starts[zone], counts[zone], words, false);
        }
        starts[zone] += counts[zone];
        words += counts[zone];
      }
    });
  }

  int64_t length_;
  int64_t parts_;
  ScratchPlace<Places> starts_;  // for each part, where its next word of each zone goes
};

}  // namespace rill::backend::cpu
