#pragma once

#include <cstdint>

namespace rill::backend::cpu {

// Ascending, on the calling thread.
void sort_words(uint32_t* words, int64_t count);
void sort_words(uint64_t* words, int64_t count);

}  // namespace rill::backend::cpu
