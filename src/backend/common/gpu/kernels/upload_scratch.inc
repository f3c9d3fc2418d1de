// Copies its parameters to memory. Needs GROUP and WORDS.
typedef struct { u32 first, count; u64 words[WORDS]; } Parameters;
RILL_KERNEL(GROUP)(RILL_GLOBAL u64* out, const Parameters p) {
  rill_await_turn();
  RILL_UNROLL for (u32 word = 0; word < WORDS; ++word) {
    if (word < p.count) out[p.first + word] = p.words[word];
  }
}
