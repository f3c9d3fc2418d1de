// Packs the mask and labels each tile by itself.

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
