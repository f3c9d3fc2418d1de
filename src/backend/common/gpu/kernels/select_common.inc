// The kernels of one pass of selection, which narrows each pivot's range by one byte, from the top.
typedef struct {
  Order order;
  i64 keys_at, places_at, places_stride, length;
  u32 place_count, spans, shift, unused;
} SelectParameters;

// A row's tally has 256 counts for each pivot, and then the bits in which its keys differ.
#define DIFFERENCES (PIVOTS * 256)
#define TALLY_WORDS (DIFFERENCES + 2)

RILL_FUNCTION bool is_constant(RILL_GLOBAL const u32* tallies, u32 shift) {
  return (tallies[DIFFERENCES + shift / 32] >> shift % 32 & 255) == 0;
}
