// One group, with an item for each of GROUP rows at a time. An element needs the earlier rows up to
// the next column, so each item stays two columns behind the one before it.
RILL_KERNEL(GROUP)
(RILL_GLOBAL const i32* steps, RILL_GLOBAL i32* distances, RILL_GLOBAL i32* sources,
 const Neighbourhood p) {
  const i32 width = p.lengths[p.rank - 1], rows = p.size / width, item = (i32)rill_item();
  for (i32 side = 1; side >= -1; side -= 2) {
    for (i64 first = 0; first < rows; first += GROUP) {
      const i32 busy = rows - first < GROUP ? (i32)(rows - first) : GROUP;
      const i32 row = (i32)first + (item < busy ? item : 0);
      const Edges edges = edges_of_row(row, &p);
      for (i64 turn = 0; turn < (i64)width + 2 * (busy - 1); ++turn) {
        const i64 column = turn - 2 * item;
        if (item < busy && column >= 0 && column < width) {
          relax_chamfer(steps + p.steps_at, distances + p.first_at, sources + p.second_at,
                        row * width + (i32)column, side, with_column(edges, (i32)column, width, &p),
                        &p);
        }
        rill_global_barrier();
      }
    }
  }
}
