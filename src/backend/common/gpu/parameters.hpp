// The block of sizes, strides and scalars that a generated kernel takes, as bytes and as source.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "common/gpu/plan.hpp"

namespace rill::backend::gpu {

class Parameters {
 public:
  Parameters(const rill_program& program, const ProgramFacts& facts, const Plan& plan);
  Parameters(const Parameters&) = delete;
  Parameters& operator=(const Parameters&) = delete;

  // For the second launch of Split::kTwoLaunches.
  void begin_second_phase();
  std::span<const std::byte> bytes() const { return {bytes_.data(), size_}; }

  // Declares the struct `Parameters`, given the types Index and Count.
  static std::string declaration(const rill_program& program, const ProgramFacts& facts);

 private:
  void add_word(uint64_t value);
  void add_index(uint64_t value);
  void add_divisor(uint64_t divisor);

  static constexpr size_t kMostWords =
      1 + 2 * RILL_MAX_SCALARS + RILL_MAX_OPERANDS + 8 + RILL_MAX_RANK * (3 + RILL_MAX_OPERANDS);

  bool is_wide_;
  size_t size_ = 0;
  alignas(8) std::array<std::byte, 8 * kMostWords> bytes_;  // only the first size_ are set
};

}  // namespace rill::backend::gpu
