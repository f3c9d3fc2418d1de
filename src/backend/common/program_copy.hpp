#pragma once

#include <rill/plugin.h>

#include <algorithm>
#include <cstring>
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

  // Whether the other differs at most in its buffers, offsets and scalars.
  bool is_like(const rill_program& other) const {
    const auto are_alike = [&](const rill_operand& own, const rill_operand& theirs) {
      return own.dtype == theirs.dtype && own.flags == theirs.flags &&
             are_equal(own.strides, theirs.strides);
    };
    return other.instruction_count == program_.instruction_count && other.rank == program_.rank &&
           other.inner_rank == program_.inner_rank &&
           other.operand_count == program_.operand_count &&
           other.scalar_count == program_.scalar_count && are_equal(other.shape, program_.shape) &&
           std::memcmp(other.instructions, instructions_.data(),
                       instructions_.size() * sizeof(rill_instruction)) == 0 &&
           std::equal(operands_.begin(), operands_.end(), other.operands, are_alike);
  }

  // Takes those three from a program that is like this one.
  void take_arguments(const rill_program& other) {
    std::copy_n(other.scalars, scalars_.size(), scalars_.begin());
    for (size_t index = 0; index < operands_.size(); ++index) {
      operands_[index].buffer = other.operands[index].buffer;
      operands_[index].offset = other.operands[index].offset;
    }
  }

 private:
  bool are_equal(const int64_t* list, const int64_t* other) const {
    if (list == nullptr || other == nullptr) return list == other;
    return std::equal(list, list + program_.rank, other);
  }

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
