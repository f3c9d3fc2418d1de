#include <algorithm>
#include <map>

#include "common/gpu/evaluator.hpp"
#include "common/gpu/sectors.hpp"

namespace rill::backend::gpu {
namespace {

// Point k of an item within a tile, with neighbouring items along the side of length `fast`.
struct TilePoint {
  PackNumber along;
  PackNumber across;
};

TilePoint tile_point(int fast, int group_size) {
  return {{fill("item % $0", {fast}), fill("k * $1 % $0", {fast, group_size})},
          {fill("item / $0", {fast}), fill("k * $1 / $0", {fast, group_size})}};
}

PackNumber past(const char* start, const PackNumber& number) {
  return {fill("$0 + $1", {start, number.first}), number.offset};
}

// The long side lies along shared memory, padded so that a warp meets each bank once either way.
class SharedTile {
 public:
  SharedTile(int outer_length, int inner_length)
      : is_outer_long_(outer_length >= inner_length),
        lines_(std::min(outer_length, inner_length)),
        pitch_(std::max(outer_length, inner_length) + std::max(1, kWarpSize / lines_)) {}

  int size() const { return lines_ * pitch_; }
  std::string cell(const PackNumber& outer, const PackNumber& inner) const {
    const PackNumber& line = is_outer_long_ ? inner : outer;
    const PackNumber& place = is_outer_long_ ? outer : inner;
    return fill("($0 + $1) * $2 + $3 + $4",
                {line.first, line.offset, pitch_, place.first, place.offset});
  }

 private:
  bool is_outer_long_;
  int lines_;
  int pitch_;
};

}  // namespace

void write_map(KernelWriter& writer) {
  const Schedule& schedule = writer.schedule();
  writer.add("rill_admit_next();");
  Evaluator evaluator(writer);
  Points points(writer, "", schedule.packs, schedule.width, writer.facts().placed);
  if (schedule.is_folded) {
    writer.add(R"(const Count number = (Count)rill_group() * $1 + item;
const Count first = number + number / p.chunk * p.chunk * ($0 - 1);)",
               {schedule.packs, schedule.group_size});
    points.locate({}, {"first", "k * p.chunk"});
  } else {
    points.locate({},
                  {fill("(Count)rill_group() * $0 + item", {schedule.packs * schedule.group_size}),
                   fill("k * $0", {schedule.group_size})});
  }
  evaluator.evaluate(points, evaluator.select(Level::kPoint, [](int) { return true; }));
}

void write_tiled_map(KernelWriter& writer) {
  const Schedule& schedule = writer.schedule();
  const int inner_length = schedule.lanes;
  const int outer_length = schedule.group_size * schedule.packs / inner_length;
  const SharedTile tile(outer_length, inner_length);
  const TilePoint read = tile_point(outer_length, schedule.group_size);
  const TilePoint used = tile_point(inner_length, schedule.group_size);

  Evaluator evaluator(writer);
  const Selection loads = evaluator.select(Level::kPoint, [&](int index) {
    return writer.instruction(index).kind == RILL_INSTRUCTION_LOAD;
  });
  const Selection crossed = evaluator.select(Level::kPoint, [&](int index) {
    return loads[index] && schedule.access[writer.instruction(index).operand] == Access::kCrossed;
  });
  writer.add(R"(const Count first_outer = (Count)(rill_group() / (u32)p.splits) * $0;
const Count first_inner = (Count)(rill_group() % (u32)p.splits) * $1;)",
             {outer_length, inner_length - schedule.overlap});
  Points reads(writer, "read_", schedule.packs, 1, writer.facts().loaded);
  reads.locate(past("first_outer", read.along), past("first_inner", read.across));
  evaluator.evaluate(reads, crossed);
  Points points(writer, "", schedule.packs, 1, writer.facts().placed);
  points.locate(past("first_outer", used.across), past("first_inner", used.along));
  keep_own_sectors(writer, points, used.along.first + " + " + used.along.offset, "first_inner");
  evaluator.evaluate(points, loads & ~crossed);

  std::map<int, int> load_of_tile;
  std::string reloads;
  for (int index = 0; index < writer.program().instruction_count; ++index) {
    if (!crossed[index]) continue;
    const rill_instruction& load = writer.instruction(index);
    if (load_of_tile.emplace(load.operand, index).second) {
      writer.declare("RILL_SHARED $0 tile$1[$2];",
                     {writer.math().type(load.dtype), load.operand, tile.size()});
      writer.add("EACH(k, $0) tile$1[$2] = v$3[k];",
                 {schedule.packs, load.operand, tile.cell(read.along, read.across), index});
    }
    reloads += fill("EACH(k, $0) v$3[k] = tile$1[$2];\n",
                    {schedule.packs, load.operand, tile.cell(used.across, used.along), index});
  }
  writer.add("rill_barrier();\n$0", {reloads});
  evaluator.evaluate(points,
                     evaluator.select(Level::kPoint, [&](int index) { return !loads[index]; }));
}

}  // namespace rill::backend::gpu
