// Before the sort, makes pairs of ordered key and position; after it, writes the results.
typedef struct { Order order; i64 keys_at, sorted_at, indices_at, length, is_sorted; } Parameters;

RILL_KERNEL(GROUP)(RILL_GLOBAL const Key* keys, RILL_GLOBAL u64* ordered,
                   RILL_GLOBAL u32* positions, RILL_GLOBAL Key* sorted, RILL_GLOBAL i64* indices,
                   const Parameters p) {
  const u32 at = rill_group() * GROUP + rill_item();
  if (!p.is_sorted) {
    ordered[at] = at < p.length ? order(keys[p.keys_at + at], p.order) : ~(u64)0;
    positions[at] = at;
  } else if (at < p.length) {
    if (sorted) sorted[p.sorted_at + at] = keys[p.keys_at + positions[at]];
    if (indices) indices[p.indices_at + at] = positions[at];
  }
}
