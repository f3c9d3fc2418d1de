#pragma once

#include <vector>

#include "cpu/program/frame.hpp"
#include "cpu/program/tiling.hpp"

namespace rill::backend::cpu {

// Cache blocking for a map whose operands disagree on the fastest axis. The shape is cut into
// blocks that are long along both axes. For each block, the operands that run against the tiles
// are transposed into buffers in the L2 cache, and the tiles read or write those instead.
class Staging {
 public:
  // `tiling` is what the program would get without blocks.
  static bool helps(const rill_program& program, const Tiling& tiling);

  Staging(const rill_program& program, const Tiling& tiling);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;

  const Extents& block() const { return block_; }
  // The program as the tiles see it, with the buffers' strides.
  const rill_program& staged_program() const { return staged_program_; }

  void reserve_buffers(Plan& plan);
  void enter(const Box& block, Frame& frame) const;
  void leave(const Box& block, Frame& frame) const;

 private:
  struct Buffer {
    int operand;
    int64_t bytes;
    int32_t offset;  // in the frame's scratch
    Extents strides;
  };

  void choose_block(const rill_operand& crossing);
  void add_buffer(int operand);
  void copy(const Buffer& buffer, const Box& block, Frame& frame, bool inward) const;

  const rill_program& program_;
  rill_program staged_program_;
  std::array<rill_operand, RILL_MAX_OPERANDS> staged_operands_;
  Extents block_;
  std::vector<Buffer> buffers_;
};

}  // namespace rill::backend::cpu
