#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <utility>
#include <vector>

#include "common/primitives.hpp"
#include "cpu/parallel.hpp"
#include "cpu/prefetch.hpp"
#include "cpu/scratch.hpp"
#include "cpu/sort/buckets.hpp"
#include "cpu/sort/sort_words.hpp"
#include "cpu/sort/zones.hpp"

namespace rill::backend::cpu {

// Sorts one long row at a time on all threads, in the result's own memory. Samples choose buckets
// that fit the cache. One pass counts the words of each, a second deals them out, and then each
// bucket is sorted where it lies. Words too uneven for a table of buckets go to a few zones
// instead.
template <class Rows>
class SampleSort {
 public:
  explicit SampleSort(const SortWork& sort) : sort_(sort), zones_(sort.length, layout_) {
    workers_ = static_cast<int>(std::clamp<int64_t>(sort.length / kBucketWords, 1, thread_count()));
    buckets_ = std::min(std::max(sort.length / kBucketWords, int64_t{4} * workers_), kMaxBuckets);
    parts_ = int64_t{2} * workers_;
    spare_words_ = std::min(3 * sort.length / buckets_, kMostSpareWords);
    spare_ = layout_.add<Word>(spare_words_, workers_);
    places_ = layout_.add<int64_t>(buckets_, parts_);
  }

  int64_t workspace_bytes() const { return layout_.bytes(); }

  void run(void* workspace) const {
    for (int64_t row = 0; row < sort_.rows; ++row) {
      Rows rows(sort_, row, 1);
      std::vector<Word> splitters = choose_splitters(rows);
      const std::vector<Word> pivots = pivots_among(splitters, rows.splitting_bits());
      const auto distinct = std::unique(splitters.begin(), splitters.end());
      const Buckets<Word> buckets({splitters.begin(), distinct},
                                  std::countr_zero(rows.splitting_bits()));
      if (buckets.is_crowded() || distinct - splitters.begin() < buckets_ * 3 / 4) {
        sort_by_zones(rows, pivots, workspace);
        continue;
      }
      const auto count = [&](int64_t part, int) { count_part(rows, buckets, part, workspace); };
      const auto deal = [&](int64_t part, int) { deal_part(rows, buckets, part, workspace); };
      const auto sort = [&](int64_t bucket, int worker) {
        sort_bucket(rows, bucket, worker, workspace);
      };
      parallel_items(parts_, workers_, std::cref(count));
      turn_counts_to_places(workspace);
      parallel_items(parts_, workers_, std::cref(deal));
      parallel_items(buckets.count(), workers_, std::cref(sort));
      rows.finish();
    }
  }

 private:
  using Word = typename Rows::Word;
  static constexpr int64_t kBucketWords = 8192;
  static constexpr int64_t kMostSpareWords = int64_t{1} << 18;
  static constexpr int64_t kSamplesPerBucket = 8;
  static constexpr int64_t kBlockWords = 512;

  std::vector<Word> choose_splitters(Rows& rows) const {
    Word* samples = rows.home();
    const int64_t count = buckets_ * kSamplesPerBucket;
    const int64_t spacing = sort_.length / count;
    for (int64_t i = 0; i < count; ++i) {
      // Even spacing would see one value of a periodic row.
      const auto jitter = static_cast<int64_t>(i * uint64_t{0x9e3779b97f4a7c15} >> 32U) % spacing;
      rows.encode(i * spacing + jitter, 1, samples + i);
    }
    sort_words(samples, count);
    for (int64_t bucket = 1; bucket < buckets_; ++bucket) {
      samples[bucket - 1] = samples[bucket * kSamplesPerBucket] & rows.splitting_bits();
    }
    return {samples, samples + buckets_ - 1};
  }

  // A word that is common gets a zone of its own.
  static std::vector<Word> pivots_among(const std::vector<Word>& splitters, Word splitting_bits) {
    std::vector<Word> pivots;
    const int64_t step = ceil_divide(std::ssize(splitters) + 1, kMostPivots);
    for (int64_t at = step - 1; at < std::ssize(splitters); at += step) {
      const bool is_repeated = at >= step && splitters[at] == splitters[at - step];
      const Word pivot = is_repeated ? (splitters[at] | ~splitting_bits) + 1 : splitters[at];
      if (pivots.empty() || pivot > pivots.back()) pivots.push_back(pivot);
    }
    return pivots;
  }

  void sort_by_zones(Rows& rows, const std::vector<Word>& pivots, void* workspace) const {
    zones_.run(
        rows, pivots, workspace, [](int64_t, int64_t) { return true; },
        [&](int64_t begin, int64_t end, int worker) {
          sort_in_pieces(rows.home() + begin, end - begin, spare_.in(workspace, worker));
        },
        workers_);
    rows.finish();
  }

  // Splits the words until each piece has room in `spare`.
  // NOLINTNEXTLINE(misc-no-recursion): `rounds` bounds it
  void sort_in_pieces(Word* words, int64_t count, Word* spare, int rounds = 32) const {
    if (count <= spare_words_) return sort_words(words, count, spare);
    if (rounds == 0) return sort_words(words, count);
    const auto split = word_kernels<Word>().split;
    const auto [low, high] = std::minmax({words[count / 4], words[count / 2]});
    const Word pivot = std::clamp(words[count / 4 * 3], low, high);
    int64_t below = split(words, count, pivot);
    sort_in_pieces(words, below, spare, rounds - 1);
    // Words that equal the least need no sorting.
    if (below == 0) below = pivot == ~Word{0} ? count : split(words, count, pivot + 1);
    sort_in_pieces(words + below, count - below, spare, rounds - 1);
  }

  // Calls visit(word, bucket) for each word of a part, in order.
  template <class Visit>
  void for_each_word(Rows& rows, const Buckets<Word>& buckets, int64_t part, Visit visit) const {
    std::array<Word, kBlockWords> words;
    std::array<Bucket, kBlockWords> homes;
    const int64_t end = sort_.length * (part + 1) / parts_;
    for (int64_t first = sort_.length * part / parts_; first < end; first += kBlockWords) {
      const int64_t count = std::min(kBlockWords, end - first);
      rows.encode(first, count, words.data());
      buckets.classify(words.data(), count, homes.data());
#pragma GCC unroll 4
      for (int64_t i = 0; i < count; ++i) visit(words[i], homes[i]);
    }
  }

  void count_part(Rows& rows, const Buckets<Word>& buckets, int64_t part, void* workspace) const {
    int64_t* counts = places_.in(workspace, part);
    std::fill_n(counts, buckets_, 0);
    for_each_word(rows, buckets, part, [counts](Word, Bucket bucket) { ++counts[bucket]; });
  }

  void turn_counts_to_places(void* workspace) const {
    int64_t next = 0;
    for (int64_t bucket = 0; bucket < buckets_; ++bucket) {
      for (int64_t part = 0; part < parts_; ++part) {
        next += std::exchange(places_.in(workspace, part)[bucket], next);
      }
    }
  }

  void deal_part(Rows& rows, const Buckets<Word>& buckets, int64_t part, void* workspace) const {
    int64_t* places = places_.in(workspace, part);
    for_each_word(rows, buckets, part, [places, home = rows.home()](Word word, Bucket bucket) {
      Word* place = home + places[bucket]++;
      *place = word;
      // There are more streams than the processor's prefetcher follows.
      prefetch_to_write(place + kAlignment / sizeof(Word));
    });
  }

  void sort_bucket(const Rows& rows, int64_t bucket, int worker, void* workspace) const {
    const int64_t* ends = places_.in(workspace, parts_ - 1);
    const int64_t first = bucket == 0 ? 0 : ends[bucket - 1];
    const int64_t count = ends[bucket] - first;
    Word* words = rows.home() + first;
    sort_in_pieces(words, count, spare_.in(workspace, worker));
    rows.emit(first, count, words);
  }

  SortWork sort_;
  int workers_;
  int64_t buckets_;
  int64_t parts_;
  int64_t spare_words_;
  ScratchLayout layout_;
  Zones<Rows> zones_;
  ScratchPlace<Word> spare_;
  ScratchPlace<int64_t> places_;  // for each part, where its next word of each bucket goes
};

}  // namespace rill::backend::cpu
