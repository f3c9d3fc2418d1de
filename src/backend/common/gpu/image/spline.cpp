#include "common/gpu/image/image.hpp"
#include "common/gpu/image/image_kernel.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/image_work.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

using image::SplineWork;

// No pole reaches further, and so short a line would leave most of a tile empty.
constexpr int64_t kLongestShortSpline = 48;
// With these, a tile and its run-ups fit the 32 KB of shared memory that every device has.
constexpr int kSplineChunk = 9;
constexpr int kMostSplineLanes = 16;

void filter_short_splines(Launcher& launcher, const SplineWork& work) {
  const int group = image_group_size(launcher, 128);
  launch_image_kernel(launcher,
                      {"short splines",
                       group,
                       "typedef i32 Index;\n#define MOST_LANES 1\n",
                       {embedded::kSplineParameters, embedded::kSplineCommon,
                        embedded::kSplineRecursion, embedded::kSplineShortLines}},
                      divide_up(work.lines.lines, group), {work.input, work.result},
                      parameter_bytes(work.lines));
}

void filter_long_splines(Launcher& launcher, const SplineWork& work, const Workspace& workspace) {
  image::SplineLines p = work.lines;
  const int group = image_group_size(launcher, 256);
  const bool is_across = p.inner >= 4;
  // Along the last axis a tile takes more of fewer lines, so that less of it is run-up.
  const int fitting =
      power_reaching(divide_up(2 * group * kSplineChunk, p.length), kMostSplineLanes);
  const int lanes = std::min(
      group, power_reaching(p.lines, p.inner > 1 ? kMostSplineLanes : std::max(fitting, 4)));
  void* is_spoiled = workspace.allocate(p.lines * 4);
  const auto spoil = [&](int64_t items) {
    launch_image_kernel(
        launcher,
        {"spoil splines",
         group,
         "typedef i64 Index;\n",
         {embedded::kSplineParameters, embedded::kSplineCommon, embedded::kSplineSpoil}},
        divide_up(items, group), {work.result, is_spoiled}, parameter_bytes(p));
  };
  spoil(p.lines);
  p.tiles_along = divide_up(p.length, group / lanes * kSplineChunk);
  const std::string macros = fill(
      "typedef i64 Index;\n#define LANES $0\n#define CHUNK $1\n#define POLES $2\n#define REACH_0 "
      "$3\n"
      "#define REACH_1 $4\n#define IS_ACROSS $5\n#define IS_SINGLE $6\n",
      {lanes, kSplineChunk, p.pole_count, p.reaches[0], p.reaches[1], is_across ? 1 : 0,
       p.is_input_single});
  launch_image_kernel(
      launcher,
      {"spline tiles",
       group,
       macros,
       {embedded::kSplineParameters, embedded::kSplineCommon, embedded::kSplineTiles}},
      divide_up(p.lines, lanes) * p.tiles_along, {work.input, work.result, is_spoiled},
      parameter_bytes(p));
  spoil(p.lines * p.tiles_along);
}

// Whether the places of a row of the result may cross the rows of the input.
bool crosses_rows(const image::SplineSamples& p) {
  for (int axis = 0; axis + 1 < p.rank; ++axis) {
    if (p.has_places != 0 || p.matrix[axis][p.result_rank - 1] != 0) return true;
  }
  return false;
}

void sample_spline(Launcher& launcher, const SplineWork& work) {
  image::SplineSamples p = work.samples;
  const int group = image_group_size(launcher, 256);
  const int width = std::max(power_reaching(p.columns, std::min(group, crosses_rows(p) ? 16 : 32)),
                             group / power_reaching(p.rows, group));
  p.tile_shift = std::countr_zero(static_cast<unsigned>(width));
  p.tiles_across = divide_up(p.columns, width);
  // An offset may lie a period and a few elements beyond its axis.
  const int64_t reach = 2 * p.block_size + 16 * p.rank * p.strides[0];
  const bool is_small = std::max(reach, work.points() + group) < INT32_MAX;
  const bool has_few_turns = work.order < 2 ? p.rank <= 4 : p.rank <= 3;
  const std::string macros = fill(
      "typedef i$0 Index;\n#define ORDER $1\n#define RANK $2\n#define MOST_RANK $2\n"
      "#define RESULT_RANK $3\n#define HAS_PLACES $4\n#define IS_SINGLE $5\n#define MAY_FILL $6\n"
      "#define UNROLL_TURNS $7\n",
      {is_small ? 32 : 64, work.order, p.rank, p.result_rank, p.has_places, p.is_input_single,
       p.beyond == RILL_BEYOND_FILL ? 1 : 0, has_few_turns ? "GPU_UNROLL" : "RILL_NO_UNROLL"});
  launch_image_kernel(launcher,
                      {"spline samples",
                       group,
                       macros,
                       {embedded::kSplineParameters, embedded::kSplineCommon,
                        embedded::kSplinePoint, embedded::kSplineSamples}},
                      divide_up(p.rows, group / width) * p.tiles_across,
                      {work.input, work.result, work.places}, parameter_bytes(p));
}

}  // namespace

void spline(Launcher& launcher, const rill_primitive& primitive, const Workspace& workspace) {
  const SplineWork work(primitive);
  if (work.kind == RILL_SPLINE_SAMPLE) return sample_spline(launcher, work);
  if (work.lines.length <= kLongestShortSpline) return filter_short_splines(launcher, work);
  filter_long_splines(launcher, work, workspace);
}

}  // namespace rill::backend::gpu
