#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "common/primitives.hpp"
#include "cpu/parallel.hpp"
#include "cpu/program/kernels/copy.hpp"
#include "cpu/scratch.hpp"
#include "cpu/sort/kernels.hpp"
#include "cpu/sort/partition_words.hpp"
#include "cpu/sort/sort_words.hpp"

namespace rill::backend::cpu {

// Deals whole rows out to the threads, to sort or to partition. Short ones are sorted a vector's
// width at a time.
template <class Rows>
class RowSort {
 public:
  explicit RowSort(const PartitionWork& partition) : RowSort(partition, partition) {}
  explicit RowSort(const SortWork& sort, const std::optional<PartitionWork>& partition = {})
      : sort_(sort), partition_(partition) {
    const int64_t lanes = word_kernels<Word>().lanes;
    abreast_ = !partition && sort.rows >= lanes && lanes >= 4 && sort.length <= kLongestAbreast;
    block_rows_ = round_up(ceil_divide(kBlockWords, sort.length), abreast_ ? lanes : 1);
    block_rows_ = std::min(block_rows_, sort.rows);
    blocks_ = ceil_divide(sort.rows, block_rows_);
    workers_ = static_cast<int>(std::min<int64_t>(blocks_, thread_count()));
    words_ = layout_.add<Word>(block_rows_ * sort.length, workers_);
    columns_ = layout_.add<Word>(abreast_ ? lanes * (sort.length + 1) : 0, workers_);
  }

  int64_t workspace_bytes() const { return layout_.bytes(); }

  void run(void* workspace) const {
    const auto sort_one = [&](int64_t block, int worker) {
      sort_block(block * block_rows_, words_.in(workspace, worker), columns_.in(workspace, worker));
    };
    parallel_items(blocks_, workers_, std::cref(sort_one));
  }

 private:
  using Word = typename Rows::Word;
  static constexpr int64_t kBlockWords = 4096;
  static constexpr int64_t kLongestAbreast = 2048;

  static void transpose(Word* to, const Word* from, int64_t lines, int64_t width) {
    CopyShape shape;
    shape.rank = 2;
    shape.axes[0] = {width, lines, 1};
    shape.axes[1] = {lines, 1, width};
    copy_box(reinterpret_cast<std::byte*>(to), reinterpret_cast<const std::byte*>(from), shape,
             sizeof(Word));
  }

  void sort_block(int64_t first_row, Word* words, Word* columns) const {
    const int64_t count = std::min(block_rows_, sort_.rows - first_row);
    const int64_t length = sort_.length;
    const WordKernels<Word>& kernels = word_kernels<Word>();
    Rows rows(sort_, first_row, count);
    rows.encode(0, count * length, words);
    int64_t row = 0;
    for (; abreast_ && row + kernels.lanes <= count; row += kernels.lanes) {
      transpose(columns, words + row * length, kernels.lanes, length);
      kernels.sort_abreast(columns, length);
      transpose(words + row * length, columns, length, kernels.lanes);
    }
    for (; row < count; ++row) {
      if (partition_) {
        const RowPlaces places(*partition_, first_row + row);
        partition_words(words + row * length, 0, length, places.all(), rows.splitting_bits());
      } else {
        sort_words(words + row * length, length);
      }
    }
    rows.emit(0, count * length, words);
    rows.finish(!partition_);
  }

  SortWork sort_;
  std::optional<PartitionWork> partition_;
  bool abreast_;
  int64_t block_rows_;
  int64_t blocks_;
  int workers_;
  ScratchLayout layout_;
  ScratchPlace<Word> words_;
  ScratchPlace<Word> columns_;
};

}  // namespace rill::backend::cpu
