// The sum of `value` over the items up to and including this one, left in `sums` for all of them.
#define SCAN_GROUP(sums, value) \
  sums[rill_item()] = value; \
  rill_barrier(); \
  for (u32 step = 1; step < GROUP; step *= 2) { \
    const Node term = rill_item() >= step ? sums[rill_item() - step] : 0; \
    rill_barrier(); \
    sums[rill_item()] += term; \
    rill_barrier(); \
  }
