#include "common/gpu/image/image.hpp"
#include "common/gpu/image/image_kernel.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/image_work.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

using image::DistanceWork;

// Up to this length, trying a whole line costs less than a group's rounds.
constexpr int kLongestTriedLine = 32;
constexpr int kLineGroupsPerUnit = 4;

std::string cost_macros(const DistanceWork& work) {
  const bool is_real = work.has_real_costs != 0;
  return fill(
      "typedef $0 Cost;\n#define NO_COST $1\n#define HAS_REAL_COSTS $2\n#define METRIC $3\n",
      {is_real ? "Real" : "u32", is_real ? "REAL_INFINITY" : "0x80000000u", is_real ? 1 : 0,
       work.metric});
}

void launch_on_costs(Launcher& launcher, const DistanceWork& work, const char* name,
                     const char* text, int wanted_group, int64_t items,
                     std::initializer_list<void*> buffers) {
  const int group = image_group_size(launcher, wanted_group);
  launch_image_kernel(launcher,
                      {name,
                       group,
                       cost_macros(work),
                       {embedded::kDistanceParameters, embedded::kDistanceCosts, text}},
                      divide_up(items, group), buffers, parameter_bytes(work.lines));
}

void distances_from_mask(Launcher& launcher, const DistanceWork& work, const Workspace& workspace) {
  const auto [mask, result, positions, flag] = work.buffers;
  const int64_t words = work.lines.words * work.lines.inner;
  void* zeros = workspace.allocate(words * 4);
  void* links = workspace.allocate(words * 8);
  launch_on_costs(launcher, work, "pack zeros", embedded::kDistancePack, 256, words, {mask, zeros});
  launch_on_costs(launcher, work, "link zeros", embedded::kDistanceLink, 64, 2 * work.lines.inner,
                  {zeros, links, flag});
  launch_on_costs(launcher, work, "spread zeros", embedded::kDistanceSpread, 256, words,
                  {zeros, links, result, positions});
}

// A length from the line's up that fits shared memory, or else 0. There are few, to spare
// compiling.
int line_capacity(const Traits& traits, int length, int cost_bytes) {
  for (const int capacity : {256, 1024, 2048, 4096, 8192}) {
    const int bytes = (capacity + capacity / 32 + capacity / 16) * cost_bytes + capacity / 2;
    if (length <= capacity && bytes <= traits.shared_bytes) return capacity;
  }
  return 0;
}

void distances_from_costs(Launcher& launcher, const DistanceWork& work,
                          const Workspace& workspace) {
  const auto [input, result, positions, flag] = work.buffers;
  image::DistanceLines p = work.lines;
  if (p.length <= kLongestTriedLine) {
    return launch_on_costs(launcher, work, "short distances", embedded::kDistanceShortLines, 256,
                           work.points(), {input, result, positions});
  }
  const Traits& traits = launcher.traits();
  const int cost_bytes = work.has_real_costs != 0 && traits.has_float64 ? 8 : 4;
  const int capacity = line_capacity(traits, p.length, cost_bytes);
  const int group = image_group_size(launcher, p.length <= 256 ? 64 : p.length <= 2048 ? 128 : 256);
  const int64_t groups = std::min<int64_t>(
      p.lines, capacity > 0 ? INT32_MAX : kLineGroupsPerUnit * traits.compute_units);
  void* lines = capacity > 0
                    ? nullptr
                    : workspace.allocate(groups * divide_up(p.length, 16) * 21 * cost_bytes);
  p.first_step = work.step_for(2 * group);
  // The gaps in shared memory spread items that are 16 elements apart over the banks.
  const char* storage =
      capacity > 0 ? "typedef u16 Position;\n#define LINE_SPACE RILL_LOCAL\n#define SLOT(j) ((j) + "
                     "((j) >> 5))\n"
                   : "typedef i32 Position;\n#define LINE_SPACE RILL_GLOBAL\n#define SLOT(j) (j)\n";
  launch_image_kernel(launcher,
                      {"distance lines",
                       group,
                       cost_macros(work) + storage + fill("#define CAPACITY $0\n", {capacity}),
                       {embedded::kDistanceParameters, embedded::kDistanceCosts,
                        embedded::kDistanceSearch, embedded::kDistanceLines}},
                      groups, {input, result, positions, lines}, parameter_bytes(p));
}

void walk_neighbours(Launcher& launcher, const DistanceWork& work, const Workspace& workspace) {
  const auto [steps, first, second, unused] = work.buffers;
  image::Neighbourhood p = work.image;
  const int group = image_group_size(launcher, 256);
  if (work.kind == RILL_DISTANCE_CHAMFER) {
    return launch_image_kernel(
        launcher,
        {"chamfer",
         group,
         "",
         {embedded::kDistanceParameters, embedded::kNeighbourSteps, embedded::kNeighbourChamfer}},
        1, {steps, first, second}, parameter_bytes(p));
  }
  void* words = workspace.allocate(work.step_workspace_words() * 4);
  if (work.kind == RILL_DISTANCE_FLOOD) {
    return launch_image_kernel(launcher,
                               {"flood",
                                1,
                                "",
                                {embedded::kDistanceParameters, embedded::kNeighbourFlood,
                                 embedded::kNeighbourFloodAlone}},
                               1, {steps, first, second, words}, parameter_bytes(p));
  }
  for (p.stage = 0; p.stage < 3; ++p.stage) {
    launch_image_kernel(
        launcher,
        {"regions",
         group,
         "",
         {embedded::kDistanceParameters, embedded::kNeighbourSteps, embedded::kNeighbourRegions}},
        divide_up(p.size, group), {steps, first, second, words}, parameter_bytes(p));
  }
}

}  // namespace

void distance(Launcher& launcher, const rill_primitive& primitive, const Workspace& workspace) {
  const DistanceWork work(primitive);
  if (work.takes_steps()) return walk_neighbours(launcher, work, workspace);
  if (work.kind == RILL_DISTANCE_FROM_MASK) return distances_from_mask(launcher, work, workspace);
  distances_from_costs(launcher, work, workspace);
}

}  // namespace rill::backend::gpu
