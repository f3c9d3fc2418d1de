// Needs IS_RANK and COUNT, and unless that is 0, NETWORK and RANK.
#if COUNT > 0
RILL_FUNCTION Value select_in_window(RILL_GLOBAL const Stored* input, RILL_GLOBAL const Weight* weights,
                                     Point at, const Parameters p) {
  Value v[COUNT];
  u32 filled = 0;
  FOR_WINDOW(at, if (filled < COUNT) v[filled++] = value;)
  NETWORK
  return v[RANK];
}
#elif IS_RANK
// Halves a range of keys, and shrinks it to those that occur, until one is left.
RILL_FUNCTION Value select_in_window(RILL_GLOBAL const Stored* input, RILL_GLOBAL const Weight* weights,
                                     Point at, const Parameters p) {
  Value low = IDENTITY;
  Value high = ~IDENTITY;
  FOR_WINDOW(at, low = min(low, value); high = max(high, value);)
  RILL_NO_UNROLL while (low < high) {
    const Value middle = (low >> 1) + (high >> 1) + (low & high & 1);
    Value below = low;
    Value above = high;
    Index count = 0;
    FOR_WINDOW(at,
      if (value <= middle) {
        ++count;
        below = max(below, value);
      } else {
        above = min(above, value);
      })
    if (count > (Index)p.rank) high = below; else low = above;
  }
  return low;
}
#else
#define select_in_window combine_window
#endif

RILL_KERNEL(GROUP)(BUFFERS, const Parameters p) {
  ADD_OFFSETS
  const Count index = (Count)rill_group() * GROUP + rill_item();
  if (index >= (Count)p.points || (p.has_wanted && !wanted[index])) return;
  const Count row = index / (Count)p.x.results;
  const Count plane = row / (Count)p.y.results;
  Point at;
  at.batch = (Index)(plane / (Count)p.z.results);
  at.z = (Index)plane - at.batch * (Index)p.z.results;
  at.y = (Index)(row - plane * (Count)p.y.results);
  at.x = (Index)(index - row * (Count)p.x.results);
  result[index] = decode(select_in_window(input, weights, at, p), p);
}
