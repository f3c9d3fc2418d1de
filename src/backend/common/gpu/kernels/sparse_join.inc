// A group takes GROUP tiles for one column of x. The item of the tile in which a row ends adds that
// row's carries. Only the group's first row can have any from before the group, and all help there.
RILL_KERNEL(GROUP)(RILL_GLOBAL const i64* RILL_RESTRICT first_rows,
                   RILL_GLOBAL const Value* RILL_RESTRICT carries,
                   RILL_GLOBAL Value* RILL_RESTRICT y, const Parameters p) {
  RILL_SHARED i64 rows[GROUP];
  RILL_SHARED Value received[GROUP];
  RILL_SHARED Value earlier[GROUP];
  const i32 item = rill_item();
  const i64 lane = rill_group() % (u32)p.width;
  const i64 first = (i64)(rill_group() / (u32)p.width) * GROUP;
  const i64 tile = first + item;
  const i64 row = first_rows[tile < p.tiles ? tile : p.tiles];
  const bool ends_row = tile < p.tiles && first_rows[tile + 1] > row;
  Value sum = nothing();
  if (tile > 0 && tile < p.tiles) sum = carries[(tile - 1) * p.width + lane];
  rows[item] = row;
  received[item] = sum;

  const i64 first_row = first_rows[first];
  Value part = nothing();
  if (first_rows[first + GROUP < p.tiles ? first + GROUP : p.tiles] > first_row) {
    for (i64 at = first - 1 - item; at > 0 && first_rows[at] == first_row; at -= GROUP) {
      part = plus(part, carries[(at - 1) * p.width + lane]);
    }
  }
  earlier[item] = part;
  rill_barrier();
  for (i32 reach = GROUP / 2; reach > 0; reach /= 2) {
    if (item < reach) earlier[item] = plus(earlier[item], earlier[item + reach]);
    rill_barrier();
  }

  if (ends_row) {
    for (i32 at = item - 1; at >= 0 && rows[at] == row; --at) sum = plus(sum, received[at]);
    if (row == first_row) sum = plus(sum, earlier[0]);
    RILL_GLOBAL Value* total = y + p.y_at + row * p.width + lane;
    *total = plus(sum, *total);
  }
}
