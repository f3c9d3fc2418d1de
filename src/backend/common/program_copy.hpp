#pragma once

#include <rill/plugin.h>

#include <vector>

namespace rill::backend {

// Room for so many shapes or lists of strides.
class AxisLists {
 public:
  AxisLists(size_t count, int rank) : rank_(rank) { values_.reserve(count * rank); }

  const int64_t* keep(const int64_t* list) {
    if (list == nullptr) return nullptr;
    const int64_t* kept = values_.data() + values_.size();
    values_.insert(values_.end(), list, list + rank_);
    return kept;
  }

 private:
  int rank_;
  std::vector<int64_t> values_;
};

// A program that owns all it points to but the buffers, so that it can wait in a queue.
class ProgramCopy {
 public:
  explicit ProgramCopy(const rill_program& source)
      : instructions_(source.instructions, source.instructions + source.instruction_count),
        operands_(source.operands, source.operands + source.operand_count),
        scalars_(source.scalars, source.scalars + source.scalar_count),
        axes_(operands_.size() + 1, source.rank),
        program_(source) {
    program_.shape = axes_.keep(source.shape);
    for (rill_operand& operand : operands_) operand.strides = axes_.keep(operand.strides);
    program_.instructions = instructions_.data();
    program_.operands = operands_.data();
    program_.scalars = scalars_.data();
  }
  ProgramCopy(const ProgramCopy&) = delete;
  ProgramCopy& operator=(const ProgramCopy&) = delete;

  const rill_program& program() const { return program_; }

 private:
  std::vector<rill_instruction> instructions_;
  std::vector<rill_operand> operands_;
  std::vector<rill_scalar_bits> scalars_;
  AxisLists axes_;
  rill_program program_;
};

// The same for choose.
class ChooseCopy {
 public:
  explicit ChooseCopy(const rill_plugin_choose& source)
      : choices_(source.choices, source.choices + (source.is_stacked != 0 ? 1 : source.count)),
        axes_(choices_.size() + 2, source.rank),
        choose_(source) {
    choose_.shape = axes_.keep(source.shape);
    choose_.index.strides = axes_.keep(source.index.strides);
    for (rill_plugin_choice& choice : choices_) choice.strides = axes_.keep(choice.strides);
    choose_.choices = choices_.data();
  }
  ChooseCopy(const ChooseCopy&) = delete;
  ChooseCopy& operator=(const ChooseCopy&) = delete;

  const rill_plugin_choose& choose() const { return choose_; }

 private:
  std::vector<rill_plugin_choice> choices_;
  AxisLists axes_;
  rill_plugin_choose choose_;
};

}  // namespace rill::backend
