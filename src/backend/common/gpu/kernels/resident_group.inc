// One group that runs a list of tiny programs in turn. resident/table.hpp has the list's format.
//
// It needs GROUP, WORDS, the codes of resident/vocabulary.hpp, and OPERATIONS and FOLDS, which are
// cases that set `value` from `a`, `b` and `c`. Every value has 64 bits, and an integer is extended
// by its sign.
typedef struct {
  u32 count;
  u32 words[WORDS];
} Table;

typedef RILL_GLOBAL u8* Buffer;

#define BITS(word, first, count) ((word) >> (first) & ((1u << (count)) - 1))
#define AT(type) ((RILL_GLOBAL type*)buffers[BITS(word, 28, 4)] + place)
#define ACCESSES(size, type) \
  case LOAD + size: if (c) value = AT(type)[(i64)b]; break; \
  case STORE + size: if (c) AT(type)[(i64)b] = (type)a; break;

RILL_FUNCTION u64 fold(u32 how, u64 a, u64 b) {
  u64 value = 0;
  switch (how) { FOLDS }
  return value;
}

RILL_KERNEL_WITH(GROUP, 1)(
    Buffer b0, Buffer b1, Buffer b2, Buffer b3, Buffer b4, Buffer b5, Buffer b6, Buffer b7,
    Buffer b8, Buffer b9, Buffer b10, Buffer b11, Buffer b12, Buffer b13, Buffer b14, Buffer b15,
    const Table table) {
  RILL_SHARED Buffer buffers[16];
  RILL_SHARED u64 totals[GROUP];
  const u32 item = rill_item();
  if (item == 0) {
    buffers[0] = b0, buffers[1] = b1, buffers[2] = b2, buffers[3] = b3;
    buffers[4] = b4, buffers[5] = b5, buffers[6] = b6, buffers[7] = b7;
    buffers[8] = b8, buffers[9] = b9, buffers[10] = b10, buffers[11] = b11;
    buffers[12] = b12, buffers[13] = b13, buffers[14] = b14, buffers[15] = b15;
  }
  u64 values[64];
  values[ALWAYS_ZERO] = 0;
  values[ALWAYS_ONE] = 1;
  rill_admit_next();
  rill_barrier();
  rill_await_turn();

  u32 start = 0;
  RILL_NO_UNROLL for (u32 command = 0; command < table.count; ++command) {
    const u32 head = table.words[start], sizes = table.words[start + 1];
    const u32 end = BITS(head, 0, 11), lane_bits = BITS(head, 17, 4), rank = BITS(head, 21, 3);
    const u32 how = BITS(head, 24, 4), row_length = BITS(sizes, 0, 16);
    const u32 row = item >> lane_bits, lane = BITS(item, 0, lane_bits);
    const u32 length = row >= sizes >> 16 ? 0 : BITS(head, 28, 1) ? 1 : row_length;

    u64 value = 0;
    u32 next = 0;
    RILL_NO_UNROLL for (u32 column = lane; column < length; column += 1u << lane_bits) {
      u32 rest = row * row_length + column;
      i32 point[MOST_AXES];
      RILL_UNROLL for (u32 axis = 0; axis < MOST_AXES; ++axis) {
        u32 above = 0;
        if (axis + 1 < rank) {
          const u32 extent = table.words[start + 2 + axis];
          above = rest / extent;
          rest -= above * extent;
        }
        point[axis] = (i32)rest;
        rest = above;
      }

      next = BITS(head, 11, 6);
      RILL_NO_UNROLL for (u32 at = start + 1 + rank; at < end; ++next) {
        const u32 word = table.words[at++], code = BITS(word, 0, 7), wrap = BITS(word, 7, 3);
        const u64 a = values[BITS(word, 10, 6)], b = values[BITS(word, 16, 6)];
        const u64 c = values[BITS(word, 22, 6)];
        i64 place = 0;
        if (code < FIRST_UNPLACED) {
          place = (i32)table.words[at];
          RILL_UNROLL for (u32 axis = 0; axis < MOST_AXES; ++axis) {
            if (axis < rank) place += (i64)point[axis] * (i32)table.words[at + 1 + axis];
          }
          at += 1 + rank;
        }
        value = 0;
        switch (code) {
          ACCESSES(0, u8)
          ACCESSES(1, u16)
          ACCESSES(2, u32)
          ACCESSES(3, u64)
          case INDEX: value = (u64)place; break;
          case BOUND_RAISE:
            value = (i64)a < 0 ? a + b : a;
            if (value >= b) {
              AT(u64)[0] = c, AT(u64)[1] = a, AT(u64)[2] = b;
              value = 0;
            }
            break;
          case SCALAR:
            value = table.words[at] | (u64)table.words[at + 1] << 32;
            at += 2;
            break;
          case MOVE: value = a; break;
          case CLIP: value = (i64)a < 0 ? 0 : a < b ? a : b - 1; break;
          case FOLD: value = fold(how, column == lane ? b : values[next], a); break;
          case FENCE: rill_fence(); break;
          OPERATIONS
        }
        if (wrap != 0) {
          const u32 unused = 64 - (4u << (wrap & 3));
          value <<= unused;
          value = wrap > 3 ? value >> unused : (u64)((i64)value >> unused);
        }
        values[next] = value;
      }
    }

    totals[item] = value;
    rill_global_barrier();
    RILL_NO_UNROLL for (u32 step = how != 0 ? 1u << lane_bits >> 1 : 0; step > 0; step >>= 1) {
      if (lane < step && lane + step < length) {
        totals[item] = value = fold(how, value, totals[item + step]);
      }
      rill_barrier();
    }
    if (next > 0) values[next - 1] = value;
    start = end;
  }
}
