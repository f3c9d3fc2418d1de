#include "common/gpu/filter/filter.hpp"

#include <algorithm>
#include <array>

#include "common/dtype.hpp"
#include "common/error.hpp"
#include "common/filtering.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kGroup = 256;
constexpr int kRows = 4;  // of one item's results
constexpr int kPackBytes = 16;
constexpr int kTapBytes = 32;
// A chunk of the window is unrolled, and its halo must fit beside the tile.
constexpr int kChunkSide = 9;
constexpr int kChunkColumn = 25;
constexpr int kChunkRowPacks = 8;
// A network's values must fit an item's registers.
constexpr int kNetworkBytes = 4 * 81;
// Tiles with more places than this for each result lose to the plain kernel.
constexpr int kMostWaste = 8;
// Leaves room in 32 bits for twice a length, and for a place plus a window.
constexpr int64_t kNarrowLimit = 1 << 29;

struct Axis {
  int64_t length, results, window, start, low, high, sign, period;
};

struct FilterParameters {
  std::array<Axis, 3> axes;
  int64_t input_at, result_at, weights_at, wanted_at, weights_stride, points, rank;
  WindowKeys keys;
  rill_scalar_bits fill;
  uint32_t tiles_x, tiles_y, has_weights, has_wanted, skips_zeros, fills, omits, unused;
};

// All that picks a kernel. The plain kernel has no lanes.
struct Variant {
  int32_t dtype, stores_float32, is_sum, is_rank, is_wide, count, rank;
  int32_t lanes, tile_x, tile_y, chunk_x, chunk_y, is_chunked;
};

int64_t volume(const int64_t* shape) { return shape[0] * shape[1] * shape[2]; }
int value_bytes(rill_dtype dtype) { return std::max(dtype_bytes(dtype), 4); }
int pack_of(rill_dtype dtype) { return kPackBytes / value_bytes(dtype); }

Axis axis_of(const FilterWork& filter, int index) {
  const int64_t length = filter.input_shape[index];
  const auto with = [&](int64_t low, int64_t high, int64_t sign, int64_t period) {
    return Axis{length,
                filter.result_shape[index],
                filter.window[index],
                filter.start[index],
                low,
                high,
                sign,
                period};
  };
  switch (length == 1 ? RILL_BEYOND_NEAREST : filter.beyond) {
    case RILL_BEYOND_REFLECT: return with(-1, 2 * length - 1, -1, 2 * length);
    case RILL_BEYOND_MIRROR: return with(0, 2 * length - 2, -1, 2 * length - 2);
    case RILL_BEYOND_WRAP: return with(length, -length, 1, length);
    default: return with(0, length - 1, 0, 0);
  }
}

FilterParameters parameters_of(const FilterWork& filter) {
  const bool omits = filter.beyond == RILL_BEYOND_NOTHING;
  return {.axes = {axis_of(filter, 0), axis_of(filter, 1), axis_of(filter, 2)},
          .input_at = filter.input.offset,
          .result_at = filter.result.offset,
          .weights_at = filter.weights.offset,
          .wanted_at = filter.wanted.offset,
          .weights_stride = filter.weights_stride,
          .points = filter.batches * volume(filter.result_shape),
          .rank = filter.rank,
          .keys = WindowKeys(filter),
          .fill = filter.fill,
          .has_weights = filter.weights.buffer != nullptr,
          .has_wanted = filter.wanted.buffer != nullptr,
          .skips_zeros = filter.skips_zeros != 0 || !is_sum(filter),
          .fills = filter.beyond == RILL_BEYOND_FILL || omits,
          .omits = omits};
}

// Keys need only their width, and integer sums do not depend on the sign.
rill_dtype kernel_type(const FilterWork& filter) {
  const int order = std::countr_zero(static_cast<unsigned>(dtype_bytes(filter.dtype)));
  if (!is_sum(filter)) return RILL_INT8 + order;
  return dtype_kind(filter.dtype) == 'i' ? RILL_UINT8 + order : working_type(filter);
}

Variant plain_variant(const FilterWork& filter) {
  const int64_t most =
      std::max({filter.batches * std::max(volume(filter.input_shape), volume(filter.result_shape)),
                filter.batches * filter.weights_stride, volume(filter.window)});
  Variant variant = {.dtype = kernel_type(filter),
                     .stores_float32 = filter.kind == RILL_WINDOW_CORRELATE_IN_DOUBLE,
                     .is_sum = is_sum(filter),
                     .is_rank = filter.kind == RILL_WINDOW_RANK,
                     .is_wide = most > kNarrowLimit};
  if (variant.is_rank != 0 && filter.count * value_bytes(filter.dtype) <= kNetworkBytes) {
    variant.count = static_cast<int>(filter.count);
    variant.rank = static_cast<int>(filter.rank);
  }
  return variant;
}

// Even shares of a window's side, rounded up so that many windows use one kernel.
int chunk_length(int64_t window, int limit) {
  const auto share = static_cast<int>(divide_up(window, divide_up(window, limit)));
  return share <= kChunkSide ? share | 1 : static_cast<int>(divide_up(share - 1, 4)) * 4 + 1;
}

void cut_window(const FilterWork& filter, Variant& variant) {
  const auto [planes, rows, columns] = filter.window;
  if (variant.is_rank != 0) {
    variant.chunk_y = static_cast<int>(rows);
    variant.chunk_x = static_cast<int>(columns);
    return;
  }
  const bool is_row = rows == 1 || variant.tile_y == 1;
  variant.chunk_y = is_row ? 1 : chunk_length(rows, columns == 1 ? kChunkColumn : kChunkSide);
  variant.chunk_x =
      chunk_length(columns, is_row ? kChunkRowPacks * pack_of(variant.dtype) + 1 : kChunkSide);
  variant.is_chunked = planes > 1 || rows > variant.chunk_y || columns > variant.chunk_x;
}

int shared_bytes(const Variant& variant) {
  const int pack = pack_of(variant.dtype);
  const auto row_packs = static_cast<int>(divide_up(variant.tile_x + variant.chunk_x - 1, pack));
  return (variant.tile_y + variant.chunk_y - 1) * row_packs * kPackBytes +
         (variant.chunk_x * variant.chunk_y + 1) * kTapBytes;
}

// The widest tile that wastes little, or else the plain kernel.
Variant choose_variant(const FilterWork& filter, const Traits& traits) {
  const Variant plain = plain_variant(filter);
  const bool is_box = plain.count > 0 && filter.weights.buffer == nullptr && filter.window[0] == 1;
  if (traits.max_group_size < kGroup || (plain.is_rank != 0 && !is_box)) return plain;
  const auto [planes, rows, columns] = filter.result_shape;
  const int pack = pack_of(plain.dtype);
  Variant best = plain;
  int64_t places_to_beat = kMostWaste * rows * columns;
  for (const auto& [lanes, is_folded] :
       {std::pair{32, false}, {32, true}, {8, false}, {1, false}}) {
    Variant tiled = plain;
    tiled.lanes = lanes;
    tiled.tile_x = is_folded ? kGroup * kRows * pack : lanes * pack;
    tiled.tile_y = is_folded ? 1 : kGroup / lanes * kRows;
    cut_window(filter, tiled);
    if (shared_bytes(tiled) > traits.shared_bytes || (is_folded && tiled.chunk_y > 1)) continue;
    const int64_t places =
        divide_up(rows, tiled.tile_y) * divide_up(columns, tiled.tile_x) * kGroup * kRows * pack;
    if (places > places_to_beat) continue;
    best = tiled;
    places_to_beat = places * 2 / 3;
  }
  return best;
}

std::string type_macros(const Variant& variant, math::DeviceMath& math) {
  const bool is_sum = variant.is_sum != 0;
  const std::string type = math.type(variant.dtype);
  const std::string stored = variant.stores_float32 != 0 ? math.type(RILL_FLOAT32) : type;
  const int bytes = dtype_bytes(variant.dtype);
  const char kind = dtype_kind(variant.dtype);
  return fill(
      "typedef $0 Stored;\ntypedef $1 Value;\ntypedef $2 Weight;\ntypedef i$3 Index;\n"
      "typedef u$3 Count;\n#define IS_SUM $4\n#define IS_RANK $5\n#define IS_FLOAT $6\n"
      "#define IS_COMPLEX $7\n#define LARGEST 0x7$8\n",
      {stored, bytes < 4 ? "i32" : type, is_sum ? type : "u8", variant.is_wide != 0 ? 64 : 32,
       variant.is_sum, variant.is_rank, kind == 'f' || kind == 'c', kind == 'c',
       std::string(2 * bytes - 1, 'f')});
}

std::string network_macros(const Variant& variant) {
  std::string macros =
      fill("#define COUNT $0\n#define RANK $1\n#define NETWORK", {variant.count, variant.rank});
  if (variant.count > 0) {
    for (const Comparator& step : selection_network(variant.count, variant.rank)) {
      macros += fill(" ORDER($0, $1)", {step.low, step.high});
    }
  }
  return macros + "\n";
}

std::string tile_macros(const Variant& variant) {
  // Such a kernel fits 64 registers, so more groups can have loads under way.
  const bool is_light = variant.is_chunked == 0 && variant.is_wide == 0 &&
                        (std::min(variant.chunk_x, variant.chunk_y) == 1 || variant.chunk_x <= 5);
  return fill(
      "#define LANES $0\n#define TILE_X $1\n#define TILE_Y $2\n#define CHUNK_X $3\n"
      "#define CHUNK_Y $4\n#define IS_CHUNKED $5\n#define PACK $6\n#define ROWS $7\n"
      "#define RESIDENT_GROUPS $8\n",
      {variant.lanes, variant.tile_x, variant.tile_y, variant.chunk_x, variant.chunk_y,
       variant.is_chunked, pack_of(variant.dtype), kRows, is_light ? 4 : 2});
}

std::string source_of(const Variant& variant, const Traits& traits, int group_size) {
  math::DeviceMath math(traits);
  std::string source = type_macros(variant, math) + network_macros(variant);
  source += fill("#define GROUP $0\n#define GPU_UNROLL $1\n",
                 {group_size, traits.is_cpu ? "RILL_NO_UNROLL" : "RILL_UNROLL"});
  source += embedded::kFilterCommon;
  if (variant.lanes == 0) {
    source += embedded::kFilterPlain;
  } else {
    source += tile_macros(variant) + embedded::kFilterTiles +
              (variant.is_rank != 0 ? embedded::kFilterRankTiles : embedded::kFilterCombineTiles);
  }
  return math.definitions() + dialect_source(traits) + source;
}

}  // namespace

void filter(Launcher& launcher, const FilterWork& filter) {
  const Traits& traits = launcher.traits();
  const Variant variant = choose_variant(filter, traits);
  const int group_size = std::min(kGroup, traits.max_group_size);
  FilterParameters p = parameters_of(filter);
  int64_t groups = divide_up(p.points, group_size);
  if (variant.lanes > 0) {
    p.tiles_x = divide_up(filter.result_shape[2], variant.tile_x);
    p.tiles_y = divide_up(filter.result_shape[1], variant.tile_y);
    groups = filter.batches * filter.result_shape[0] * p.tiles_y * p.tiles_x;
  }
  if (groups > INT32_MAX) throw Error(RILL_ERROR_UNSUPPORTED, "a filter has too many results");
  const auto or_input = [&](void* buffer) {
    return buffer != nullptr ? buffer : filter.input.buffer;
  };
  const std::array buffers = {filter.input.buffer, or_input(filter.weights.buffer),
                              or_input(filter.wanted.buffer), filter.result.buffer};
  const std::string key =
      std::string("filter ").append(reinterpret_cast<const char*>(&variant), sizeof variant);
  const std::function<std::string()> source = [&] {
    return source_of(variant, traits, group_size);
  };
  launcher.launch({key, source, groups, group_size, buffers, std::as_bytes(std::span(&p, 1))});
}

}  // namespace rill::backend::gpu
