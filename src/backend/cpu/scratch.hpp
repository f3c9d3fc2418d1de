#pragma once

#include <cstdint>

#include "cpu/memory.hpp"

namespace rill::backend::cpu {

// Lays arrays out in one workspace, each on cache lines of its own. A primitive is planned before
// its workspace exists, so a place is an offset until then.
class ScratchLayout {
 public:
  template <class T>
  struct Place {
    int64_t offset = 0;
    int64_t pitch = 0;
    T* in(void* workspace, int64_t copy = 0) const {
      return reinterpret_cast<T*>(static_cast<char*>(workspace) + offset + copy * pitch);
    }
  };

  template <class T>
  Place<T> add(int64_t count, int64_t copies = 1) {
    const Place<T> place{bytes_, round_up(count * static_cast<int64_t>(sizeof(T)), kAlignment)};
    bytes_ += place.pitch * copies;
    return place;
  }

  int64_t bytes() const { return bytes_; }

 private:
  int64_t bytes_ = 0;
};

template <class T>
using ScratchPlace = ScratchLayout::Place<T>;

}  // namespace rill::backend::cpu
