// What reductions and scans share: which items take a row, and how they put their totals together.
#pragma once

#include <string>

#include "common/gpu/kernel_writer.hpp"
#include "common/gpu/points.hpp"

namespace rill::backend::gpu {

// A team is the lanes that share rows. In the source, `lane` and `team` place an item in its group,
// `tile` and `split` place the group, and the array totalN holds the item's totals for instruction
// N.
class Team {
 public:
  // Declares those names and locates the item's rows.
  explicit Team(KernelWriter& writer);

  Points& rows() { return rows_; }
  // The difference in `item` between neighbouring lanes.
  int lane_step() const { return lane_step_; }
  // How many lanes of a team lie in one warp.
  int near_lanes() const;
  // How many of the item's points belong to each of its rows.
  int points_per_row() const;
  // The item's row for its point s.
  std::string row_of_point() const;
  // The item's point that is number `position` of its row r.
  std::string point_of_row(const std::string& position) const;
  // The item's points, given its first pack's number within a row, and the step to the next.
  Points locate_points(const std::string& first_pack, int step);

  void declare_totals(int index);
  // Leaves each lane with the totals of the whole team, joined in the order of the lanes.
  void join_lanes(int index);
  // The group's totals go to `scratch`, where `first_word` keeps several instructions apart.
  void publish_totals(int index, int first_word, const std::string& condition);
  // Replaces the totals with those that the first `count` splits published.
  void collect_totals(int index, int first_word, const std::string& count);
  // Runs before per-row stores, which only the first lane makes.
  void keep_rows_for_storing();

 private:
  PackNumber row_number(const std::string& row_pack) const;
  std::string scratch_word(int first_word, const std::string& split) const;
  std::string read_totals(int index, int first_word, int batch) const;

  KernelWriter& writer_;
  const Schedule& schedule_;
  int lane_step_;
  Points rows_;
};

// Joins `count` values pairwise and leaves the result in the first. In `element`, $0 is a position.
std::string join_pairwise(const std::string& type, const std::string& element, int count);

// Joins `value` with that of the lane `distance` items away, in the order of the lanes.
std::string join_partner(const std::string& type, const std::string& value,
                         const std::string& distance);

}  // namespace rill::backend::gpu
