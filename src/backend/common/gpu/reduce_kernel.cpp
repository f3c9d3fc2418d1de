// Reductions and row programs. Both make one pass over the row for each depth of REDUCE, and one
// more if points need the last results. A resident row is read once; another is read in each pass.
#include <algorithm>
#include <optional>
#include <vector>

#include "common/gpu/combiner.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/evaluator.hpp"
#include "common/gpu/team.hpp"

namespace rill::backend::gpu {
namespace {

class ReduceKernel {
 public:
  explicit ReduceKernel(KernelWriter& writer)
      : writer_(writer),
        schedule_(writer.schedule()),
        team_(writer),
        evaluator_(writer, team_.row_of_point()) {
    for (int index = 0; index < writer.program().instruction_count; ++index) {
      int depth = 0;
      for (const int argument : writer.instruction(index).arguments) {
        if (argument >= 0) depth = std::max(depth, depths_[argument]);
      }
      if (is_reduce(index) || evaluator_.level(index) == Level::kPoint)
        last_pass_ = std::max(last_pass_, depth);
      depths_.push_back(depth + (is_reduce(index) ? 1 : 0));
    }
    put_off_epilogue();
  }

  void write() {
    if (schedule_.is_resident) {
      writer_.add("const Count first = 0;");
      resident_points_.emplace(locate_points());
    }
    for (int pass = 0; pass <= last_pass_; ++pass) {
      evaluate_rows(pass);
      write_pass(pass);
    }
    evaluate_rows(last_pass_ + 1);
    team_.keep_rows_for_storing();
    evaluator_.evaluate(team_.rows(), evaluator_.select(Level::kRow, [&](int index) {
      return is_write(writer_.instruction(index));
    }));
  }

 private:
  bool is_reduce(int index) const {
    return writer_.instruction(index).kind == RILL_INSTRUCTION_REDUCE;
  }

  // Per-row values that no pass needs come last, so only the group that stores them reads memory.
  void put_off_epilogue() {
    Selection feeds_pass;
    for (int index = static_cast<int>(depths_.size()) - 1; index >= 0; --index) {
      const rill_instruction& instruction = writer_.instruction(index);
      const bool is_overwritten = instruction.kind == RILL_INSTRUCTION_LOAD &&
                                  contains(writer_.facts().stored, instruction.operand);
      if (evaluator_.level(index) == Level::kRow && !is_reduce(index) && !feeds_pass[index] &&
          !is_overwritten) {
        depths_[index] = last_pass_ + 1;
        continue;
      }
      for (const int argument : instruction.arguments) {
        if (argument >= 0) feeds_pass[argument] = true;
      }
    }
  }

  Points locate_points() { return team_.locate_points("first + lane", schedule_.lanes); }

  void evaluate_rows(int depth) {
    evaluator_.evaluate(team_.rows(), evaluator_.select(Level::kRow, [&](int index) {
      return depths_[index] == depth && !is_reduce(index) && !is_write(writer_.instruction(index));
    }));
  }

  // Writes wait for the last pass, as earlier ones may read what they replace.
  Selection needed_in(int pass, const std::vector<int>& reduces) const {
    return evaluator_.with_arguments(evaluator_.select(Level::kPoint, [&](int index) {
      const rill_instruction& instruction = writer_.instruction(index);
      if (is_write(instruction)) return pass == last_pass_;
      if (instruction.kind == RILL_INSTRUCTION_BOUND && depths_[index] == pass) return true;
      return std::ranges::any_of(
          reduces, [&](int reduce) { return writer_.instruction(reduce).arguments[0] == index; });
    }));
  }

  void write_pass(int pass) {
    std::vector<int> reduces;
    for (int index = 0; index < static_cast<int>(depths_.size()); ++index) {
      if (!is_reduce(index) || depths_[index] != pass + 1) continue;
      reduces.push_back(index);
      define_combiner(writer_, index, !schedule_.is_resident);
      team_.declare_totals(index);
    }
    const Selection needed = needed_in(pass, reduces);
    if (resident_points_) {
      visit(*resident_points_, needed & ~held_, reduces);
      held_ |= needed;
    } else {
      const bool is_split = schedule_.split != Split::kNone;
      writer_.add(
          "RILL_NO_UNROLL for (Count first = (Count)split * $0; first < $1; first += $2 * $0) {",
          {schedule_.lanes * schedule_.packs,
           schedule_.split == Split::kTwoLaunches ? "(p.phase == 0 ? p.inner_count : 0)"
                                                  : "p.inner_count",
           is_split ? "p.splits" : "1"});
      Points points = locate_points();
      visit(points, needed, reduces);
      writer_.add("}");
    }
    if (pass == last_pass_) writer_.add("rill_admit_next();");
    for (const int index : reduces) team_.join_lanes(index);
    if (schedule_.split != Split::kNone) join_splits(reduces);
    for (const int index : reduces) write_result(index);
  }

  void visit(Points& points, const Selection& selection, const std::vector<int>& reduces) {
    evaluator_.evaluate(points, selection);
    for (const int index : reduces) {
      const rill_instruction& instruction = writer_.instruction(index);
      std::string arguments = evaluator_.value(instruction.arguments[0], Level::kPoint);
      if (finds_place(instruction)) arguments += ", " + points.place(instruction.operand);
      writer_.add(R"(EACH(r, $0) {
  $1 runs[$2];
  EACH(i, $2) { const int s = $3; runs[i] = $4 ? $1_of($5) : $1_empty(); }
$6  total$7[r] = $8_join(total$7[r], $1_widen(runs[0]));
})",
                  {team_.rows().count(), run_type(index), team_.points_per_row(),
                   team_.point_of_row("i"), points.is_live(), arguments,
                   join_pairwise(run_type(index), "runs[$0]", team_.points_per_row()), index,
                   total_type(index)});
    }
  }

  // One group of each tile goes on with the totals of all, in an order that timing cannot change.
  void join_splits(const std::vector<int>& reduces) {
    const bool is_one_launch = schedule_.split != Split::kTwoLaunches;
    int word = 0;
    for (const int index : reduces) {
      team_.publish_totals(index, word, is_one_launch ? "true" : "p.phase == 0");
      word += total_bytes(writer_.instruction(index)) / 4;
    }
    if (schedule_.split == Split::kLastWaits) {
      // It waits only for groups with lower numbers, which NVIDIA's devices start first.
      writer_.add("const bool finishes = split == (u32)p.splits - 1;");
    } else if (is_one_launch) {
      writer_.declare("RILL_SHARED u32 arrival;");
      writer_.add(R"(if (lane == 0) rill_fence();
rill_global_barrier();
if (item == 0) {
  const u32 earlier = rill_atomic_add(counters + tile, 1u);
  if (earlier == (u32)p.splits - 1) {
    rill_atomic_exchange(counters + tile, 0u);
    rill_fence();
  }
  arrival = earlier;
}
rill_global_barrier();
const bool finishes = arrival == (u32)p.splits - 1;)");
    } else {
      writer_.add("const bool finishes = p.phase == 1 && split == 0;");
    }
    // Some OpenCL compilers mishandle a barrier that not every group reaches.
    if (writer_.traits().is_nvidia) writer_.add("if (!finishes) return;");
    team_.rows().keep_if("finishes");
    word = 0;
    for (const int index : reduces) {
      team_.collect_totals(index, word, "finishes ? (u32)p.splits : 0");
      word += total_bytes(writer_.instruction(index)) / 4;
    }
  }

  void write_result(int index) {
    const rill_instruction& instruction = writer_.instruction(index);
    const std::string run = fill("$0_narrow(total$1[r])", {total_type(index), index});
    writer_.add(
        "$0 v$1[$2];\nEACH(r, $2) v$1[r] = $3;",
        {writer_.math().type(instruction.dtype), index, team_.rows().count(),
         finds_place(instruction) ? fill("p.offsets[$0] + $1.place", {instruction.operand, run})
                                  : run + ".value"});
  }

  KernelWriter& writer_;
  const Schedule& schedule_;
  Team team_;
  Evaluator evaluator_;
  std::vector<int> depths_;  // how many passes come before each instruction's value is known
  int last_pass_ = 0;
  std::optional<Points> resident_points_;
  Selection held_;
};

}  // namespace

void write_reduce(KernelWriter& writer) { ReduceKernel(writer).write(); }

}  // namespace rill::backend::gpu
