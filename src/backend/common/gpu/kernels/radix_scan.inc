// A group turns the counts of one digit of one row into their running sums.
RILL_KERNEL(GROUP)(RILL_GLOBAL Index* counts, const Parameters p) {
  RILL_SHARED Index scratch[SUM_SCRATCH];
  RILL_SHARED Index last_sum;
  counts += (i64)rill_group() * p.spans;
  Index carried = 0;
  for (u32 first = 0; first < p.spans; first += GROUP) {
    const u32 span = first + rill_item();
    const Index count = span < p.spans ? counts[span] : 0;
    const Index sum = carried + sum_before(count, scratch) + count;
    if (span < p.spans) counts[span] = sum;
    if (rill_item() == GROUP - 1) last_sum = sum;
    rill_barrier();
    carried = last_sum;
  }
}
