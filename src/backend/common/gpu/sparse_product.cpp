// kernels/sparse_common.inc describes the method.
#include "common/gpu/sparse_product.hpp"

#include "common/dtype.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kSparseGroup = 128;
// With several columns, an item walks a tile alone.
constexpr int kSparseWideTile = 128;

struct SparseParameters {
  int64_t values_at, indices_at, starts_at, x_at, y_at;
  int64_t rows, columns, entries, width, tile, tiles, ticket;
};

class SparseMultiplier {
 public:
  SparseMultiplier(Launcher& launcher, const SparseProductWork& work)
      : launcher_(launcher),
        work_(work),
        group_(static_cast<int>(
            std::bit_floor<unsigned>(std::min(kSparseGroup, launcher.traits().max_group_size)))),
        points_(dtype_bytes(work.dtype) > 8 ? 4 : 8),
        p_{.values_at = work.values.offset,
           .indices_at = work.indices.offset,
           .starts_at = work.starts.offset,
           .x_at = work.x.offset,
           .y_at = work.y.offset,
           .rows = work.rows,
           .columns = work.columns,
           .entries = work.entries,
           .width = work.width,
           .tile = work.width == 1 ? group_ * points_ : kSparseWideTile,

           .ticket = work.fault != nullptr ? work.ticket : 0} {
    p_.tiles = divide_up(work.path_length(), p_.tile);
  }

  void run(const Workspace& workspace) {
    const int64_t tile_groups = divide_up(p_.tiles, group_);
    if (p_.tiles > INT32_MAX || tile_groups > INT32_MAX / p_.width) {
      throw Error(RILL_ERROR_UNSUPPORTED, "a sparse product needs more than 2^31 - 1 groups");
    }
    void* first_rows = workspace.allocate((p_.tiles + 1) * 8);
    void* carries = workspace.allocate(p_.tiles * p_.width * dtype_bytes(work_.dtype));
    // With a ticket of 0 nothing is written there.
    void* fault = work_.fault != nullptr ? work_.fault : carries;
    launch('c', embedded::kSparseCut, divide_up(p_.tiles + 1, group_),
           {work_.starts.buffer, first_rows, fault});
    const bool is_wide = p_.width > 1;
    launch(is_wide ? 'w' : 'v', is_wide ? embedded::kSparseWide : embedded::kSparseVector,
           is_wide ? divide_up(p_.tiles * p_.width, group_) : p_.tiles,
           {work_.values.buffer, work_.indices.buffer, work_.starts.buffer, work_.x.buffer,
            first_rows, work_.y.buffer, carries, fault});
    if (p_.tiles == 1) return;
    launch('j', embedded::kSparseJoin, tile_groups * p_.width,
           {first_rows, carries, work_.y.buffer});
  }

 private:
  std::string common_source() const {
    const Traits& traits = launcher_.traits();
    math::DeviceMath math(traits);
    const std::string value = math.type(work_.dtype == RILL_INT64 ? RILL_UINT64 : work_.dtype);
    const bool is_narrow = work_.index_type == RILL_INT32;
    return math.definitions() + dialect_source(traits) +
           fill(
               "typedef $0 Value;\ntypedef i$1 Index;\ntypedef u$1 Column;\n#define IS_COMPLEX $2\n"
               "#define IS_CUDA $3\n#define GROUP $4\n#define POINTS $5\n#define RESIDENT $6\n"
               "#define BAD_STARTS $7\n",
               {value, is_narrow ? 32 : 64, dtype_kind(work_.dtype) == 'c' ? 1 : 0,
                traits.dialect == Dialect::kCuda ? 1 : 0, group_, points_, is_narrow ? 10 : 8,
                static_cast<int>(RILL_SPARSE_BAD_STARTS)}) +
           embedded::kSparseCommon;
  }

  void launch(char name, const char* kernel, int64_t groups, std::initializer_list<void*> buffers) {
    std::string key = "sparse ";
    key += {name, static_cast<char>(work_.dtype), static_cast<char>(work_.index_type)};
    const std::function<std::string()> source = [&] { return common_source() + kernel; };
    launcher_.launch({key, source, groups, group_, buffers, std::as_bytes(std::span(&p_, 1))});
  }

  Launcher& launcher_;
  const SparseProductWork& work_;
  int group_;
  int points_;
  SparseParameters p_;
};

}  // namespace

void sparse_product(Launcher& launcher, const SparseProductWork& work, const Workspace& workspace) {
  SparseMultiplier(launcher, work).run(workspace);
}

}  // namespace rill::backend::gpu
