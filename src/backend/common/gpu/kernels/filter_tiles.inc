// Needs CHUNK_X and CHUNK_Y, the tile's TILE_X and TILE_Y, PACK, ROWS and LANES. An item computes
// ROWS rows of PACK results, and LANES items make a row. A tile of one row is folded into many.
#define UP(count, size) (((count) + (size) - 1) / (size))
#define HALO_PACKS UP(CHUNK_X - 1, PACK)
#define PITCH (TILE_X + HALO_PACKS * PACK)
#define HEIGHT (TILE_Y + CHUNK_Y - 1)
#define ROW_PACKS (TILE_Y == 1 ? LANES : PITCH / PACK)
// To and from device memory, items go across the tile one element apart.
#define ACROSS (TILE_Y == 1 ? GROUP : TILE_X < 32 ? TILE_X : 32)
#define DOWN (GROUP / ACROSS)
#define FOR_SHARE(width, height) \
  GPU_UNROLL for (int i = 0, y = rill_item() / ACROSS; i < UP(height, DOWN); ++i, y += DOWN) \
    GPU_UNROLL for (int j = 0, x = rill_item() % ACROSS; j < UP(width, ACROSS); ++j, x += ACROSS) \
      if ((i < (height) / DOWN || y < (height)) && (j < (width) / ACROSS || x < (width)))
#define IS_RESULT (corner.x + x < (Index)p.x.results && corner.y + y < (Index)p.y.results)
#define RESULT_AT (result_index(corner, p) + y * (Index)p.x.results + x)

typedef union { b128 bits; Value values[PACK]; } Pack;

RILL_FUNCTION Point corner_of(u32 tile, const Parameters p) {
  const u32 line = tile / p.tiles_x;
  const u32 plane = line / p.tiles_y;
  Point corner;
  corner.batch = plane / (u32)p.z.results;
  corner.z = plane - (u32)corner.batch * (u32)p.z.results;
  corner.y = (Index)(line - plane * p.tiles_y) * TILE_Y;
  corner.x = (Index)(tile - line * p.tiles_x) * TILE_X;
  return corner;
}

// What the chunk at (wz, wy, wx) of the window needs. All loads are under way before any is used.
RILL_FUNCTION void load_tile(RILL_LOCAL Value* tile, RILL_GLOBAL const Stored* input, Point corner,
                             Index wz, Index wy, Index wx, const Parameters p) {
  const Index z = locate(corner.z + (Index)p.z.start + wz, p.z, p.fills);
  const Index top = corner.y + (Index)p.y.start + wy;
  const Index left = corner.x + (Index)p.x.start + wx;
  Stored loaded[UP(HEIGHT, DOWN)][UP(PITCH, ACROSS)];
  if ((z | top | left) >= 0 && top + HEIGHT <= (Index)p.y.length && left + PITCH <= (Index)p.x.length) {
    RILL_GLOBAL const Stored* first = input + (row_start(corner.batch, z, top, p) + left);
    FOR_SHARE(PITCH, HEIGHT) loaded[i][j] = (first + y * (Index)p.x.length)[x];
  } else {
    const Index own_top = near(top + (Index)(rill_item() / ACROSS), p.y);
    const Index own_left = near(left + (Index)(rill_item() % ACROSS), p.x);
    Index rows[UP(HEIGHT, DOWN)];
    Index columns[UP(PITCH, ACROSS)];
    GPU_UNROLL for (int i = 0; i < UP(HEIGHT, DOWN); ++i) {
      rows[i] = row_start(corner.batch, z, fold(own_top + i * DOWN, p.y, p.fills), p);
    }
    GPU_UNROLL for (int j = 0; j < UP(PITCH, ACROSS); ++j) {
      columns[j] = fold(own_left + j * ACROSS, p.x, p.fills);
    }
    FOR_SHARE(PITCH, HEIGHT) loaded[i][j] = element(input, rows[i], columns[j], p);
  }
  FOR_SHARE(PITCH, HEIGHT) tile[y * PITCH + x] = encode(loaded[i][j], p);
}
