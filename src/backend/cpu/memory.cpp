#include "cpu/memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <string>

#include "common/error.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kHugePage = int64_t{2} << 20;

int64_t page_bytes() { return sysconf(_SC_PAGESIZE); }

int64_t find_memory_bytes() {
  int64_t bytes = sysconf(_SC_PHYS_PAGES) * page_bytes();
  for (const char* path :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    int64_t limit = 0;
    if (std::ifstream(path) >> limit && limit > 0) bytes = std::min(bytes, limit);
  }
  return bytes;
}

// The kernel gives huge pages only to aligned ranges, so map more and trim both ends.
void* map_huge(int64_t bytes) {
  const int64_t length = round_up(bytes, page_bytes());
  void* mapped =
      mmap(nullptr, length + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;
  const auto address = reinterpret_cast<intptr_t>(mapped);
  const int64_t lead = round_up(address, kHugePage) - address;
  char* block = static_cast<char*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(block + length, kHugePage - lead);
#ifdef MADV_HUGEPAGE
  madvise(block, length, MADV_HUGEPAGE);
#endif
  return block;
}

}  // namespace

void copy_bytes(void* target, const void* source, int64_t bytes) {
  constexpr int64_t kPiece = 2048;
  for (int64_t done = 0; done < bytes; done += kPiece) {
    auto piece = static_cast<size_t>(std::min(kPiece, bytes - done));
    // Knowing a bound on the size, the compiler would use that instruction itself.
    asm("" : "+r"(piece));
    std::memcpy(static_cast<char*>(target) + done, static_cast<const char*>(source) + done, piece);
  }
}

int64_t memory_bytes() {
  static const int64_t bytes = find_memory_bytes();
  return bytes;
}

void* allocate_block(int64_t bytes) {
  // The system might grant this, and kill the process once the pages are touched.
  if (bytes > memory_bytes()) {
    throw Error(RILL_ERROR_OUT_OF_MEMORY, "cannot allocate " + std::to_string(bytes) +
                                              " bytes: the machine has " +
                                              std::to_string(memory_bytes()));
  }
  void* block =
      bytes >= kHugePage
          ? map_huge(bytes)
          : std::aligned_alloc(kAlignment, round_up(std::max<int64_t>(bytes, 1), kAlignment));
  if (block == nullptr) {
    throw Error(RILL_ERROR_OUT_OF_MEMORY,
                "cannot allocate " + std::to_string(bytes) + " bytes of host memory");
  }
  return block;
}

void free_block(void* block, int64_t bytes) {
  if (bytes >= kHugePage) {
    munmap(block, bytes);
  } else {
    std::free(block);
  }
}

}  // namespace rill::backend::cpu
