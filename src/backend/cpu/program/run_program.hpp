#pragma once

#include <rill/program.h>

#include <array>
#include <cstdint>
#include <memory>

namespace rill::backend::cpu {

// Runs one program at a time. It keeps the plans of the last few, since making one takes as long
// as running it on a few thousand points.
class Interpreter {
 public:
  Interpreter();
  ~Interpreter();
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;

  // Returns when the program has run.
  void run(const rill_program& program);

 private:
  class Prepared;

  std::array<std::unique_ptr<Prepared>, 16> recent_;
  size_t oldest_ = 0;
};

// The longest row that a program of the row form may have.
int64_t max_fused_row();

}  // namespace rill::backend::cpu
