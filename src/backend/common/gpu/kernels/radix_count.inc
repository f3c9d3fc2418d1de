RILL_KERNEL(GROUP)(RILL_GLOBAL const Key* RILL_RESTRICT keys,
                   RILL_GLOBAL Index* RILL_RESTRICT counts,
                   RILL_GLOBAL const Pivot* RILL_RESTRICT pivots, const Parameters p) {
  RILL_SHARED u32 histogram[256];
  const u32 item = rill_item(), row = rill_group() / p.spans, span = rill_group() % p.spans;
  const i64 begin = span * p.span_length;
  const u32 count = (u32)(p.length - begin < p.span_length ? p.length - begin : p.span_length);
  keys += p.keys_at + row * p.length + begin;
  LOAD_PIVOTS(row)
  histogram[item] = 0;
  rill_barrier();
  u32 at = item;
  for (; at + 15 * GROUP < count; at += 16 * GROUP) {
    Bits loaded[16];
    GPU_UNROLL for (u32 k = 0; k < 16; ++k) loaded[k] = (keys + at)[k * GROUP];
    GPU_UNROLL for (u32 k = 0; k < 16; ++k) rill_atomic_add(&histogram[digit_of(loaded[k])], 1u);
  }
  for (; at < count; at += GROUP) rill_atomic_add(&histogram[digit_of(keys[at])], 1u);
  rill_barrier();
  counts[((i64)row * 256 + item) * p.spans + span] = histogram[item];
}
