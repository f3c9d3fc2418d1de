// Finds the element of a line whose cost comes to least at a position. The CPU backend includes it
// too. Needs Position, LINE_SPACE and SLOT, which says where a cost lies.
//
// The answer never falls as the position rises. So it is found for a few positions first, and then
// in rounds for four times as many, each between the answers of its neighbours. Where those are far
// apart, the least cost of each block of 16 elements shows which blocks need no look.
typedef struct {
  Cost cost;
  i32 position;
} Candidate;

RILL_FUNCTION Cost least_of_block(LINE_SPACE const Cost* costs, i32 block, const DistanceLines* p) {
  Cost least = NO_COST;
  for (i32 j = 16 * block; j < 16 * block + 16 && j < p->length; ++j) {
    least = costs[SLOT(j)] < least ? costs[SLOT(j)] : least;
  }
  return least;
}

RILL_FUNCTION Candidate best_between(LINE_SPACE const Cost* costs, i32 x, i32 low, i32 high,
                                     const DistanceLines* p) {
  Candidate best = {cost_after(costs[SLOT(low)], x - low, p), low};
  RILL_NO_UNROLL for (i32 j = low + 1; j <= high; ++j) {
    const Cost cost = cost_after(costs[SLOT(j)], x - j, p);
    best.position = cost < best.cost ? j : best.position;
    best.cost = cost < best.cost ? cost : best.cost;
  }
  return best;
}

RILL_FUNCTION Candidate better(Candidate a, Candidate b) {
  if (b.cost < a.cost || (b.cost == a.cost && b.position < a.position)) return b;
  return a;
}

RILL_FUNCTION Candidate best_by_blocks(LINE_SPACE const Cost* costs, LINE_SPACE const Cost* least,
                                       i32 x, i32 low, i32 high, const DistanceLines* p) {
  const i32 middle = x < low ? low : x > high ? high : x;
  Candidate best =
      better(best_between(costs, x, low, low, p), best_between(costs, x, high, high, p));
  RILL_NO_UNROLL for (i32 side = -1; side <= 1; side += 2) {
    i32 block = (middle >> 4) + (side > 0 ? 1 : 0);
    RILL_NO_UNROLL for (; block >= low >> 4 && block <= high >> 4; block += side) {
      const i32 first = 16 * block > low ? 16 * block : low;
      const i32 last = 16 * block + 15 < high ? 16 * block + 15 : high;
      const i32 gap = x < first ? first - x : x > last ? x - last : 0;
      if (cost_after(0, gap, p) > best.cost) break;
      if (least[block] < NO_COST && cost_after(least[block], gap, p) <= best.cost) {
        best = better(best, best_between(costs, x, first, last, p));
      }
    }
  }
  return best;
}

// `found[x / 4]` has the answer for each multiple x of `known`, a power of 4, unless that is 0.
RILL_FUNCTION Candidate best_at(LINE_SPACE const Cost* costs, LINE_SPACE const Cost* least,
                                LINE_SPACE const Position* found, i32 known, i32 x,
                                const DistanceLines* p) {
  i32 low = 0, high = p->length - 1;
  if (known != 0) {
    const i32 left = x & -known;
    low = (i32)found[left >> 2];
    if (left == x) {
      high = low;
    } else if (known < p->length - left) {
      high = (i32)found[(left + known) >> 2];
    }
  }
  // Rounding may put two answers that nearly tie out of order.
  const i32 first = low < high ? low : high, last = low < high ? high : low;
  if (last - first < 24) return best_between(costs, x, first, last, p);
  return best_by_blocks(costs, least, x, first, last, p);
}

// A worker's share of the round for the multiples of `step`.
RILL_FUNCTION void search_round(LINE_SPACE const Cost* costs, LINE_SPACE const Cost* least,
                                LINE_SPACE Position* found, i32 step, i32 worker, i32 workers,
                                const DistanceLines* p) {
  const i32 known = step == p->first_step ? 0 : 4 * step, count = (p->length - 1) / step + 1;
  for (i32 k = worker; k < count; k += workers) {
    if (known != 0 && (k & 3) == 0) continue;
    found[k * step >> 2] = (Position)best_at(costs, least, found, known, k * step, p).position;
  }
}
