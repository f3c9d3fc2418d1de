// What the kernels of float_sums.cpp share. That file defines the types and the macros, of which
// one that begins with STAGE_ picks the kernel.
typedef struct {
  i64 positions_at, values_at, value_stride, totals_at, total_stride;
  u32 count, length, segments, part, shift, digits;
} Parameters;

// The terms lie in segments, and a group takes one part of one. The first parts of all segments
// have the first groups, and the further parts have the rest. A table has a row for each segment,
// and one for the end.
typedef struct { u32 start, further_parts_before; } Segment;
typedef struct { u32 segment, begin, end, further_parts_before, is_shared; } Part;

#define TERMS \
  RILL_GLOBAL const Position* RILL_RESTRICT positions, RILL_GLOBAL const Value* RILL_RESTRICT values, \
  RILL_GLOBAL const Segment* RILL_RESTRICT table

RILL_FUNCTION Part find_part(RILL_GLOBAL const Segment* table, const Parameters p) {
  Part part = {0, 0, p.count, 0, 0};
  u32 index = rill_group();
#if IS_DEALT
  if (index < p.segments) {
    part.segment = index;
    index = 0;
  } else {
    index -= p.segments;
    for (u32 high = p.segments; high - part.segment > 1;) {
      const u32 middle = (part.segment + high) / 2;
      if (table[middle].further_parts_before <= index) part.segment = middle; else high = middle;
    }
    index += 1 - table[part.segment].further_parts_before;
  }
  part.begin = table[part.segment].start;
  part.end = table[part.segment + 1].start;
  part.further_parts_before = table[part.segment].further_parts_before;
#endif
  const u32 size = part.end - part.begin, skipped = index * p.part;
  part.is_shared = size > p.part;
  part.begin += skipped < size ? skipped : size;
  if (part.end - part.begin > p.part) part.end = part.begin + p.part;
  return part;
}

#define NO_PLACE 0xffffffffu
#define HELD (TILE / GROUP)

#if IS_DEALT
#define POSITION_AT(at) positions[at]
#define VALUE_AT(at) values[at]
#else
#define POSITION_AT(at) positions[p.positions_at + (at)]
#define VALUE_AT(at) values[p.values_at + (at) * p.value_stride]
#endif

// Declares `places` and `terms`, with this item's share of the tile that starts at `first`.
#define LOAD_TILE(first) \
  u32 places[HELD]; \
  Value terms[HELD]; \
  RILL_UNROLL for (u32 k = 0; k < HELD; ++k) { \
    const u32 at = first + k * GROUP + rill_item(); \
    const Position position = at < part.end ? POSITION_AT(at) : -1; \
    places[k] = position >= 0 && position < (Position)p.length ? (u32)position : NO_PLACE; \
    terms[k] = at < part.end ? VALUE_AT(at) : 0; \
  }
#define EACH_HELD(k) RILL_UNROLL for (u32 k = 0; k < HELD; ++k) if (places[k] != NO_PLACE)
#define EACH_TERM(action) \
  for (u32 first = part.begin; first < part.end; first += TILE) { \
    LOAD_TILE(first) \
    EACH_HELD(k) action; \
  }
