#include "core/runtime/trace/program_text.hpp"

#include <span>

#include "core/base/operation.hpp"

namespace rill::core {
namespace {

// Empty for what only moves values in and out.
std::string instruction_name(const rill_instruction& instruction) {
  static constexpr std::array kCombiners = {"", "sum", "prod", "min", "max", "argmin", "argmax"};
  switch (instruction.kind) {
    case RILL_INSTRUCTION_INDEX: return "position";
    case RILL_INSTRUCTION_APPLY: return kOperations.at(instruction.variant).name;
    case RILL_INSTRUCTION_CAST: return "astype";
    case RILL_INSTRUCTION_BITCAST: return "bitcast";
    case RILL_INSTRUCTION_BOUND: return "bound_index";
    case RILL_INSTRUCTION_GATHER: return "gather";
    case RILL_INSTRUCTION_SEARCH: return "searchsorted";
    case RILL_INSTRUCTION_SCATTER: return "scatter";
    case RILL_INSTRUCTION_REDUCE:
    case RILL_INSTRUCTION_SCAN: {
      const std::string combiner =
          instruction.variant < kCombiners.size() ? kCombiners.at(instruction.variant) : "reduce";
      return instruction.kind == RILL_INSTRUCTION_SCAN ? "cumulative_" + combiner : combiner;
    }
    default: return {};
  }
}

}  // namespace

std::string operations_of(const rill_program& program) {
  std::string text;
  for (const auto& instruction : std::span(program.instructions, program.instruction_count)) {
    const std::string name = instruction_name(instruction);
    if (!name.empty()) text += (text.empty() ? "" : " ") + name;
  }
  if (!text.empty()) return text;
  return program.instructions[0].kind == RILL_INSTRUCTION_LOAD ? "copy" : "fill";
}

}  // namespace rill::core
