RILL_KERNEL(GROUP)(RILL_GLOBAL u32* RILL_RESTRICT roots, RILL_GLOBAL Node* RILL_RESTRICT sums,
                   const Parameters p) {
  RILL_SHARED Node scanned[GROUP];
  const u64 first = (u64)rill_group() * SPAN + rill_item() * (SPAN / GROUP);
  u32 masks[SPAN / GROUP];
  u32 count = 0;
  GPU_UNROLL for (u32 i = 0; i < SPAN / GROUP; ++i) {
    masks[i] = first + i < p.words ? roots[first + i] : 0;
    count += rill_popcount(masks[i]);
  }
  SCAN_GROUP(scanned, count)
  u32 before = (u32)scanned[rill_item()] - count;
  GPU_UNROLL for (u32 i = 0; i < SPAN / GROUP; ++i) {
    if (masks[i] != 0) roots[first + i] = before << 16 | masks[i];
    before += rill_popcount(masks[i]);
  }
  if (rill_item() == GROUP - 1) sums[rill_group()] = before;
}
