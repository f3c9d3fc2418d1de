#pragma once

namespace rill::backend::cpu {

// Takes a cache line away from other cores too, which the compiler's own prefetch does only when
// the whole file is built for a newer x86. Older ones ignore the instruction.
inline void prefetch_to_write(const void* address) {
#ifdef __x86_64__
  asm("prefetchw %a0" : : "p"(address));
#else
  __builtin_prefetch(address, 1);
#endif
}

}  // namespace rill::backend::cpu
