#pragma once

#include <cstdint>

namespace rill::backend::cpu {

inline constexpr int64_t kAlignment = 64;

constexpr int64_t ceil_divide(int64_t value, int64_t step) { return (value + step - 1) / step; }
constexpr int64_t round_up(int64_t value, int64_t step) { return ceil_divide(value, step) * step; }

// memcpy for places of any alignment. glibc's copies over 2 KiB with `rep movsb`, which AMD's Zen 3
// runs many times slower if the two places lie at nearly the same offset in their pages.
void copy_bytes(void* target, const void* source, int64_t bytes);

// The machine's memory, or the container's limit if that is less.
int64_t memory_bytes();

// Aligned to kAlignment, and on huge pages if large. Throws if there is no room.
void* allocate_block(int64_t bytes);
void free_block(void* block, int64_t bytes);

}  // namespace rill::backend::cpu
