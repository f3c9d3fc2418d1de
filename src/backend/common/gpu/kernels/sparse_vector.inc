// A group takes a tile. Its items make the products side by side, and then each sums a row from
// shared memory. A long row takes whole chunks at a time.
#define TILE (GROUP * POINTS)
#define CHUNK 16
// The gap after each chunk keeps rows of even lengths off one bank.
#define SLOT(at) ((at) + (at) / CHUNK)
// So many of an item's row ends are loaded along with the entries.
#define EARLY 2

#define KEEP_END(i, end) { \
  const u64 place = (u64)(i64)(end) - (u64)tile.entry; \
  if (place > (u64)tile.entries) REPORT(tile.row + (i), BAD_STARTS) \
  ends[(i) + 1] = (u16)(place > (u64)tile.entries ? (u64)tile.entries : place); \
}

RILL_KERNEL_WITH(GROUP, RESIDENT)(
    RILL_GLOBAL const Value* RILL_RESTRICT values, RILL_GLOBAL const Index* RILL_RESTRICT indices,
    RILL_GLOBAL const Index* RILL_RESTRICT starts, RILL_GLOBAL const Value* RILL_RESTRICT x,
    RILL_GLOBAL const i64* RILL_RESTRICT first_rows, RILL_GLOBAL Value* RILL_RESTRICT y,
    RILL_GLOBAL Value* carries, RILL_GLOBAL i64* fault, const Parameters p) {
  RILL_SHARED Value products[SLOT(TILE)];
  RILL_SHARED Value chunks[TILE / CHUNK + 1];
  RILL_SHARED u16 ends[TILE + 2];
  const u32 item = rill_item();
  const Tile tile =
      tile_at(rill_group(), first_rows[rill_group()], first_rows[rill_group() + 1], p);
  const u32 rows = tile.rows, entries = tile.entries;
  values += p.values_at + tile.entry + item;
  indices += p.indices_at + tile.entry + item;
  starts += p.starts_at + tile.row + 1;
  x += p.x_at;

  // All loads of one kind are under way before any is used.
  Index columns[POINTS];
  Value factors[POINTS];
  Index early[EARLY];
  RILL_UNROLL for (u32 i = 0; i < POINTS; ++i) {
    columns[i] = 0;
    if (item + i * GROUP < entries) columns[i] = READ_ONCE(indices + i * GROUP);
  }
  RILL_UNROLL for (u32 i = 0; i < POINTS; ++i) {
    factors[i] = nothing();
    if (item + i * GROUP < entries) factors[i] = READ_ONCE(values + i * GROUP);
  }
  RILL_UNROLL for (u32 i = 0; i < EARLY; ++i) {
    early[i] = 0;
    if (item + i * GROUP < rows) early[i] = READ_ONCE(starts + item + i * GROUP);
  }
  Column highest = 0;
  RILL_UNROLL for (u32 i = 0; i < POINTS; ++i) {
    const Column column = (Column)columns[i];
    highest = column > highest ? column : highest;
    factors[i] = times(factors[i], x[column < (Column)p.columns ? column : 0]);
  }
  RILL_UNROLL for (u32 i = 0; i < POINTS; ++i) products[SLOT(item + i * GROUP)] = factors[i];
  if (highest >= (Column)p.columns) REPORT((Index)highest, p.columns)
  RILL_UNROLL for (u32 i = 0; i < EARLY; ++i) {
    if (item + i * GROUP < rows) KEEP_END(item + i * GROUP, early[i])
  }
  RILL_NO_UNROLL for (u32 row = item + EARLY * GROUP; row < rows; row += GROUP) {
    KEEP_END(row, starts[row])
  }
  if (item == 0) {
    ends[0] = 0;
    ends[rows + 1] = (u16)entries;
    if (!tile.is_sound) REPORT(tile.row, BAD_STARTS)
  }
  rill_barrier();

  if (item < TILE / CHUNK) {
    Value sum = nothing();
    RILL_UNROLL for (u32 i = 0; i < CHUNK; ++i) sum = plus(sum, products[item * (CHUNK + 1) + i]);
    chunks[item] = sum;
  }
  rill_barrier();

  RILL_NO_UNROLL for (u32 row = item; row <= rows; row += GROUP) {
    u32 at = ends[row];
    const u32 end = ends[row + 1];
    if (end < at) REPORT(tile.row + row, BAD_STARTS)
    Value sum = nothing();
    if (end >= at + 2 * CHUNK) {
      for (; at % CHUNK != 0; ++at) sum = plus(sum, products[SLOT(at)]);
      for (; at + CHUNK <= end; at += CHUNK) sum = plus(sum, chunks[at / CHUNK]);
    }
    for (; at < end; ++at) sum = plus(sum, products[SLOT(at)]);
    if (row < rows) {
      y[p.y_at + tile.row + row] = sum;
    } else {
      carries[rill_group()] = sum;
    }
  }
}
