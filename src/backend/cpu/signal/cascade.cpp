#include "cpu/signal/cascade.hpp"

#include <bit>

namespace rill::backend::cpu {

Transition::Transition(const Cascade& cascade, const RecurrenceWork& work, int64_t steps)
    : size_(work.state_size()),
      section_size_(size_ / work.sections),
      most_growth_(std::ldexp(1.0, work.most_growth_bits())) {
  Matrix one_step(size_ * size_);
  for (int64_t column = 0; column < size_; ++column) {
    std::array<DoublePair, RILL_RECURRENCE_MOST_CARRIED> states{};
    states[column] = {1};
    if (work.parts == 1) {
      std::array<DoublePair, 1> silence{};
      cascade.step<1>(states.data(), silence);
    } else {
      std::array<DoublePair, 2> silence{};
      cascade.step<2>(states.data(), silence);
    }
    for (int64_t row = 0; row < size_; ++row) one_step[row * size_ + column] = states[row];
  }
  matrix_ = one_step;
  for (uint64_t bit = std::bit_floor<uint64_t>(steps) / 2; bit > 0 && is_accurate_; bit /= 2) {
    matrix_ = product(matrix_, matrix_);
    if ((steps & bit) != 0) matrix_ = product(matrix_, one_step);
  }
}

// No section feeds an earlier one, so the blocks above the diagonal are zero.
Transition::Matrix Transition::product(const Matrix& a, const Matrix& b) {
  Matrix result(a.size());
  for (int64_t row = 0; row < size_; ++row) {
    const int64_t own = row - row % section_size_;
    for (int64_t column = 0; column < own + section_size_; ++column) {
      DoublePair& sum = result[row * size_ + column];
      for (int64_t k = column - column % section_size_; k < own + section_size_; ++k) {
        sum = sum + a[row * size_ + k] * b[k * size_ + column];
      }
      is_accurate_ &= column < own || std::abs(sum.high) <= most_growth_;
    }
  }
  return result;
}

void Transition::advance(DoublePair* states, const double* added) const {
  std::array<DoublePair, RILL_RECURRENCE_MOST_CARRIED> next;
  for (int64_t row = 0; row < size_; ++row) next[row] = {added[row]};
  for (int64_t column = 0; column < size_; ++column) {
    for (int64_t row = column - column % section_size_; row < size_; ++row) {
      next[row] = next[row] + matrix_[row * size_ + column] * states[column];
    }
  }
  std::copy_n(next.begin(), size_, states);
}

}  // namespace rill::backend::cpu
