// One level of a tree over the chunks. A team has an item for each state, and steps along the RADIX
// children of one node, whose values are the states that they leave if they start at rest. On the
// way up it finds the node's own. On the final way down it replaces theirs by their true starts.
#define TEAMS (GROUP / SIZE)

RILL_KERNEL(GROUP)(RILL_GLOBAL const Pair* RILL_RESTRICT powers,
                   RILL_GLOBAL const Real* RILL_RESTRICT first_states, RILL_GLOBAL Pair* values,
                   RILL_GLOBAL u32* first_lost, const Parameters p) {
  RILL_SHARED Pair states[GROUP];
  const u32 item = rill_item();
  const u32 own = item % SIZE;
  const i64 node = (i64)rill_group() * TEAMS + item / SIZE;
  const i64 row = node / p.parents;
  const i64 first = (node - row * p.parents) * RADIX;
  const bool is_active = item < TEAMS * SIZE && row < p.rows;
  Pair weights[SIZE];
  GPU_UNROLL for (int k = 0; k < SIZE; ++k) weights[k] = powers[(p.level * SIZE + own) * SIZE + k];

  Pair state = pair_of(0);
  if (is_active && p.is_final) {
    if (p.level == p.levels - 1) {
      state = pair_of(first_states[p.first_at + row * SIZE + own]);
    } else {
      state = values[p.parents_at + node * SIZE + own];
    }
  }
  bool is_watching = p.level == 0;
  RILL_NO_UNROLL for (int child = 0; child < RADIX; ++child) {
    const bool exists = is_active && first + child < p.count;
    const i64 at = p.values_at + (row * p.count + first + child) * SIZE + own;
    Pair next = pair_of(0);
    if (exists) next = values[at];
    if (exists && p.is_final) {
      values[at] = state;
      if (is_watching && state.high - state.high != 0) {
        rill_atomic_min(first_lost + row, (u32)(first + child));
        is_watching = false;
      }
    }
    states[item] = state;
    rill_barrier();
    if (exists) {
      GPU_UNROLL for (int k = 0; k < SIZE; ++k) {
        next = add_product(next, weights[k], states[item - own + k]);
      }
    }
    state = next;
    rill_barrier();
  }
  if (is_active && !p.is_final) values[p.parents_at + node * SIZE + own] = state;
}
