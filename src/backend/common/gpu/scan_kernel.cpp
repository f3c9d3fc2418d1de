// A team scans its rows a step at a time. Within a step it scans each item's runs of adjacent
// points, then across the near lanes (those of a warp), then across the far ones.
#include "common/gpu/combiner.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/evaluator.hpp"
#include "common/gpu/look_back.hpp"
#include "common/gpu/sectors.hpp"
#include "common/gpu/team.hpp"

namespace rill::backend::gpu {
namespace {

class ScanKernel {
 public:
  explicit ScanKernel(KernelWriter& writer)
      : writer_(writer),
        schedule_(writer.schedule()),
        team_(writer),
        evaluator_(writer, team_.row_of_point()),
        index_(writer.facts().scan),
        run_(run_type(index_)),
        rows_(team_.rows().count()),
        near_(team_.near_lanes()),
        is_striped_(has_warps(writer.traits()) && !schedule_.is_column && near_ > 1),
        runs_(is_striped_ ? schedule_.packs : 1),
        run_length_(team_.points_per_row() / runs_) {}

  void write() {
    const auto writes = [&](int index) { return is_write(writer_.instruction(index)); };
    const Selection row_stores = evaluator_.select(Level::kRow, writes);
    evaluator_.evaluate(team_.rows(),
                        evaluator_.select(Level::kRow, [&](int index) { return !writes(index); }));
    define_combiner(writer_, index_, true);
    team_.declare_totals(index_);
    open_steps();
    write_step();
    writer_.add("}");
    if (schedule_.split == Split::kTwoLaunches) team_.publish_totals(index_, 0, "p.phase == 0");
    if (row_stores.none()) return;
    team_.keep_rows_for_storing();
    team_.rows().keep_if("split == 0");
    evaluator_.evaluate(team_.rows(), row_stores);
  }

 private:
  void open_steps() {
    if (schedule_.split == Split::kLookBack) {
      writer_.add("{\nconst Count first = split * p.chunk;");
      return;
    }
    if (schedule_.split == Split::kNone) {
      writer_.add("const Count begin = 0, end = p.inner_count;");
    } else {
      // The first launch only finds each split's total.
      team_.collect_totals(index_, 0, "p.phase == 0 ? 0 : split");
      writer_.add(R"(const Count begin = split * p.chunk;
const Count end = p.inner_count - begin < p.chunk ? p.inner_count : begin + p.chunk;)");
    }
    writer_.add("RILL_NO_UNROLL for (Count first = begin; first < end; first += $0) {",
                {schedule_.lanes * schedule_.packs});
    writer_.mark_shared_busy();
  }

  void write_step() {
    // A warp's packs are striped over its lanes, so that each access is to adjacent memory.
    const int step = is_striped_ ? near_ : 1;
    Points points = team_.locate_points(
        fill("first + lane / $1 * $0 + lane % $1", {schedule_.packs * step, step}), step);
    Selection early = evaluator_.with_arguments(evaluator_.select(Level::kPoint, [&](int index) {
      return index == index_ || writer_.instruction(index).kind == RILL_INSTRUCTION_LOAD;
    }));
    const Selection late =
        evaluator_.select(Level::kPoint, [&](int index) { return !early[index]; });
    evaluator_.evaluate(points, early.reset(index_));

    scan_runs(points);
    writer_.add("$0 before[$1][$2], step_total[$1];", {run_, rows_, runs_});
    if (has_warps(writer_.traits()) && near_ > 1) {
      scan_warp();
    } else {
      writer_.add("EACH(r, $0) { before[r][0] = $1_empty(); step_total[r] = scanned[r][$2]; }",
                  {rows_, run_, run_length_ - 1});
      scan_shared(1, near_);
    }
    scan_shared(near_, schedule_.lanes / near_);
    if (schedule_.split == Split::kLookBack) write_look_back(writer_, index_);
    add_carry();
    if (schedule_.split == Split::kTwoLaunches) points.keep_if("p.phase == 1");
    keep_own_sectors(writer_, points, "team", "tile");
    evaluator_.evaluate(points, late);
  }

  // By doubling, so that a float sum is as accurate as a pairwise one.
  void scan_runs(const Points& points) {
    const rill_instruction& scan = writer_.instruction(index_);
    std::string arguments = evaluator_.value(scan.arguments[0], Level::kPoint);
    if (scan.arguments[1] >= 0)
      arguments += ", " + evaluator_.value(scan.arguments[1], Level::kPoint);
    // Dead points matter only if live ones follow them. Masking the rest would hold up the loads.
    const bool has_dead_head = schedule_.is_ragged && !schedule_.is_column;
    writer_.add(R"($0 scanned[$1][$2];
EACH(r, $1) EACH(i, $2) { const int s = $3; scanned[r][i] = $4 ? $0_of($5) : $0_empty(); })",
                {run_, rows_, team_.points_per_row(), team_.point_of_row("i"),
                 has_dead_head ? points.is_live() : "true", arguments});
    for (int gap = 1; gap < run_length_; gap *= 2) {
      writer_.add(R"(EACH(r, $1) EACH(pair, $2) {
  const int last = pair / $3 * $3 * 2 + $3 - 1, i = last + 1 + pair % $3;
  scanned[r][i] = $0_join(scanned[r][last], scanned[r][i]);
})",
                  {run_, rows_, team_.points_per_row() / 2, gap});
    }
  }

  void scan_warp() {
    writer_.add(R"(EACH(r, $1) {
  const u32 near_lane = lane % $4, last_item = item % 32 + ($4 - 1 - near_lane) * $5;
  step_total[r] = $0_empty();
  EACH(run, $2) {
    $0 through = scanned[r][run * $3 + $3 - 1];
    EACH(bit, $6) {
      const $0 other = $0_shuffle_up(through, $5 << bit);
      if (near_lane >= 1u << bit) through = $0_join(other, through);
    }
    const $0 previous = $0_shuffle_up(through, $5);
    before[r][run] = near_lane == 0 ? step_total[r] : $0_join(step_total[r], previous);
    step_total[r] = $0_join(step_total[r], $0_shuffle(through, last_item));
  }
})",
                {run_, rows_, runs_, run_length_, near_, team_.lane_step(),
                 std::countr_zero(static_cast<unsigned>(near_))});
  }

  // Goes from blocks of `joined` lanes that know their total to blocks `count` times as large.
  void scan_shared(int joined, int count) {
    if (count == 1) return;
    const std::string shared = writer_.borrow_shared(
        run_, rows_ * schedule_.group_size * total_bytes(writer_.instruction(index_)));
    // A chain of more than a few runs needs a Total's precision.
    const bool is_long = count > 8;
    writer_.add(R"(if (lane % $3 == 0) { EACH(r, $0) $1[r * $2 + item] = step_total[r]; }
rill_barrier();
EACH(r, $0) {
  $6 sum = $6_empty(), earlier = sum;
  $7 for (u32 i = 0; i < $4; ++i) {
    if (i == lane / $3 % $4) earlier = sum;
    sum = $6_join(sum, $8($1[r * $2 + item - lane % ($3 * $4) * $5 + i * $3 * $5]));
  })",
                {rows_, shared, schedule_.group_size, joined, count, team_.lane_step(),
                 is_long ? total_type(index_) : run_, is_long ? "RILL_NO_UNROLL" : "RILL_UNROLL",
                 is_long ? run_ + "_widen" : ""});
    writer_.add(R"(  step_total[r] = $0(sum);
  EACH(run, $1) before[r][run] = $2_join($0(earlier), before[r][run]);
})",
                {is_long ? total_type(index_) + "_narrow" : "", runs_, run_});
  }

  void add_carry() {
    writer_.add(
        R"($0 v$1[$2 * $3 * $4];
EACH(r, $2) {
  EACH(run, $3) {
    const $5 start = $6_narrow($6_join(total$1[r], $5_widen(before[r][run])));
    EACH(i, $4) v$1[$7] = $5_join(start, scanned[r][run * $4 + i]).value;
  }
  total$1[r] = $6_join(total$1[r], $5_widen(step_total[r]));
})",
        {writer_.math().type(writer_.instruction(index_).dtype), index_, rows_, runs_, run_length_,
         run_, total_type(index_), team_.point_of_row(fill("(run * $0 + i)", {run_length_}))});
  }

  KernelWriter& writer_;
  const Schedule& schedule_;
  Team team_;
  Evaluator evaluator_;
  int index_;
  std::string run_;
  int rows_;
  int near_;
  bool is_striped_;
  int runs_;  // of each row, in one item
  int run_length_;
};

}  // namespace

void write_scan(KernelWriter& writer) { ScanKernel(writer).write(); }

}  // namespace rill::backend::gpu
