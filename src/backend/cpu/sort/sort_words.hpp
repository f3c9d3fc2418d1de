#pragma once

#include <cstdint>

namespace rill::backend::cpu {

// Ascending, on the calling thread.
void sort_words(uint32_t* words, int64_t count);
void sort_words(uint64_t* words, int64_t count);

// Faster for a few thousand words or more, given room for as many again. `count` is below 2^32.
void sort_words(uint32_t* words, int64_t count, uint32_t* spare);
void sort_words(uint64_t* words, int64_t count, uint64_t* spare);

}  // namespace rill::backend::cpu
