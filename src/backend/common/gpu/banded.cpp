#include "common/gpu/banded.hpp"

#include <array>
#include <bit>

#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "common/math/table.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

// Up to this many updates for each pivot, one item is faster than a group with its barriers.
constexpr int64_t kMostUpdatesOfOneItem = 24;

struct BandedParameters {
  int64_t matrices_at, sides_at, status_at, batches, n, lower, upper, side_count;
};

std::string banded_source(const Traits& traits, rill_dtype dtype, int group, int team) {
  math::DeviceMath math(traits);
  const auto of = [&](int operation, const std::string& x, const char* y) {
    return math.apply(operation, dtype, std::array<std::string, 2>{x, y});
  };
  const std::string words = fill(
      "typedef $0 Value;\ntypedef $1 Size;\n#define GROUP $2\n#define TEAM $3\n"
      "RILL_FUNCTION Size size_of(Value x) { return $4; }\n"
      "RILL_FUNCTION Value divided(Value x, Value y) { return $5; }\n"
      "RILL_FUNCTION Value less_product(Value x, Value y, Value z) { return $6; }\n",
      {math.type(dtype), math.type(math::part_of(dtype)), group, team,
       math::is_complex(dtype) ? "fabs(x.re) + fabs(x.im)" : "fabs(x)",
       of(RILL_OP_divide, "x", "y"),
       of(RILL_OP_subtract, "x", of(RILL_OP_multiply, "y", "z").c_str())});
  return math.definitions() + dialect_source(traits) + words + embedded::kBandedCommon;
}

}  // namespace

void solve_banded(Launcher& launcher, const BandedWork& work, const Workspace& workspace) {
  const BandedParameters p = {
      work.matrices.offset, work.sides.offset, work.status.offset, work.batches, work.n,
      work.lower,           work.upper,        work.side_count};
  void* pivots = workspace.allocate(work.batches * work.n * 4);
  const auto launch = [&](const char* name, const char* kernel, int64_t jobs, int wanted_team,
                          void* written) {
    // Small groups spread few jobs over many units.
    const auto most = static_cast<int>(std::bit_floor<unsigned>(launcher.traits().max_group_size));
    const int group = std::min(std::max(wanted_team, 32), most);
    const int team = std::min(wanted_team, group);
    const std::function<std::string()> source = [&] {
      return banded_source(launcher.traits(), work.dtype, group, team) + kernel;
    };
    const std::string key = fill("banded $0 $1 $2", {name, work.dtype, team});
    const std::array buffers = {work.matrices.buffer, pivots, written};
    launcher.launch({key, source, divide_up(jobs, group / team), group, buffers,
                     std::as_bytes(std::span(&p, 1))});
  };
  const int64_t updates = work.lower * (work.lower + work.upper);
  const int wide_team = updates <= 256 ? 32 : 256;
  launch("factor", embedded::kBandedFactor, work.batches,
         updates <= kMostUpdatesOfOneItem ? 1 : wide_team, work.status.buffer);
  launch("substitute", embedded::kBandedSubstitute, work.batches * work.side_count, 1,
         work.sides.buffer);
}

}  // namespace rill::backend::gpu
