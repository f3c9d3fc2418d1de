#include "cpu/program/staging.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "common/dtype.hpp"
#include "cpu/memory.hpp"
#include "cpu/program/kernels/copy.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kSmallestProgram = 4096;
constexpr int64_t kTileRun = 512;  // elements along the tiles
constexpr int64_t kCrossingRunBytes = 512;
constexpr int64_t kSmallestBlock = 16384;
constexpr int64_t kCacheLine = 64;

bool only_loaded_and_stored(const rill_program& program, int operand) {
  bool used = false;
  for (const rill_instruction& instruction : instructions_of(program)) {
    if (instruction.kind == RILL_INSTRUCTION_SCALAR || instruction.operand != operand) continue;
    used = instruction.kind == RILL_INSTRUCTION_LOAD || instruction.kind == RILL_INSTRUCTION_STORE;
    if (!used) return false;
  }
  return used;
}

// Whether tiles would use only a part of each of the operand's cache lines.
bool crosses(const rill_program& program, const Tiling& tiling, int index) {
  const rill_operand& operand = program.operands[index];
  const int fastest = fastest_axis(program, operand);
  if (fastest < 0 || operand.strides[program.rank - 1] == 0) return false;
  if (tiling.extent[fastest] >= std::min<int64_t>(program.shape[fastest], 16)) return false;
  return std::abs(operand.strides[fastest]) * dtype_bytes(operand.dtype) < kCacheLine &&
         only_loaded_and_stored(program, index);
}

// Lengthens a block along `order` until that many axes hold `run` elements together.
void lengthen(const rill_program& program, const Axes& order, int64_t run, Extents& block) {
  for (const int axis : order) {
    const int64_t length = program.shape[axis];
    block[axis] = std::max(block[axis], length <= run + run / 2 ? length : run);
    if (block[axis] < length || length >= run) return;
    run = ceil_divide(run, length);
  }
}

Axes axes_by_rising_stride(const rill_program& program, const rill_operand& operand) {
  std::array<int, RILL_MAX_RANK> order;
  const std::span axes(order.data(), program.rank);
  std::iota(axes.begin(), axes.end(), 0);
  std::ranges::sort(axes, {}, [&](int axis) { return std::abs(operand.strides[axis]); });
  Axes result;
  for (const int axis : axes) {
    if (operand.strides[axis] != 0) result.add(axis);
  }
  return result;
}

}  // namespace

bool Staging::helps(const rill_program& program, const Tiling& tiling) {
  if (tiling.form != Form::kMap || program.rank < 2) return false;
  const int64_t points =
      std::accumulate(program.shape, program.shape + program.rank, int64_t{1}, std::multiplies());
  for (int operand = 0; points >= kSmallestProgram && operand < program.operand_count; ++operand) {
    if (crosses(program, tiling, operand)) return true;
  }
  return false;
}

Staging::Staging(const rill_program& program, const Tiling& tiling)
    : program_(program), staged_program_(program) {
  std::copy_n(program.operands, program.operand_count, staged_operands_.begin());
  staged_program_.operands = staged_operands_.data();
  for (int operand = 0; operand < program.operand_count; ++operand) {
    if (!crosses(program, tiling, operand)) continue;
    if (buffers_.empty()) choose_block(program.operands[operand]);
    if (buffers_.empty() || block_[fastest_axis(program, program.operands[operand])] > 1) {
      add_buffer(operand);
    }
  }
  for (const Buffer& buffer : buffers_) {
    staged_operands_[buffer.operand].strides = buffer.strides.data();
    // It will be read again, so stores to it must stay in the cache.
    staged_operands_[buffer.operand].flags |= RILL_OPERAND_READ;
  }
}

void Staging::choose_block(const rill_operand& crossing) {
  Axes tile_order;
  for (int axis = program_.rank - 1; axis >= 0; --axis) tile_order.add(axis);
  block_.fill(1);
  const int64_t run = kCrossingRunBytes / std::max(dtype_bytes(crossing.dtype), 4);
  lengthen(program_, axes_by_rising_stride(program_, crossing), run, block_);
  const int64_t lines = tile_order.volume(block_);
  lengthen(program_, tile_order, std::max(kTileRun, round_up(kSmallestBlock / lines, 64)), block_);
}

void Staging::add_buffer(int operand) {
  const rill_operand& source = program_.operands[operand];
  const int bytes = dtype_bytes(source.dtype);
  const int fastest = fastest_axis(program_, source);
  Buffer buffer{.operand = operand};
  int64_t size = 1;
  for (int axis = program_.rank - 1; axis >= 0; --axis) {
    // An odd number of cache lines keeps the lines of a transposition out of each other's sets.
    if (axis == fastest && size * bytes >= 4 * kCacheLine) {
      size = (ceil_divide(size * bytes, kCacheLine) | 1) * kCacheLine / bytes;
    }
    buffer.strides[axis] = size;
    size *= block_[axis];
  }
  buffer.bytes = size * bytes;
  buffers_.push_back(buffer);
}

void Staging::reserve_buffers(Plan& plan) {
  for (Buffer& buffer : buffers_) buffer.offset = plan.reserve(buffer.bytes);
}

void Staging::enter(const Box& block, Frame& frame) const {
  for (const Buffer& buffer : buffers_) {
    rill_operand& view = frame.operand(buffer.operand);
    view.buffer = frame.scratch(buffer.offset);
    view.offset -= place_at(view, block.origin, program_.rank);
    if ((program_.operands[buffer.operand].flags & RILL_OPERAND_READ) != 0) {
      copy(buffer, block, frame, true);
    }
  }
}

void Staging::leave(const Box& block, Frame& frame) const {
  for (const Buffer& buffer : buffers_) {
    if ((program_.operands[buffer.operand].flags & RILL_OPERAND_WRITTEN) != 0) {
      copy(buffer, block, frame, false);
    }
  }
}

void Staging::copy(const Buffer& buffer, const Box& block, Frame& frame, bool inward) const {
  const rill_operand& operand = program_.operands[buffer.operand];
  const int bytes = dtype_bytes(operand.dtype);
  CopyShape shape;
  for (int axis = 0; axis < program_.rank; ++axis) {
    if (block.extent[axis] == 1) continue;
    CopyAxis& added = shape.axes[shape.rank++];
    added = {block.extent[axis], buffer.strides[axis], operand.strides[axis]};
    if (!inward) std::swap(added.to, added.from);
  }
  std::byte* staged = frame.scratch(buffer.offset);
  std::byte* memory = static_cast<std::byte*>(operand.buffer) +
                      place_at(operand, block.origin, program_.rank) * bytes;
  copy_box(inward ? staged : memory, inward ? memory : staged, shape, bytes);
}

}  // namespace rill::backend::cpu
