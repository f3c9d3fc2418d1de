// An item walks a tile for one column of x, and its neighbours take the next columns.
#define BATCH 4

RILL_KERNEL(GROUP)(
    RILL_GLOBAL const Value* RILL_RESTRICT values, RILL_GLOBAL const Index* RILL_RESTRICT indices,
    RILL_GLOBAL const Index* RILL_RESTRICT starts, RILL_GLOBAL const Value* RILL_RESTRICT x,
    RILL_GLOBAL const i64* RILL_RESTRICT first_rows, RILL_GLOBAL Value* RILL_RESTRICT y,
    RILL_GLOBAL Value* carries, RILL_GLOBAL i64* fault, const Parameters p) {
  const i64 place = (i64)rill_group() * GROUP + rill_item();
  const i64 number = place / p.width;
  if (number >= p.tiles) return;
  const i64 lane = place - number * p.width;
  const Tile tile = tile_at(number, first_rows[number], first_rows[number + 1], p);
  if (!tile.is_sound) REPORT(tile.row, BAD_STARTS)
  values += p.values_at + tile.entry;
  indices += p.indices_at + tile.entry;
  starts += p.starts_at + tile.row + 1;
  x += p.x_at + lane;

  Column highest = 0;
  i32 begin = 0;
  for (i32 row = 0; row <= tile.rows; ++row) {
    i32 end = tile.entries;
    if (row < tile.rows) {
      const i64 given = starts[row];
      if (given < tile.entry + begin || given > tile.entry + end) {
        REPORT(tile.row + row, BAD_STARTS)
      } else {
        end = (i32)(given - tile.entry);
      }
    }
    Value sum = nothing();
    for (i32 first = begin; first < end; first += BATCH) {
      Value terms[BATCH];
      RILL_UNROLL for (i32 i = 0; i < BATCH; ++i) {
        const i32 at = first + i < end ? first + i : first;
        const Column column = (Column)indices[at];
        highest = column > highest ? column : highest;
        terms[i] = times(values[at], x[(column < (Column)p.columns ? (i64)column : 0) * p.width]);
      }
      RILL_UNROLL for (i32 i = 0; i < BATCH; ++i) {
        if (first + i < end) sum = plus(sum, terms[i]);
      }
    }
    begin = end;
    if (row < tile.rows) {
      y[p.y_at + (tile.row + row) * p.width + lane] = sum;
    } else {
      carries[place] = sum;
    }
  }
  if (highest >= (Column)p.columns) REPORT((Index)highest, p.columns)
}
