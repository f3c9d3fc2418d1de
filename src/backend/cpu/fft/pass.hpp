#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {

// A transform of one shape, or a part of one. Several streams may run it at once.
class Pass {
 public:
  virtual ~Pass() = default;
  // A multiple of kAlignment, to which the workspace is aligned.
  virtual int64_t workspace_bytes() const { return 0; }
  virtual void run(void* input, void* output, void* workspace) const = 0;
};

using PassPointer = std::unique_ptr<const Pass>;

// How many of `threads` are worth waking for `items`, which have this many bytes in all.
inline int workers_for(int64_t items, int64_t bytes, int threads) {
  constexpr int64_t kBytesPerWorker = 64 << 10;
  return static_cast<int>(
      std::clamp<int64_t>(std::min(items, bytes / kBytesPerWorker), 1, threads));
}

// Calls `body(item, worker)` for each item.
template <class Body>
void share_items(int64_t items, int workers, const Body& body) {
  constexpr int64_t kBatchesPerWorker = 32;
  if (workers == 1) {
    for (int64_t item = 0; item < items; ++item) body(item, 0);
    return;
  }
  Shares shares(items, workers, ceil_divide(items, workers * kBatchesPerWorker));
  const auto take_items = [&](int seat) {
    for (int64_t begin = 0, end = 0; shares.take(seat, begin, end);) {
      for (int64_t item = begin; item < end; ++item) body(item, seat);
    }
  };
  on_threads(workers, std::cref(take_items));
}

// Calls `body(begin, end)` on pieces of [0, count), which do not depend on the threads.
template <class Body>
void share_pieces(int64_t count, int64_t item_bytes, int threads, const Body& body) {
  constexpr int64_t kPiece = 2048;
  const int64_t pieces = ceil_divide(count, kPiece);
  share_items(pieces, workers_for(pieces, count * item_bytes, threads), [&](int64_t piece, int) {
    body(piece * kPiece, std::min(count, (piece + 1) * kPiece));
  });
}

class PassPair final : public Pass {
 public:
  PassPair(PassPointer first, PassPointer second)
      : first_(std::move(first)), second_(std::move(second)) {}

  int64_t workspace_bytes() const override {
    return std::max(first_->workspace_bytes(), second_->workspace_bytes());
  }

  void run(void* input, void* output, void* workspace) const override {
    first_->run(input, output, workspace);
    second_->run(input, output, workspace);
  }

 private:
  PassPointer first_;
  PassPointer second_;
};

// Adjacent blocks, with the bytes that one has on each side of the transform.
struct Blocks {
  int64_t count;
  int64_t input_bytes;
  int64_t output_bytes;
};

// Runs a pass on each block, on several at once if there are several workers.
class RepeatedPass final : public Pass {
 public:
  RepeatedPass(PassPointer pass, const Blocks& blocks, int workers)
      : pass_(std::move(pass)),
        blocks_(blocks),
        workers_(workers),
        worker_bytes_(pass_->workspace_bytes()) {}

  int64_t workspace_bytes() const override { return workers_ * worker_bytes_; }

  void run(void* input, void* output, void* workspace) const override {
    share_items(blocks_.count, workers_, [&](int64_t block, int worker) {
      pass_->run(static_cast<char*>(input) + block * blocks_.input_bytes,
                 static_cast<char*>(output) + block * blocks_.output_bytes,
                 static_cast<char*>(workspace) + worker * worker_bytes_);
    });
  }

 private:
  PassPointer pass_;
  Blocks blocks_;
  int workers_;
  int64_t worker_bytes_;
};

}  // namespace rill::backend::cpu
