// Points each tile's roots at their regions' roots, after which no tile needs another's nodes.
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
