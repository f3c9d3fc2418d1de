// The source of one generated kernel, while it is being written.
#pragma once

#include <array>
#include <bitset>
#include <set>
#include <string>

#include "common/gpu/plan.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"

namespace rill::backend::gpu {

// The body may use: the parameters `p`; `item`; `memoryN`, to which operand N's places
// are added, and `startN`, its first element;
// `scratch` and `counters`, if the schedule splits rows; the signed Index and the unsigned Count;
// and EACH(i, n), an unrolled loop.
class KernelWriter {
 public:
  KernelWriter(const Traits& traits, const rill_program& program, const ProgramFacts& facts,
               const Schedule& schedule);

  const Traits& traits() const { return traits_; }
  const rill_program& program() const { return program_; }
  const rill_instruction& instruction(int index) const { return program_.instructions[index]; }
  const ProgramFacts& facts() const { return facts_; }
  const Schedule& schedule() const { return schedule_; }
  math::DeviceMath& math() { return math_; }

  // Adds lines to the kernel's body.
  void add(std::string_view pattern, std::initializer_list<Text> arguments = {});
  // Adds lines before the kernel, unless the same ones are there.
  void define(std::string_view pattern, std::initializer_list<Text> arguments = {});
  // Adds a line to the start of the body, likewise.
  void declare(std::string_view pattern, std::initializer_list<Text> arguments = {});

  std::string zero(rill_dtype dtype);
  // A pointer to shared memory for `bytes`, after any barrier that its last use calls for.
  std::string borrow_shared(const std::string& type, int bytes);
  // In a loop, even the first borrower follows another.
  void mark_shared_busy() { busy_pools_.set(); }

  std::string finish();

 private:
  std::string signature();

  const Traits& traits_;
  const rill_program& program_;
  const ProgramFacts& facts_;
  const Schedule& schedule_;
  math::DeviceMath math_;
  std::set<std::string> seen_;
  std::string definitions_;
  std::string declarations_;
  std::string body_;
  std::array<int, 2> pool_bytes_{};
  std::bitset<2> busy_pools_;
};

// Each writes the body for one Form.
void write_map(KernelWriter& writer);
void write_tiled_map(KernelWriter& writer);
void write_reduce(KernelWriter& writer);
void write_scan(KernelWriter& writer);

}  // namespace rill::backend::gpu
