// An item finds one cut. Three probes at a time halve the chain of loads that wait for each other.
RILL_KERNEL(GROUP)(RILL_GLOBAL const Index* RILL_RESTRICT starts,
                   RILL_GLOBAL i64* RILL_RESTRICT first_rows, RILL_GLOBAL i64* fault,
                   const Parameters p) {
  const i64 tile = (i64)rill_group() * GROUP + rill_item();
  if (tile > p.tiles) return;
  starts += p.starts_at;
  if (tile == 0 && starts[0] != 0) REPORT(0, BAD_STARTS)
  if (tile == p.tiles && starts[p.rows] != p.entries) REPORT(p.rows - 1, BAD_STARTS)
  const i64 path = path_before(tile, p);
  i64 low = path > p.entries ? path - p.entries : 0;
  i64 high = path < p.rows ? path : p.rows;
  while (low < high) {
    const i64 span = high - low;
    const i64 a = low + (span >> 2), b = low + (span >> 1), c = low + (3 * span >> 2);
    const i64 a_end = starts[a + 1], b_end = starts[b + 1], c_end = starts[c + 1];
    const int ended = (a_end < path - a ? 1 : 0) + (b_end < path - b ? 1 : 0) +
                      (c_end < path - c ? 1 : 0);
    low = ended == 0 ? low : (ended == 1 ? a : ended == 2 ? b : c) + 1;
    high = ended == 0 ? a : ended == 1 ? b : ended == 2 ? c : high;
  }
  first_rows[tile] = low;
}
