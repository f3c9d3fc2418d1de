#pragma once

#include <cstdint>

namespace rill::backend::cpu {

inline constexpr int64_t kAlignment = 64;

constexpr int64_t ceil_divide(int64_t value, int64_t step) { return (value + step - 1) / step; }
constexpr int64_t round_up(int64_t value, int64_t step) { return ceil_divide(value, step) * step; }

// The machine's memory, or the container's limit if that is less.
int64_t memory_bytes();

// Aligned to kAlignment, and on huge pages if large. Throws if there is no room.
void* allocate_block(int64_t bytes);
void free_block(void* block, int64_t bytes);

}  // namespace rill::backend::cpu
