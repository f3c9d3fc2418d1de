#pragma once

#include <rill/plugin.h>

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <vector>

namespace rill::backend {

static_assert(std::has_unique_object_representations_v<rill_instruction>, "compared as bytes");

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

  const rill_program& get() const { return program_; }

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

// The same for a primitive of any kind.
class PrimitiveCopy {
 public:
  explicit PrimitiveCopy(const rill_primitive& source)
      : operands_(source.operands, source.operands + source.operand_count),
        scalars_(source.scalars, source.scalars + source.scalar_count),
        attributes_(static_cast<const char*>(source.attributes),
                    static_cast<const char*>(source.attributes) + source.attribute_bytes),
        axes_(operands_.size() + 1, source.rank),
        primitive_(source) {
    primitive_.shape = axes_.keep(source.shape);
    for (rill_operand& operand : operands_) operand.strides = axes_.keep(operand.strides);
    primitive_.operands = operands_.data();
    primitive_.scalars = scalars_.data();
    primitive_.attributes = attributes_.data();
  }
  PrimitiveCopy(const PrimitiveCopy&) = delete;
  PrimitiveCopy& operator=(const PrimitiveCopy&) = delete;

  const rill_primitive& get() const { return primitive_; }

 private:
  std::vector<rill_operand> operands_;
  std::vector<rill_scalar_bits> scalars_;
  std::vector<char> attributes_;
  AxisLists axes_;
  rill_primitive primitive_;
};

}  // namespace rill::backend
