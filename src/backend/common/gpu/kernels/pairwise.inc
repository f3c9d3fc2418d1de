// A group computes one tile of distances, as it would a tile of a matrix product. An item keeps its
// totals in registers, and its columns lie LANES apart so that neighbours write side by side.
#define TILE_ROWS (GROUP / LANES * ITEM_ROWS)
#define TILE_COLUMNS (LANES * ITEM_COLUMNS)
#define SLAB 16  // the elements of each point that shared memory holds at once

typedef struct {
  i64 a_at, b_at, distances_at, rows, columns, depth, tiles_across, is_condensed;
} Parameters;

// The odd lengths of the slabs' lines keep the transposing writes on different banks.
#define LOAD_SLAB(slab, points, first, count, tile_count)                                    \
  GPU_UNROLL for (int turn = 0; turn < tile_count * SLAB / GROUP; ++turn) {                  \
    const int point = item / SLAB + turn * (GROUP / SLAB);                                   \
    const bool is_inside = first + point < count && item % SLAB < length;                    \
    slab[item % SLAB][point] =                                                               \
        is_inside ? points[(first + point) * p.depth + start + item % SLAB] : 0.0;           \
  }

RILL_KERNEL_WITH(GROUP, 2)(RILL_GLOBAL const f64* a, RILL_GLOBAL const f64* b,
                           RILL_GLOBAL f64* RILL_RESTRICT distances, const Parameters p) {
  RILL_SHARED f64 a_slab[SLAB][TILE_ROWS + 1];
  RILL_SHARED f64 b_slab[SLAB][TILE_COLUMNS + 1];
  const int item = (int)rill_item();
  const int own_row = item / LANES * ITEM_ROWS;
  const int own_column = item % LANES;
  const i64 first_row = (i64)(rill_group() / (u32)p.tiles_across) * TILE_ROWS;
  const i64 first_column = (i64)(rill_group() % (u32)p.tiles_across) * TILE_COLUMNS;
  const bool is_wanted = p.is_condensed == 0 || first_column + TILE_COLUMNS > first_row;
  const i64 depth = is_wanted ? p.depth : 0;
  a += p.a_at;
  b += p.b_at;

  f64 totals[ITEM_ROWS][ITEM_COLUMNS];
  GPU_UNROLL for (int r = 0; r < ITEM_ROWS; ++r) {
    GPU_UNROLL for (int c = 0; c < ITEM_COLUMNS; ++c) totals[r][c] = 0;
  }
  for (i64 start = 0; start < depth; start += SLAB) {
    const int length = depth - start < SLAB ? (int)(depth - start) : SLAB;
    LOAD_SLAB(a_slab, a, first_row, p.rows, TILE_ROWS)
    LOAD_SLAB(b_slab, b, first_column, p.columns, TILE_COLUMNS)
    rill_barrier();
    for (int k = 0; k < length; ++k) {
      f64 y[ITEM_COLUMNS];
      GPU_UNROLL for (int c = 0; c < ITEM_COLUMNS; ++c) y[c] = b_slab[k][own_column + c * LANES];
      GPU_UNROLL for (int r = 0; r < ITEM_ROWS; ++r) {
        const f64 x = a_slab[k][own_row + r];
        GPU_UNROLL for (int c = 0; c < ITEM_COLUMNS; ++c) {
          totals[r][c] = advanced(totals[r][c], x, y[c]);
        }
      }
    }
    rill_barrier();
  }

  GPU_UNROLL for (int r = 0; r < ITEM_ROWS; ++r) {
    const i64 row = first_row + own_row + r;
    const i64 left_out = p.is_condensed != 0 ? (row + 1) * (row + 2) / 2 : 0;
    const i64 least_column = p.is_condensed != 0 ? row + 1 : 0;
    GPU_UNROLL for (int c = 0; c < ITEM_COLUMNS; ++c) {
      const i64 column = first_column + own_column + c * LANES;
      if (row < p.rows && column < p.columns && column >= least_column) {
        distances[p.distances_at + row * p.columns - left_out + column] =
            finished(totals[r][c], p.depth);
      }
    }
  }
}
