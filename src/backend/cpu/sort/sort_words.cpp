#include "cpu/sort/sort_words.hpp"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>

namespace rill::backend::cpu {
namespace {

// VQSort runs a whole sorting network however few the words are.
constexpr int64_t kLeastForVectors = 32;

template <class Word>
void sort_ascending(Word* words, int64_t count) {
  if (count < kLeastForVectors) {
    std::sort(words, words + count);
  } else {
    hwy::Sorter()(words, count, hwy::SortAscending());
  }
}

}  // namespace

void sort_words(uint32_t* words, int64_t count) { sort_ascending(words, count); }
void sort_words(uint64_t* words, int64_t count) { sort_ascending(words, count); }

}  // namespace rill::backend::cpu
