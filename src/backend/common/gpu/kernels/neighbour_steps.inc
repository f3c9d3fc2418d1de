// Chamfer distances and connected regions, by steps between neighbours. The CPU backend includes it
// too.

// A bit for each axis along which an element is the first, or the last.
typedef struct {
  i32 firsts, lasts;
} Edges;

// Those of all but the last axis.
RILL_FUNCTION Edges edges_of_row(i32 row, const Neighbourhood* p) {
  Edges edges = {0, 0};
  for (i32 axis = p->rank - 2; axis >= 0; --axis) {
    const i32 coordinate = row % p->lengths[axis];
    row /= p->lengths[axis];
    edges.firsts |= (coordinate == 0 ? 1 : 0) << axis;
    edges.lasts |= (coordinate == p->lengths[axis] - 1 ? 1 : 0) << axis;
  }
  return edges;
}

RILL_FUNCTION Edges with_column(Edges edges, i32 column, i32 width, const Neighbourhood* p) {
  edges.firsts |= (column == 0 ? 1 : 0) << (p->rank - 1);
  edges.lasts |= (column == width - 1 ? 1 : 0) << (p->rank - 1);
  return edges;
}

RILL_FUNCTION bool stays_inside(RILL_GLOBAL const i32* step, Edges edges) {
  return ((step[1] & edges.firsts) | (step[2] & edges.lasts)) == 0;
}

// With a `side` of -1, the number and the edges are those of the image reversed.
RILL_FUNCTION void relax_chamfer(RILL_GLOBAL const i32* steps, RILL_GLOBAL i32* distances,
                                 RILL_GLOBAL i32* sources, i32 number, i32 side, Edges edges,
                                 const Neighbourhood* p) {
  const i32 at = side > 0 ? number : p->size - 1 - number;
  i32 best = distances[at], from = at;
  if (best == 0) return;
  for (i32 k = 0; k < p->step_count; ++k) {
    if (!stays_inside(steps + 3 * k, edges)) continue;
    const i32 other = at + side * steps[3 * k], distance = distances[other] + 1;
    if (distance == 0) continue;
    if (best < 0 || distance < best ||
        (distance == best && p->prefers_last != 0 && sources[other] > sources[from])) {
      best = distance;
      from = other;
    }
  }
  distances[at] = best;
  if (p->has_second != 0) sources[at] = sources[from];
}

// A parent is never after its child, so a region's root is its first element. Only roots are
// hooked, so any ancestor may replace a parent while others read it.
RILL_FUNCTION i32 root_of(volatile RILL_GLOBAL i32* parents, i32 at) {
  for (i32 parent = parents[at]; parent != at; parent = parents[at]) {
    const i32 above = parents[parent];
    if (above != parent) parents[at] = above;
    at = above;
  }
  return at;
}

RILL_FUNCTION void join_neighbours(RILL_GLOBAL const i32* steps, RILL_GLOBAL const u8* mask,
                                   RILL_GLOBAL i32* parents, i32 at, Edges edges,
                                   const Neighbourhood* p) {
  for (i32 k = 0; k < p->step_count; ++k) {
    if (!stays_inside(steps + 3 * k, edges) || mask[at + steps[3 * k]] == 0) continue;
    i32 a = root_of(parents, at), b = root_of(parents, at + steps[3 * k]);
    while (a != b) {
      const i32 low = a < b ? a : b, high = a < b ? b : a;
      const i32 parent = rill_atomic_cas(parents + high, high, low);
      if (parent == high) break;
      a = root_of(parents, parent);
      b = root_of(parents, low);
    }
  }
}
