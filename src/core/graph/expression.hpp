// The step that a pending storage stands for. Together they form the graph that fusion walks.
#pragma once

#include <array>

#include "core/graph/array.hpp"

namespace rill::core {

// The kind of step that only passes its input on. The others are program.h's instructions.
inline constexpr int kCopyStep = RILL_INSTRUCTION_LOAD;

struct Input {
  // An aggregate would be cleared whole before it is set.
  explicit Input(const Array& x) : array(x) {}  // NOLINT(modernize-pass-by-value)
  ~Input();

  // Of the step's shape, and never conjugated. A REDUCE's has the reduced axes besides, last.
  Array array;
  Storage* reader = nullptr;
  // Read at places that its layout does not tell, so it must be in memory.
  bool is_indexed = false;
  Link<Input> in_readers;
};

// How much of the graph is pending below a step. An upper bound: shared steps count many times.
struct GraphSize {
  int steps = 0;
  int leaves = 0;
  int scalars = 0;
};

struct Expression final : Recycled<Expression> {
  std::span<Input> inputs() { return slots; }
  std::span<const Input> inputs() const { return slots; }

  int kind = kCopyStep;
  int variant = 0;
  int scan_axis = 0;
  rill_dtype dtype = RILL_DTYPE_DEFAULT;
  Dims shape;
  SmallVector<Input, 3> slots;  // a step with more has them on the heap
  Ref<Stream> stream;
  Link<Storage> in_stream;

  GraphSize graph;
  // A reduction at or below this step would gain nothing from waiting for later steps.
  bool is_urgent = false;
  // A small reduction at or below this step waits to share a kernel with what is done to its
  // result.
  bool holds_small_reduction = false;
  // Has been asked for, so any kernel that computes all of it stores it.
  bool is_wanted = false;
  // A BOUND whose indices have been found to be in range.
  bool is_verified = false;
  // A BOUND that some kernel has checked, or soon will.
  bool was_checked = false;
  // This step or one below it may raise a fault, or reads storage that has one.
  bool may_fault = false;
  // Which of its operation's results an APPLY is.
  uint8_t result = 0;
  // The cost per element of the times that it was computed and not stored.
  float spent = 0;
  // How often one of its elements was computed for the host.
  int element_reads = 0;
  // Scratch for one walk of the graph.
  uint64_t walk = 0;
  int readers_in_walk = 0;
  // Of a BOUND that raises.
  int64_t ticket = 0;
};

// True for a BOUND whose indices may still turn out to be bad.
inline bool may_raise(const Expression& step) { return step.ticket != 0 && !step.is_verified; }

// Keeps storage that is about to go if it stands for a check which no kernel has made.
bool keep_dropped_check(Storage& storage);
std::vector<Ref<Storage>>& dropped_checks();
inline constinit bool has_dropped_checks = false;

// A number that no earlier walk has had.
uint64_t begin_walk();

// Makes an attached step read `equal`, which has storage and the same values as the input.
void replace(Input& input, Array equal);

// Makes `storage` stand for `expression`, in place of any that it had.
void attach(Storage& storage, std::unique_ptr<Expression> expression);

}  // namespace rill::core
