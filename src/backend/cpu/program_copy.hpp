#pragma once

#include <rill/program.h>

#include <vector>

namespace rill::backend::cpu {

// A program that owns all it points to but the buffers, so that it can wait in a queue.
class ProgramCopy {
 public:
  explicit ProgramCopy(const rill_program& source)
      : instructions_(source.instructions, source.instructions + source.instruction_count),
        operands_(source.operands, source.operands + source.operand_count),
        scalars_(source.scalars, source.scalars + source.scalar_count),
        program_(source) {
    axes_.reserve((operands_.size() + 1) * source.rank);
    program_.shape = keep_axes(source.shape);
    for (rill_operand& operand : operands_) operand.strides = keep_axes(operand.strides);
    program_.instructions = instructions_.data();
    program_.operands = operands_.data();
    program_.scalars = scalars_.data();
  }
  ProgramCopy(const ProgramCopy&) = delete;
  ProgramCopy& operator=(const ProgramCopy&) = delete;

  const rill_program& program() const { return program_; }

 private:
  const int64_t* keep_axes(const int64_t* values) {
    const int64_t* kept = axes_.data() + axes_.size();
    axes_.insert(axes_.end(), values, values + program_.rank);
    return kept;
  }

  std::vector<rill_instruction> instructions_;
  std::vector<rill_operand> operands_;
  std::vector<rill_scalar_bits> scalars_;
  std::vector<int64_t> axes_;
  rill_program program_;
};

}  // namespace rill::backend::cpu
