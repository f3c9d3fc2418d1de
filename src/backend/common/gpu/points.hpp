// Source for the points that one item works on at once: where they lie, and their memory accesses.
#pragma once

#include <bitset>
#include <span>
#include <string>

#include "common/gpu/kernel_writer.hpp"

namespace rill::backend::gpu {

// A pack's number among some axes, as `first + offset`. Only the offset may depend on k, and all
// items share it. With `first` empty, the axes are left out.
struct PackNumber {
  std::string first;
  std::string offset = "0";
};

// Packs of points. In the source, k counts packs and s counts points, and the array vN holds the
// value of instruction N at each. A point outside the shape is dead: it computes, but touches
// nothing.
class Points {
 public:
  // The prefix keeps the arrays of two sets apart.
  Points(KernelWriter& writer, std::string prefix, int packs, int width, OperandSet operands);

  int count() const { return packs_ * width_; }

  // Finds pack k from its number among the outer and among the inner axes.
  void locate(const PackNumber& outer, const PackNumber& inner);
  // Kills every point unless the condition holds.
  void keep_if(const std::string& condition);

  // Expressions for point s. See places_hold_offset() for what a place counts from.
  std::string is_live() const;
  std::string place(int operand) const;
  std::string pack_place(int operand, const std::string& pack) const {
    return fill("$0at$1[$2]", {prefix_, operand, pack});
  }

  // Declares the arrays of these LOADs and fills them, with every access issued before any is used.
  void load(std::span<const int> instructions);
  // `value` is an expression for point s.
  void store(int operand, const std::string& value);

 private:
  void add_coordinates(int first_axis, int end_axis, const char* side, const PackNumber& number);
  void add_ragged_ends();
  std::string place_sum(int operand, int end_axis) const;
  bool is_vector(int operand) const;
  std::string pack_type(int operand);
  // Expressions for pack k: all of its points are live, or only some.
  std::string is_full() const;
  std::string is_cut() const;
  void load_elements(int instruction);
  void load_cut_packs(std::span<const int> instructions);

  KernelWriter& writer_;
  const Schedule& schedule_;
  std::string prefix_;
  int packs_;
  int width_;
  bool is_ragged_;
  OperandSet operands_;
  std::bitset<RILL_MAX_RANK> has_offset_;  // the axes whose coordinate is cN + dN, not cN alone
};

}  // namespace rill::backend::gpu
