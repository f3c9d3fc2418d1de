// Two items walk each line's words, one each way.
RILL_KERNEL(GROUP)
(RILL_GLOBAL const u32* RILL_RESTRICT zeros, RILL_GLOBAL i32* RILL_RESTRICT links,
 RILL_GLOBAL const u8* RILL_RESTRICT flag, const DistanceLines p) {
  const i64 number = (i64)rill_group() * GROUP + rill_item();
  if (number >= 2 * p.inner) return;
  const bool is_backward = number >= p.inner;
  link_words(zeros, links + (is_backward ? p.words * p.inner : 0),
             is_backward ? number - p.inner : number, is_backward,
             number == 0 && flag[p.flag_at] != 0 ? -1 : -2, &p);
}
