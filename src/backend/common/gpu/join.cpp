#include "common/gpu/join.hpp"

#include <array>
#include <vector>

#include "common/dtype.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kMostJoinedPieces = 64;
constexpr int kFewJoinedPieces = 4;
constexpr int kJoinedPerItem = 4;

// The kernel's parameters, of which it takes as many pieces as it has room for. Lengths count
// units, and everything else counts bytes.
struct JoinTable {
  struct Piece {
    int64_t start;  // among the columns of this table's pieces
    int64_t source, target, row_stride, column_stride;
  };
  int64_t rows, columns, result_stride, count;
  std::array<Piece, kMostJoinedPieces> pieces;
};
constexpr int kJoinHeadBytes = offsetof(JoinTable, pieces);

// OpenCL cannot keep a pointer in memory, so there each piece's buffer is an argument.
bool keeps_pointers(const Traits& traits) { return traits.dialect == Dialect::kCuda; }

int most_pieces(const Traits& traits) {
  const int each = static_cast<int>(sizeof(JoinTable::Piece)) + (keeps_pointers(traits) ? 0 : 8);
  const auto fitting = static_cast<unsigned>(traits.max_argument_bytes - kJoinHeadBytes - 8) / each;
  return std::min(static_cast<int>(std::bit_floor(fitting)), kMostJoinedPieces);
}

std::string join_source(const Traits& traits, int unit, int capacity, int group_size) {
  std::string parameters;
  std::string find = "RILL_GLOBAL const u8* data = (const u8*)source;";
  if (!keeps_pointers(traits)) {
    find = "RILL_GLOBAL const u8* data = buffer0; switch (piece) {";
    for (int slot = 0; slot < capacity; ++slot) {
      parameters += fill(" RILL_GLOBAL const u8* buffer$0,", {slot});
      find += fill(" case $0: data = buffer$0; break;", {slot});
    }
    find += " } data += source;";
  }
  return math::DeviceMath(traits).definitions() + dialect_source(traits) +
         fill(
             "typedef $0 Unit;\n#define CAPACITY $1\n#define GROUP $2\n#define POINTS $3\n"
             "#define BUFFER_PARAMETERS $4\n#define FIND_DATA $5\n",
             {unit == 16 ? "b128" : fill("u$0", {8 * unit}), capacity, group_size, kJoinedPerItem,
              parameters, find}) +
         embedded::kJoin;
}

// The widest access, up to 16 bytes, that suits all the pieces of a table that still counts bytes.
int widest_unit(const JoinTable& table, int element, int64_t result_address) {
  int64_t edges = 16 | result_address | table.columns | (table.rows > 1 ? table.result_stride : 0);
  for (const JoinTable::Piece& piece : std::span(table.pieces).first(table.count)) {
    if (piece.column_stride != element) return element;
    edges |= piece.start | piece.source | piece.target | (table.rows > 1 ? piece.row_stride : 0);
  }
  return std::max(element, static_cast<int>(edges & -edges));
}

void join_some(Launcher& launcher, const JoinWork& join, int first, int count) {
  const Traits& traits = launcher.traits();
  const int element = dtype_bytes(join.dtype);
  const auto address = [&](void* buffer) {
    return keeps_pointers(traits) ? reinterpret_cast<intptr_t>(buffer) : 0;
  };
  JoinTable table{.rows = join.rows, .result_stride = join.columns * element, .count = count};
  for (int i = 0; i < count; ++i) {
    const rill_operand& piece = join.pieces[first + i];
    const auto [column, columns] = std::bit_cast<std::array<int64_t, 2>>(join.ranges[first + i]);
    table.pieces[i] = {table.columns, address(piece.buffer) + piece.offset * element,
                       (join.result.offset + column) * element, piece.strides[0] * element,
                       piece.strides[1] * element};
    table.columns += columns * element;
  }
  if (table.columns == 0) return;
  const int unit = widest_unit(table, element, address(join.result.buffer));
  table.columns /= unit;
  for (JoinTable::Piece& piece : std::span(table.pieces).first(count)) {
    piece.start /= unit;
    piece.column_stride *= unit / element;
  }

  const int capacity = count <= kFewJoinedPieces ? kFewJoinedPieces : most_pieces(traits);
  std::vector<void*> buffers = {join.result.buffer};
  for (int slot = 0; slot < capacity && !keeps_pointers(traits); ++slot) {
    buffers.push_back(join.pieces[first + std::min(slot, count - 1)].buffer);
  }
  const int group_size = std::min(256, traits.max_group_size);
  // Each group first copies the table, so there are no more than fill the device.
  const int64_t groups =
      std::min(divide_up(table.rows * table.columns, int64_t{group_size} * kJoinedPerItem),
               int64_t{8} * traits.compute_units);
  const std::function<std::string()> source = [&] {
    return join_source(traits, unit, capacity, group_size);
  };
  launcher.launch({"join " + std::to_string(unit * 1000 + capacity), source, groups, group_size,
                   buffers,
                   std::as_bytes(std::span(&table, 1))
                       .first(kJoinHeadBytes + capacity * sizeof(JoinTable::Piece))});
}

}  // namespace

void join(Launcher& launcher, const JoinWork& join) {
  const int step = most_pieces(launcher.traits());
  const auto count = static_cast<int>(join.pieces.size());
  for (int first = 0; first < count; first += step) {
    join_some(launcher, join, first, std::min(step, count - first));
  }
}

}  // namespace rill::backend::gpu
