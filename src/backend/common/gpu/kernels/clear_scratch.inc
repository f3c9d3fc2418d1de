// Needs GROUP.
typedef struct { u64 count; } Parameters;
RILL_KERNEL(GROUP)(RILL_GLOBAL u64* out, const Parameters p) {
  rill_await_turn();
  const u64 word = (u64)rill_group() * GROUP + rill_item();
  if (word < p.count) out[word] = 0;
}
