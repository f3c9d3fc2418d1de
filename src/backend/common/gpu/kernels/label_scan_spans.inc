// One group.
RILL_KERNEL(GROUP)(RILL_GLOBAL Node* RILL_RESTRICT sums, RILL_GLOBAL i64* RILL_RESTRICT regions,
                   const Parameters p) {
  RILL_SHARED Node scanned[GROUP];
  const u64 share = (p.spans + GROUP - 1) / GROUP;
  const u64 first = rill_item() * share;
  const u64 last = first + share < p.spans ? first + share : p.spans;
  Node count = 0;
  for (u64 span = first; span < last; ++span) count += sums[span];
  SCAN_GROUP(scanned, count)
  Node before = scanned[rill_item()] - count;
  for (u64 span = first; span < last; ++span) {
    const Node own = sums[span];
    sums[span] = before;
    before += own;
  }
  if (rill_item() == GROUP - 1) *regions = (i64)before;
}
