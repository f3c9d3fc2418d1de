// The costs of a distance transform along lines. The CPU backend includes it too.
// Needs Cost, NO_COST, HAS_REAL_COSTS and METRIC.

RILL_FUNCTION Cost cost_after(Cost cost, i32 elements, const DistanceLines* p) {
  const Cost count = (Cost)(METRIC != RILL_COST_SQUARES && elements < 0 ? -elements : elements);
  const Cost way = HAS_REAL_COSTS ? count * (Cost)real_of(p->spacing) : count;
  if (METRIC == RILL_COST_SQUARES) return cost + way * way;
  return METRIC == RILL_COST_SUM ? cost + way : cost > way ? cost : way;
}

RILL_FUNCTION void write_cost(RILL_GLOBAL void* result, RILL_GLOBAL i32* positions, i64 at,
                              Cost cost, i32 position, const DistanceLines* p) {
  if (p->takes_root != 0) {
    ((RILL_GLOBAL Real*)result)[p->result_at + at] = sqrt((Real)cost);
  } else {
    ((RILL_GLOBAL Cost*)result)[p->result_at + at] = cost < NO_COST ? cost : NO_COST;
  }
  if (p->has_positions != 0) positions[p->positions_at + at] = position;
}

// From a mask, each 32 elements of a line make a word with a bit for each zero. Its neighbours are
// the nearest zeros before the word and after it, or -2 for none.
RILL_FUNCTION i32 last_bit(u32 bits) { return 31 - (i32)rill_leading_zeros(bits); }
RILL_FUNCTION i32 first_bit(u32 bits) { return last_bit(bits & (0u - bits)); }

RILL_FUNCTION void link_words(RILL_GLOBAL const u32* RILL_RESTRICT zeros,
                              RILL_GLOBAL i32* RILL_RESTRICT links, i64 line, bool is_backward,
                              i32 nearest, const DistanceLines* p) {
  UNROLL_BY_8 for (i32 turn = 0; turn < (i32)p->words; ++turn) {
    const i32 word = is_backward ? (i32)p->words - 1 - turn : turn;
    const u32 bits = zeros[word * p->inner + line];
    links[word * p->inner + line] = nearest;
    if (bits != 0) nearest = 32 * word + (is_backward ? first_bit(bits) : last_bit(bits));
  }
}

RILL_FUNCTION void write_nearest_zero(RILL_GLOBAL void* result, RILL_GLOBAL i32* positions,
                                      i64 line, i32 x, u32 bits, i32 before, i32 after,
                                      const DistanceLines* p) {
  const u32 earlier = bits << (31 - (x & 31)), later = bits >> (x & 31);
  if (earlier != 0) before = x - 31 + last_bit(earlier);
  if (later != 0) after = x + first_bit(later);
  const i32 nearest = after == -2 || (before != -2 && x - before <= after - x) ? before : after;
  const Cost cost = nearest == -2 ? NO_COST : cost_after(0, x - nearest, p);
  write_cost(result, positions, x * p->inner + line, cost, nearest, p);
}
