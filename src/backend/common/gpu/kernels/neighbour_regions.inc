// An item takes an element. `stage` says which of three launches this is.
RILL_KERNEL(GROUP)
(RILL_GLOBAL const i32* steps, RILL_GLOBAL const u8* mask, RILL_GLOBAL i32* roots,
 RILL_GLOBAL i32* parents, const Neighbourhood p) {
  const i64 number = (i64)rill_group() * GROUP + rill_item();
  if (number >= p.size) return;
  const i32 at = (i32)number, width = p.lengths[p.rank - 1];
  mask += p.first_at;
  if (p.stage == 0) {
    parents[at] = at;
  } else if (p.stage == 2) {
    roots[p.second_at + at] = mask[at] != 0 ? root_of(parents, at) : -1;
  } else if (mask[at] != 0) {
    const Edges edges = with_column(edges_of_row(at / width, &p), at % width, width, &p);
    join_neighbours(steps + p.steps_at, mask, parents, at, edges, &p);
  }
}
