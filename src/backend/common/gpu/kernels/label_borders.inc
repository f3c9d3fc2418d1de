// Joins the tiles. Neighbouring items take the same word of different tiles, so that whole warps
// have work or have none.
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
