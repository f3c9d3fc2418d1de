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
#pragma once

namespace rill::backend::gpu {

// Needs Node, Label, GROUP, SPAN, CONTACTS, CONTACT_TABLE and GPU_UNROLL.
inline constexpr const char* kLabelCommon = R"(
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
)";

// Packs the mask and labels each tile by itself.
inline constexpr const char* kLabelTiles = R"(
// A bit for each byte that is not zero.
RILL_FUNCTION u32 pack4(u32 bytes) {
  return ((((bytes & 0x7f7f7f7fu) + 0x7f7f7f7fu) | bytes) & 0x80808080u) * 0x00204081u >> 28;
}
RILL_FUNCTION u32 pack16(b128 v) {
  return pack4(v.x) | pack4(v.y) << 4 | pack4(v.z) << 8 | pack4(v.w) << 12;
}

// Reads the aligned blocks that cover the word, unless they stick out of the mask.
RILL_FUNCTION u32 pack_word(RILL_GLOBAL const u8* mask, Place at, const Parameters p) {
  const u64 first = first_element(at, p);
  const u32 count = elements_in(at, p);
  const u32 skew = (u32)(size_t)(mask + first) & 15;
  if (first >= skew && first - skew + 48 <= p.planes * p.rows * p.width) {
    RILL_GLOBAL const b128* blocks = (RILL_GLOBAL const b128*)(mask + (first - skew));
    u64 covered = pack16(blocks[0]) | pack16(blocks[1]) << 16;
    if (skew != 0) covered |= (u64)pack16(blocks[2]) << 32;
    return (u32)(covered >> skew) & 0xffffffffu >> (32 - count);
  }
  u32 word = 0;
  RILL_NO_UNROLL for (u32 bit = 0; bit < count; ++bit) word |= (mask[first + bit] ? 1u : 0u) << bit;
  return word;
}

// find_root, with atomics for every access: other items are hooking roots meanwhile.
RILL_FUNCTION u32 find_slot(RILL_LOCAL u32* forest, u32 slot) {
  for (;;) {
    const u32 parent = rill_atomic_or(forest + slot, 0u);
    if (parent == slot) return slot;
    const u32 above = rill_atomic_or(forest + parent, 0u);
    if (above == parent) return parent;
    rill_atomic_min(forest + slot, above);
    slot = above;
  }
}

RILL_FUNCTION void join_slots(RILL_LOCAL u32* forest, u32 a, u32 b) {
  for (;;) {
    a = find_slot(forest, a);
    b = find_slot(forest, b);
    if (a == b) return;
    const u32 high = a > b ? a : b;
    if (rill_atomic_cas(forest + high, high, a > b ? b : a) == high) return;
  }
}

RILL_FUNCTION u32 item_beside(u32 item, Contact contact, const Parameters p) {
  return item + (u32)contact.words + ((u32)contact.rows << p.shift_x) +
         ((u32)contact.planes << (p.shift_x + p.shift_y));
}

RILL_KERNEL(GROUP)(RILL_GLOBAL const u8* RILL_RESTRICT mask, RILL_GLOBAL u32* RILL_RESTRICT bits,
                   RILL_GLOBAL u32* RILL_RESTRICT tile_roots,
                   RILL_GLOBAL Node* RILL_RESTRICT nodes, RILL_GLOBAL u32* RILL_RESTRICT roots,
                   const Parameters p) {
  RILL_SHARED u32 tile_bits[GROUP];
  RILL_SHARED u32 forest[GROUP * PITCH];
  const Contact contacts[CONTACTS] = CONTACT_TABLE;
  const u32 item = rill_item();
  const u32 base = item * PITCH;
  const Place at = place_of(rill_group(), item, p);
  const u32 mine = exists(at, p) ? pack_word(mask + p.mask_at, at, p) : 0;
  tile_bits[item] = mine;
  GPU_UNROLL for (u32 run = 0; run < 16; ++run) forest[base + run] = base + run;
  rill_barrier();

  // A run's first link is a store to its own slot. That leaves few for the atomics.
  u32 later[CONTACTS];
  u32 linked = 0;
  GPU_UNROLL for (u32 c = 0; c < CONTACTS; ++c) {
    later[c] = 0;
    if (!share_tile(at, beside(at, contacts[c]), p)) continue;
    const u32 other = item_beside(item, contacts[c], p);
    const u32 theirs = tile_bits[other];
    for (u32 left = links(mine, theirs, contacts[c]); left != 0; left &= left - 1) {
      const u32 bit = lowest_bit(left);
      const u32 run = run_at(mine, bit);
      if (linked >> run & 1) {
        later[c] |= 1u << bit;
      } else {
        forest[base + run] = other * PITCH + their_run(theirs, bit, contacts[c]);
      }
      linked |= 1u << run;
    }
  }
  rill_barrier();

  GPU_UNROLL for (u32 c = 0; c < CONTACTS; ++c) {
    const u32 other = item_beside(item, contacts[c], p);
    for (u32 left = later[c]; left != 0; left &= left - 1) {
      const u32 bit = lowest_bit(left);
      join_slots(forest, base + run_at(mine, bit),
                 other * PITCH + their_run(tile_bits[other], bit, contacts[c]));
    }
  }
  rill_barrier();

  // Sixteen items write each word's nodes, used or not, so that they fill whole sectors.
  RILL_NO_UNROLL for (u32 owner = item / 16; owner < GROUP; owner += GROUP / 16) {
    const Place theirs = place_of(rill_group(), owner, p);
    const u32 run = item % 16;
    if (!exists(theirs, p) || run >= elements_in(theirs, p)) continue;
    const Node node = (Node)first_element(theirs, p) + run;
    u32 slot = owner * PITCH + run;
    for (u32 parent = forest[slot]; parent != slot; parent = forest[slot]) slot = parent;
    nodes[p.labels_at + node] = slot == owner * PITCH + run ? node : slot;
  }

  if (!exists(at, p)) return;
  const Node word = word_of(at, p);
  u32 own_roots = 0;
  GPU_UNROLL for (u32 run = 0; run < 16; ++run) {
    if (forest[base + run] == base + run) own_roots |= 1u << run;
  }
  own_roots &= (1u << rill_popcount(run_starts(mine))) - 1;
  bits[word] = mine;
  tile_roots[word] = own_roots;
  roots[word] = own_roots;
}
)";

// Joins the tiles. Neighbouring items take the same word of different tiles, so that whole warps
// have work or have none.
inline constexpr const char* kLabelBorders = R"(
// Halves the path as it goes. Only roots are ever hooked, so any ancestor is a valid parent.
RILL_FUNCTION Node find_root(volatile RILL_GLOBAL Node* parents, Node node) {
  for (;;) {
    const Node parent = parents[node];
    if (parent == node) return node;
    const Node above = parents[parent];
    if (above == parent) return parent;
    parents[node] = above;
    node = above;
  }
}

RILL_FUNCTION Node tile_root(RILL_GLOBAL const u32* tile_roots, RILL_GLOBAL const Node* nodes,
                             Place at, u32 run, const Parameters p) {
  const Node node = (Node)first_element(at, p) + run;
  if (tile_roots[word_of(at, p)] >> run & 1) return node;
  const u32 slot = (u32)nodes[node];
  const u32 item = slot / PITCH;
  at.x = (at.x >> p.shift_x << p.shift_x) + (item & ((1u << p.shift_x) - 1));
  at.y = (at.y >> p.shift_y << p.shift_y) + ((item >> p.shift_x) & ((1u << p.shift_y) - 1));
  at.z = (at.z >> p.shift_z << p.shift_z) + (item >> (p.shift_x + p.shift_y));
  return (Node)first_element(at, p) + slot % PITCH;
}

RILL_FUNCTION void join_nodes(RILL_GLOBAL Node* parents, RILL_GLOBAL u32* roots, Node a, Node b,
                              const Parameters p) {
  for (;;) {
    a = find_root(parents, a);
    b = find_root(parents, b);
    if (a == b) return;
    const Node high = a > b ? a : b;
    b = a > b ? b : a;
    a = NODE_CAS(parents + high, high, b);
    if (a != high) continue;
    rill_atomic_and(roots + word_of_node(high, p), ~(1u << run_of_node(high, p)));
    return;
  }
}

RILL_KERNEL(GROUP)(RILL_GLOBAL const u32* RILL_RESTRICT bits,
                   RILL_GLOBAL const u32* RILL_RESTRICT tile_roots, RILL_GLOBAL Node* nodes,
                   RILL_GLOBAL u32* roots, const Parameters p) {
  nodes += p.labels_at;
  const Contact contacts[CONTACTS] = CONTACT_TABLE;
  const Node number = (Node)rill_group() * GROUP + rill_item();
  const u32 item = (u32)(number / (Node)p.tiles);
  const Place at = place_of(number - item * (Node)p.tiles, item, p);
  if (!exists(at, p)) return;
  GPU_UNROLL for (u32 c = 0; c < CONTACTS; ++c) {
    const Place other = beside(at, contacts[c]);
    if (share_tile(at, other, p) || !exists(other, p)) continue;
    const u32 mine = bits[word_of(at, p)];
    const u32 theirs = bits[word_of(other, p)];
    for (u32 left = links(mine, theirs, contacts[c]); left != 0; left &= left - 1) {
      const u32 bit = lowest_bit(left);
      join_nodes(nodes, roots, tile_root(tile_roots, nodes, at, run_at(mine, bit), p),
                 tile_root(tile_roots, nodes, other, their_run(theirs, bit, contacts[c]), p), p);
    }
  }
}
)";

// Points each tile's roots at their regions' roots, after which no tile needs another's nodes.
inline constexpr const char* kLabelFlatten = R"(
RILL_KERNEL(GROUP)(RILL_GLOBAL const u32* RILL_RESTRICT tile_roots, RILL_GLOBAL Node* nodes,
                   RILL_GLOBAL const u32* RILL_RESTRICT roots, const Parameters p) {
  nodes += p.labels_at;
  volatile RILL_GLOBAL Node* const parents = nodes;
  const Place at = place_of(rill_group(), rill_item(), p);
  if (!exists(at, p)) return;
  const Node word = word_of(at, p);
  for (u32 left = tile_roots[word] & ~roots[word]; left != 0; left &= left - 1) {
    const Node own = (Node)first_element(at, p) + lowest_bit(left);
    Node node = own, parent = parents[own];
    for (Node above = parents[parent]; above != parent; above = parents[parent]) {
      // A plain store could put an ancestor back over the root that the node's owner has written.
      NODE_CAS(nodes + node, parent, above);
      node = above;
      parent = parents[node];
    }
    parents[own] = parent;
  }
}
)";

// The sum of `value` over the items up to and including this one, left in `sums` for all of them.
inline constexpr const char* kLabelGroupScan = R"(
#define SCAN_GROUP(sums, value) \
  sums[rill_item()] = value; \
  rill_barrier(); \
  for (u32 step = 1; step < GROUP; step *= 2) { \
    const Node term = rill_item() >= step ? sums[rill_item() - step] : 0; \
    rill_barrier(); \
    sums[rill_item()] += term; \
    rill_barrier(); \
  }
)";

inline constexpr const char* kLabelCountSpans = R"(
RILL_KERNEL(GROUP)(RILL_GLOBAL u32* RILL_RESTRICT roots, RILL_GLOBAL Node* RILL_RESTRICT sums,
                   const Parameters p) {
  RILL_SHARED Node scanned[GROUP];
  const u64 first = (u64)rill_group() * SPAN + rill_item() * (SPAN / GROUP);
  u32 masks[SPAN / GROUP];
  u32 count = 0;
  GPU_UNROLL for (u32 i = 0; i < SPAN / GROUP; ++i) {
    masks[i] = first + i < p.words ? roots[first + i] : 0;
    count += rill_popcount(masks[i]);
  }
  SCAN_GROUP(scanned, count)
  u32 before = (u32)scanned[rill_item()] - count;
  GPU_UNROLL for (u32 i = 0; i < SPAN / GROUP; ++i) {
    if (masks[i] != 0) roots[first + i] = before << 16 | masks[i];
    before += rill_popcount(masks[i]);
  }
  if (rill_item() == GROUP - 1) sums[rill_group()] = before;
}
)";

// One group.
inline constexpr const char* kLabelScanSpans = R"(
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
)";

// Finds the label of each tile's roots once, hands it to their runs, and writes whole words.
inline constexpr const char* kLabelWrite = R"(
RILL_KERNEL(GROUP)(RILL_GLOBAL const u32* RILL_RESTRICT bits,
                   RILL_GLOBAL const u32* RILL_RESTRICT tile_roots,
                   RILL_GLOBAL const u32* RILL_RESTRICT roots,
                   RILL_GLOBAL const Node* RILL_RESTRICT sums,
                   RILL_GLOBAL Label* labels, const Parameters p) {
  RILL_SHARED Label run_labels[GROUP * PITCH];
  RILL_SHARED u32 tile_bits[GROUP];
  RILL_SHARED u64 extents[GROUP];  // 64 * the word's first element + how many it has
  const u32 item = rill_item();
  const u32 base = item * PITCH;
  const Place at = place_of(rill_group(), item, p);
  const Node word = word_of(at, p);
  const bool is_real = exists(at, p);
  const u32 mine = is_real ? bits[word] : 0;
  const u32 runs = rill_popcount(run_starts(mine));
  const u32 own_roots = is_real ? tile_roots[word] : 0;
  tile_bits[item] = mine;
  extents[item] = is_real ? first_element(at, p) * 64 + elements_in(at, p) : 0;
  rill_barrier();

  GPU_UNROLL for (u32 turn = 0; turn < 16; ++turn) {
    const u32 owner = turn * (GROUP / 16) + item / 16, run = item % 16;
    const u64 extent = extents[owner];
    run_labels[owner * PITCH + run] =
        run < ((u32)extent & 63) ? labels[p.labels_at + (extent >> 6) + run] : 0;
  }
  rill_global_barrier();

  for (u32 left = own_roots; left != 0; left &= left - 1) {
    const u32 run = lowest_bit(left);
    const Node root = (Node)run_labels[base + run];
    const Node root_word = word_of_node(root, p);
    const u32 counts = roots[root_word];
    const u32 through = (2u << run_of_node(root, p)) - 1;
    run_labels[base + run] =
        (Label)(sums[root_word / SPAN] + (counts >> 16) + rill_popcount(counts & through));
  }
  rill_barrier();

  GPU_UNROLL for (u32 run = 0; run < 16; ++run) {
    if (run < runs && (own_roots >> run & 1) == 0) {
      run_labels[base + run] = run_labels[run_labels[base + run]];
    }
  }
  rill_barrier();

  const u32 bit = item % 32;
  GPU_UNROLL for (u32 turn = 0; turn < 32; ++turn) {
    const u32 owner = turn * (GROUP / 32) + item / 32;
    const u64 extent = extents[owner];
    const u32 set = tile_bits[owner];
    const Label value = set >> bit & 1 ? run_labels[owner * PITCH + run_at(set, bit)] : 0;
    if (bit < ((u32)extent & 63)) labels[p.labels_at + (extent >> 6) + bit] = value;
  }
}
)";

}  // namespace rill::backend::gpu
