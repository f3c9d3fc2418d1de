// Before the tiles, when `tiles_along` is 0, this clears each line's flag. After them it fills the
// flagged lines with NaN, as a recursion along the whole line would. An item takes a tile's length.
RILL_KERNEL(GROUP)(RILL_GLOBAL Real* result, RILL_GLOBAL u32* is_spoiled, const SplineLines p) {
  const i64 number = (i64)rill_group() * GROUP + rill_item();
  if (p.tiles_along == 0) {
    if (number < p.lines) is_spoiled[number] = 0;
    return;
  }
  const i64 tile = number / p.lines, line = number - tile * p.lines;
  if (tile >= p.tiles_along || is_spoiled[line] == 0) return;
  const i64 span = (p.length + p.tiles_along - 1) / p.tiles_along;
  result += p.result_at + line_start(line, &p);
  for (i64 k = tile * span; k < (tile + 1) * span && k < p.length; ++k)
    result[k * p.inner] = REAL_NAN;
}
