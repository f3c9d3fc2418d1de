// Finds the label of each tile's roots once, hands it to their runs, and writes whole words.
RILL_KERNEL(GROUP)(RILL_GLOBAL const u32* RILL_RESTRICT bits,
                   RILL_GLOBAL const u32* RILL_RESTRICT tile_roots,
                   RILL_GLOBAL const u32* RILL_RESTRICT roots,
                   RILL_GLOBAL const Node* RILL_RESTRICT sums,
                   RILL_GLOBAL Label* labels, const Parameters p) {
  RILL_SHARED Label run_labels[GROUP * PITCH];
  RILL_SHARED u32 tile_bits[GROUP];
  RILL_SHARED u64 extents[GROUP];  // 64 * the word's first element + how many it has
  const u32 item = rill_item();
  const u32 base = item * PITCH;
  const Place at = place_of(rill_group(), item, p);
  const Node word = word_of(at, p);
  const bool is_real = exists(at, p);
  const u32 mine = is_real ? bits[word] : 0;
  const u32 runs = rill_popcount(run_starts(mine));
  const u32 own_roots = is_real ? tile_roots[word] : 0;
  tile_bits[item] = mine;
  extents[item] = is_real ? first_element(at, p) * 64 + elements_in(at, p) : 0;
  rill_barrier();

  GPU_UNROLL for (u32 turn = 0; turn < 16; ++turn) {
    const u32 owner = turn * (GROUP / 16) + item / 16, run = item % 16;
    const u64 extent = extents[owner];
    run_labels[owner * PITCH + run] =
        run < ((u32)extent & 63) ? labels[p.labels_at + (extent >> 6) + run] : 0;
  }
  rill_global_barrier();

  for (u32 left = own_roots; left != 0; left &= left - 1) {
    const u32 run = lowest_bit(left);
    const Node root = (Node)run_labels[base + run];
    const Node root_word = word_of_node(root, p);
    const u32 counts = roots[root_word];
    const u32 through = (2u << run_of_node(root, p)) - 1;
    run_labels[base + run] =
        (Label)(sums[root_word / SPAN] + (counts >> 16) + rill_popcount(counts & through));
  }
  rill_barrier();

  GPU_UNROLL for (u32 run = 0; run < 16; ++run) {
    if (run < runs && (own_roots >> run & 1) == 0) {
      run_labels[base + run] = run_labels[run_labels[base + run]];
    }
  }
  rill_barrier();

  const u32 bit = item % 32;
  GPU_UNROLL for (u32 turn = 0; turn < 32; ++turn) {
    const u32 owner = turn * (GROUP / 32) + item / 32;
    const u64 extent = extents[owner];
    const u32 set = tile_bits[owner];
    const Label value = set >> bit & 1 ? run_labels[owner * PITCH + run_at(set, bit)] : 0;
    if (bit < ((u32)extent & 63)) labels[p.labels_at + (extent >> 6) + bit] = value;
  }
}
