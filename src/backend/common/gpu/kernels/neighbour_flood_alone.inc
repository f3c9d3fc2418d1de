RILL_KERNEL(GROUP)
(RILL_GLOBAL const i32* steps, RILL_GLOBAL const u16* heights, RILL_GLOBAL i64* labels,
 RILL_GLOBAL i32* words, const Neighbourhood p) {
  flood_labels(steps + p.steps_at, heights + p.first_at, labels + p.second_at, words, &p);
}
