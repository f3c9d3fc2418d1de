// The labelling kernels. An item owns a word of 32 elements of a row, a group owns a tile of words,
// and the nodes of the forest are the runs of set bits in each word, numbered in row-major order.
// A node's parent is never above it, so a region's root is its first run, and counting the roots
// before it gives its label. The forest lies in the result until the labels replace it: the node
// of a word's k-th run is the word's k-th element.
//
//   bits[word]           the mask
//   tile_roots[word]     the runs that are roots within their tile
//   nodes[node]          for those, the parent; for the others, that root as a slot of the tile
//   roots[word]          low half: the runs that are roots of whole regions; high half: how many
//                        such come before it in its span
//   sums[span]           how many come before the span

// Needs Node, Label, GROUP, SPAN, CONTACTS, CONTACT_TABLE and GPU_UNROLL.
typedef struct {
  u64 mask_at, labels_at, planes, rows, width, row_words, words, tiles_x, tiles_y, tiles, spans;
  u32 shift_x, shift_y, shift_z, unused;
} Parameters;
typedef struct { i32 planes, rows, words, shift; } Contact;
// A word's place. Stepping off the low edge wraps to far beyond the high one.
typedef struct { Node x, y, z; } Place;

// A run's slot in its tile is PITCH * item + k. The odd pitch spreads a warp over the banks.
#define PITCH 17u

RILL_FUNCTION Place place_of(Node tile, u32 item, const Parameters p) {
  const Node line = tile / (Node)p.tiles_x;
  const Node plane = line / (Node)p.tiles_y;
  Place at;
  at.x = ((tile - line * (Node)p.tiles_x) << p.shift_x) + (item & ((1u << p.shift_x) - 1));
  at.y = ((line - plane * (Node)p.tiles_y) << p.shift_y) +
         ((item >> p.shift_x) & ((1u << p.shift_y) - 1));
  at.z = (plane << p.shift_z) + (item >> (p.shift_x + p.shift_y));
  return at;
}

RILL_FUNCTION Place beside(Place at, Contact contact) {
  at.x += (Node)contact.words;
  at.y += (Node)contact.rows;
  at.z += (Node)contact.planes;
  return at;
}

RILL_FUNCTION bool exists(Place at, const Parameters p) {
  return at.x < (Node)p.row_words && at.y < (Node)p.rows && at.z < (Node)p.planes;
}

RILL_FUNCTION bool share_tile(Place a, Place b, const Parameters p) {
  return ((a.x ^ b.x) >> p.shift_x | (a.y ^ b.y) >> p.shift_y | (a.z ^ b.z) >> p.shift_z) == 0;
}

RILL_FUNCTION Node row_of(Place at, const Parameters p) { return at.z * (Node)p.rows + at.y; }
RILL_FUNCTION Node word_of(Place at, const Parameters p) {
  return row_of(at, p) * (Node)p.row_words + at.x;
}
RILL_FUNCTION u64 first_element(Place at, const Parameters p) {
  return (u64)row_of(at, p) * p.width + (u64)at.x * 32;
}
RILL_FUNCTION Node word_of_node(Node node, const Parameters p) {
  return node / (Node)p.width * (Node)p.row_words + node % (Node)p.width / 32;
}
RILL_FUNCTION u32 run_of_node(Node node, const Parameters p) {
  return (u32)(node % (Node)p.width) % 32;
}
RILL_FUNCTION u32 elements_in(Place at, const Parameters p) {
  const u64 left = p.width - (u64)at.x * 32;
  return left < 32 ? (u32)left : 32u;
}

RILL_FUNCTION u32 lowest_bit(u32 bits) { return 31 - rill_leading_zeros(bits & (0u - bits)); }
RILL_FUNCTION u32 run_starts(u32 bits) { return bits & ~(bits << 1); }
// Which of the word's runs holds a set bit.
RILL_FUNCTION u32 run_at(u32 bits, u32 bit) {
  return rill_popcount(run_starts(bits) << (31 - bit)) - 1;
}
RILL_FUNCTION u32 their_run(u32 theirs, u32 bit, Contact contact) {
  return run_at(theirs, (bit + (u32)contact.shift) & 31);
}

// One bit of `mine` for each pair of runs that the contact joins and no straight one does.
RILL_FUNCTION u32 links(u32 mine, u32 theirs, Contact contact) {
  if (contact.words < 0) return mine & theirs >> 31;
  if (contact.words > 0) return mine & theirs << 31;
  if (contact.shift < 0) return mine & ~theirs & (theirs & ~mine) << 1;
  if (contact.shift > 0) return mine & ~theirs & (theirs & ~mine) >> 1;
  return run_starts(mine & theirs);
}
