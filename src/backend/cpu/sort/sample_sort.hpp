#pragma once

#include <rill/plugin.h>

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <utility>

#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"
#include "cpu/sort/kernels.hpp"
#include "cpu/sort/sort_words.hpp"

namespace rill::backend::cpu {

// Sorts one long row at a time on all threads, in two passes over memory. First each chunk is
// partitioned, within the cache, by splitters that all chunks share. Then each bucket collects its
// piece of every chunk and sorts them. The partitions stand in for a quicksort's first levels.
template <class Rows>
class SampleSort {
 public:
  explicit SampleSort(const rill_plugin_sort& sort) : sort_(sort), workers_(thread_count()) {
    const int64_t wanted = std::max<int64_t>(int64_t{8} * workers_, sort.length / kChunkWords);
    const int64_t most = std::clamp<int64_t>(sort.length / kLeastBucket, 2, kMaxBuckets);
    levels_ = std::bit_width(static_cast<uint64_t>(std::min(wanted, most))) - 1;
    buckets_ = int64_t{1} << levels_;
    chunk_words_ = std::clamp<int64_t>(sort.length / (2 * workers_), kLeastBucket, kChunkWords);
    chunks_ = ceil_divide(sort.length, chunk_words_);
    staged_ = layout_.add<Word>(sort.length);
    spare_ = layout_.add<Word>(chunk_words_, workers_);
    bounds_ = layout_.add<int32_t>(buckets_ + 1, chunks_);
  }

  int64_t workspace_bytes() const { return layout_.bytes(); }

  void run(void* workspace) const {
    for (int64_t row = 0; row < sort_.rows; ++row) {
      Rows rows(sort_, row, 1);
      const Splitters splitters = choose_splitters(rows, staged_.in(workspace));
      const auto split = [&](int64_t chunk, int worker) {
        split_chunk(rows, splitters, chunk, worker, workspace);
      };
      const auto collect = [&](int64_t bucket, int) { sort_bucket(rows, bucket, workspace); };
      parallel_items(chunks_, workers_, std::cref(split));
      parallel_items(buckets_, workers_, std::cref(collect));
      rows.finish();
    }
  }

 private:
  using Word = typename Rows::Word;
  static constexpr int64_t kChunkWords = 32768;
  static constexpr int64_t kLeastBucket = 2048;
  static constexpr int64_t kMaxBuckets = 128;
  static constexpr int64_t kSamplesPerBucket = 16;
  // Bucket b holds the words from splitter b up to splitter b + 1.
  using Splitters = std::array<Word, kMaxBuckets>;

  Splitters choose_splitters(Rows& rows, Word* samples) const {
    const int64_t count = buckets_ * kSamplesPerBucket;
    const int64_t spacing = sort_.length / count;
    for (int64_t i = 0; i < count; ++i) {
      // Even spacing would see one value of a periodic row.
      const auto jitter = static_cast<int64_t>(i * uint64_t{0x9e3779b97f4a7c15} >> 32U) % spacing;
      rows.encode(i * spacing + jitter, 1, samples + i);
    }
    sort_words(samples, count);
    Splitters splitters{};
    for (int64_t bucket = 1; bucket < buckets_; ++bucket) {
      splitters[bucket] = samples[bucket * kSamplesPerBucket] & rows.splitting_bits();
    }
    return splitters;
  }

  void split_chunk(Rows& rows, const Splitters& splitters, int64_t chunk, int worker,
                   void* workspace) const {
    const int64_t first = chunk * chunk_words_;
    const int64_t count = std::min(chunk_words_, sort_.length - first);
    Word* source = staged_.in(workspace) + first;
    Word* target = spare_.in(workspace, worker);
    // The last level must write to the staged words.
    if (levels_ % 2 == 1) std::swap(source, target);
    rows.encode(first, count, source);
    int32_t* bounds = bounds_.in(workspace, chunk);
    bounds[0] = 0;
    bounds[buckets_] = static_cast<int32_t>(count);
    for (int64_t width = buckets_; width > 1; width /= 2) {
      for (int64_t bucket = 0; bucket < buckets_; bucket += width) {
        const int64_t begin = bounds[bucket];
        const int64_t middle = bucket + width / 2;
        const int64_t below = word_kernels<Word>().partition(
            source + begin, bounds[bucket + width] - begin, splitters[middle], target + begin);
        bounds[middle] = static_cast<int32_t>(begin + below);
      }
      std::swap(source, target);
    }
  }

  void sort_bucket(const Rows& rows, int64_t bucket, void* workspace) const {
    int64_t first = 0;
    for (int64_t chunk = 0; chunk < chunks_; ++chunk) first += bounds_.in(workspace, chunk)[bucket];
    Word* const begin = rows.home() + first;
    Word* end = begin;
    for (int64_t chunk = 0; chunk < chunks_; ++chunk) {
      const Word* words = staged_.in(workspace) + chunk * chunk_words_;
      const int32_t* bounds = bounds_.in(workspace, chunk);
      end = std::copy(words + bounds[bucket], words + bounds[bucket + 1], end);
    }
    sort_words(begin, end - begin);
    rows.emit(first, end - begin, begin);
  }

  rill_plugin_sort sort_;
  int workers_;
  int levels_;
  int64_t buckets_;
  int64_t chunk_words_;
  int64_t chunks_;
  ScratchLayout layout_;
  ScratchPlace<Word> staged_;
  ScratchPlace<Word> spare_;
  ScratchPlace<int32_t> bounds_;
};

}  // namespace rill::backend::cpu
