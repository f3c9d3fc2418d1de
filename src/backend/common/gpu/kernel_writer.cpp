#include "common/gpu/kernel_writer.hpp"

#include <algorithm>

#include "common/gpu/dialect.hpp"
#include "common/gpu/parameters.hpp"

namespace rill::backend::gpu {

KernelWriter::KernelWriter(const Traits& traits, const rill_program& program,
                           const ProgramFacts& facts, const Schedule& schedule)
    : traits_(traits), program_(program), facts_(facts), schedule_(schedule), math_(traits) {
  define(
      R"(typedef i$0 Index;
typedef u$0 Count;
#define EACH(i, n) RILL_UNROLL for (int i = 0; i < (n); ++i)
#define QUOTIENT(n, axis) (($1(n, (axis).magic) + (n)) >> (axis).shift)
$2)",
      {schedule.is_wide ? 64 : 32, schedule.is_wide ? "rill_multiply_high64" : "rill_multiply_high",
       Parameters::declaration(program, facts)});
  if (schedule.is_spilled) define("#define p (*spilled)");
  declare("rill_await_turn();");
  declare("const u32 item = rill_item();");
}

void KernelWriter::add(std::string_view pattern, std::initializer_list<Text> arguments) {
  body_ += fill(pattern, arguments) + '\n';
}

void KernelWriter::define(std::string_view pattern, std::initializer_list<Text> arguments) {
  const std::string text = fill(pattern, arguments) + '\n';
  if (seen_.insert(text).second) definitions_ += text;
}

void KernelWriter::declare(std::string_view pattern, std::initializer_list<Text> arguments) {
  const std::string text = fill(pattern, arguments) + '\n';
  if (seen_.insert(text).second) declarations_ += text;
}

std::string KernelWriter::zero(rill_dtype dtype) {
  const std::string type = math_.type(dtype);
  declare("const $0 zero_$0 = {0};", {type});
  return "zero_" + type;
}

// Each borrower has a barrier of its own, which frees the pool that the one before it used.
std::string KernelWriter::borrow_shared(const std::string& type, int bytes) {
  constexpr int kMostSecondPoolBytes = 8192;
  const int pool = busy_pools_[0] && !busy_pools_[1] && bytes <= kMostSecondPoolBytes ? 1 : 0;
  if (busy_pools_[pool]) add("rill_barrier();");
  busy_pools_.reset().set(pool);
  pool_bytes_[pool] = std::max(pool_bytes_[pool], bytes);
  return fill("((RILL_LOCAL $0*)pool$1)", {type, pool});
}

std::string KernelWriter::signature() {
  std::string list;
  for (int index = 0; index < program_.operand_count; ++index) {
    const rill_operand& operand = program_.operands[index];
    if (operand.buffer == nullptr) continue;
    const bool is_written = (operand.flags & RILL_OPERAND_WRITTEN) != 0;
    // A load through a restricted pointer may be put off until after a barrier, or made before
    // the kernel's turn.
    const bool keeps_order = schedule_.form == Form::kTiledMap || kernels_start_early(traits_) ||
                             (is_written && (operand.flags & RILL_OPERAND_READ) != 0);
    const std::string pointer =
        fill("RILL_GLOBAL $0$1*", {is_written ? "" : "const ", math_.type(operand.dtype)});
    list += fill("$0 $1memory$2, ", {pointer, keeps_order ? "" : "RILL_RESTRICT ", index});
    declare(places_hold_offset(traits_, operand) ? "$0 const start$1 = memory$1 + p.offsets[$1];"
                                                 : "$0 const start$1 = memory$1;",
            {pointer, index});
  }
  if (schedule_.split == Split::kLastWaits) {
    list += "volatile RILL_GLOBAL u64* scratch, ";
  } else if (schedule_.split != Split::kNone) {
    list += "RILL_GLOBAL u32* scratch, ";
  }
  if (schedule_.split == Split::kLastArriver) list += "RILL_GLOBAL u32* counters, ";
  list += schedule_.is_spilled ? "RILL_GLOBAL const Parameters* spilled" : "const Parameters p";
  return fill(schedule_.least_groups > 0 ? "RILL_KERNEL_WITH($0, $2)($1)" : "RILL_KERNEL($0)($1)",
              {schedule_.group_size, list, schedule_.least_groups});
}

std::string KernelWriter::finish() {
  const std::string head = signature();
  for (const int pool : {0, 1}) {
    if (pool_bytes_[pool] > 0)
      declare("RILL_SHARED b128 pool$0[$1];", {pool, (pool_bytes_[pool] + 15) / 16});
  }
  return math_.definitions() + dialect_source(traits_) + definitions_ + head + " {\n" +
         declarations_ + body_ + "}\n";
}

}  // namespace rill::backend::gpu
