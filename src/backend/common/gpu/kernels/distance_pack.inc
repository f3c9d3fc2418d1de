// An item makes a word of the zeros of a mask.
RILL_KERNEL(GROUP)
(RILL_GLOBAL const u8* RILL_RESTRICT mask, RILL_GLOBAL u32* RILL_RESTRICT zeros,
 const DistanceLines p) {
  const i64 number = (i64)rill_group() * GROUP + rill_item(), word = number / p.inner;
  if (word >= p.words) return;
  mask += p.input_at + number + 31 * word * p.inner;
  const i32 count = p.length - 32 * (i32)word;
  u32 bits = 0;
  GPU_UNROLL for (i32 k = 0; k < 32; ++k) bits |=
      (k < count ? mask[k * p.inner] : 1) == 0 ? 1u << k : 0u;
  zeros[number] = bits;
}
