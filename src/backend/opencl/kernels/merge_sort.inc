// One stage of a merge sort of pairs of ordered key and position. Each group is one item, which
// makes `share` adjacent places of the stage's result. That is a multiple of FIRST_RUN.
typedef struct { Order order; i64 keys_at, sorted_at, indices_at, length, share, run; } Parameters;

// How many of the first `count` keys of the merger of a and b come from a, which wins ties.
RILL_FUNCTION i64 taken_from_first(RILL_GLOBAL const Bits* a, i64 a_length,
                                   RILL_GLOBAL const Bits* b, i64 b_length, i64 count) {
  i64 low = max(count - b_length, (i64)0), high = min(count, a_length);
  while (low < high) {
    const i64 middle = (low + high) / 2;
    if (a[middle] <= b[count - 1 - middle]) low = middle + 1;
    else high = middle;
  }
  return low;
}

RILL_KERNEL(GROUP)(RILL_GLOBAL const Key* keys, RILL_GLOBAL const Bits* from,
                   RILL_GLOBAL const u32* from_positions, RILL_GLOBAL Bits* to,
                   RILL_GLOBAL u32* to_positions, RILL_GLOBAL Key* sorted, RILL_GLOBAL i64* indices,
                   const Parameters p) {
  i64 at = rill_group() * p.share;
  const i64 end = min(at + p.share, p.length);
  if (p.run == 0) {  // Makes the first runs, by insertion.
    for (; at < end; ++at) {
      const Bits key = order(keys[p.keys_at + at], p.order);
      i64 place = at;
      for (; (place & (FIRST_RUN - 1)) != 0 && to[place - 1] > key; --place) {
        to[place] = to[place - 1];
        to_positions[place] = to_positions[place - 1];
      }
      to[place] = key;
      to_positions[place] = (u32)at;
    }
  } else if (p.run < p.length) {  // Merges each two runs.
    while (at < end) {
      const i64 first = at & ~(2 * p.run - 1);
      const i64 middle = min(first + p.run, p.length), last = min(middle + p.run, p.length);
      i64 a = first + taken_from_first(from + first, middle - first, from + middle, last - middle,
                                       at - first);
      i64 b = middle + at - a;
      const i64 stop = min(end, last);
      for (; at < stop && a < middle && b < last; ++at) {
        const Bits x = from[a], y = from[b];
        const i64 takes_b = y < x;  // as a number, since a branch would be a guess
        to[at] = min(x, y);
        to_positions[at] = from_positions[a + (b - a) * takes_b];
        a += 1 - takes_b;
        b += takes_b;
      }
      for (i64 rest = a < middle ? a : b; at < stop; ++at, ++rest) {
        to[at] = from[rest];
        to_positions[at] = from_positions[rest];
      }
    }
  } else {  // One run is left, so this writes the results.
    for (; at < end; ++at) {
      if (sorted) sorted[p.sorted_at + at] = keys[p.keys_at + from_positions[at]];
      if (indices) indices[p.indices_at + at] = from_positions[at];
    }
  }
}
