// The watershed by the image foresting transform. The order of its queues decides between equal
// paths, so one worker does it all. The CPU backend includes it too.

// Doubly linked queues, one for each cost, in 3 words for each element and 2 for each level. -1 is
// no element. A cost is stored as ~cost once its element has left the queues.
typedef struct {
  RILL_GLOBAL i32 *costs, *next, *previous, *heads, *tails;
} Queues;

// A negative label waits at the back, and any other goes to the front.
RILL_FUNCTION void enqueue(Queues q, i32 at, i32 cost, i64 label) {
  const i32 head = q.heads[cost], tail = q.tails[cost];
  const bool waits = label < 0;
  q.costs[at] = cost;
  q.next[at] = waits ? -1 : head;
  q.previous[at] = waits ? tail : -1;
  if (waits && tail >= 0) q.next[tail] = at;
  if (!waits && head >= 0) q.previous[head] = at;
  if (!waits || head < 0) q.heads[cost] = at;
  if (waits || tail < 0) q.tails[cost] = at;
}

// An element that is alone in its queue stays listed there, as in SciPy, whose labels depend on it.
RILL_FUNCTION void withdraw(Queues q, i32 at) {
  const i32 next = q.next[at], previous = q.previous[at], cost = q.costs[at];
  if (next < 0 && previous < 0) return;
  if (q.heads[cost] == at) q.heads[cost] = next;
  if (q.tails[cost] == at) q.tails[cost] = previous;
  if (previous >= 0) q.next[previous] = next;
  if (next >= 0) q.previous[next] = previous;
}

RILL_FUNCTION void flood_labels(RILL_GLOBAL const i32* steps, RILL_GLOBAL const u16* heights,
                                RILL_GLOBAL i64* labels, RILL_GLOBAL i32* words,
                                const Neighbourhood* p) {
  const i64 size = p->size;
  Queues q;
  q.costs = words;
  q.next = words + size;
  q.previous = q.next + size;
  q.heads = q.previous + size;
  q.tails = q.heads + p->levels + 1;
  for (i32 cost = 0; cost <= p->levels; ++cost) q.heads[cost] = q.tails[cost] = -1;
  for (i32 at = 0; at < p->size; ++at) {
    q.costs[at] = p->levels;
    q.next[at] = q.previous[at] = -1;
    if (labels[at] != 0) enqueue(q, at, 0, labels[at]);
  }
  for (i32 level = 0; level < p->levels; ++level) {
    for (i32 at = q.heads[level]; at >= 0; at = q.heads[level]) {
      const i32 next = q.next[at], own = q.costs[at] < 0 ? ~q.costs[at] : q.costs[at];
      q.heads[level] = next;
      if (next >= 0) q.previous[next] = -1;
      q.next[at] = q.previous[at] = -1;
      q.costs[at] = ~own;
      for (i32 k = 0; k < p->step_count; ++k) {
        // As in SciPy, a step off the end of a row lands on the next.
        const i64 other = (i64)at + steps[3 * k];
        if (other < 0 || other >= size) continue;
        const i32 rise = (i32)heights[other] - (i32)heights[at], climb = rise < 0 ? -rise : rise;
        const i32 cost = climb > own ? climb : own;
        if (cost >= q.costs[other]) continue;
        labels[other] = labels[at];
        withdraw(q, (i32)other);
        enqueue(q, (i32)other, cost, labels[at]);
      }
    }
  }
}
