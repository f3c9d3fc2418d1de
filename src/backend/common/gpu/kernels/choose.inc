// The kernel of choose.cpp, which defines the types and the macros that it needs.

// An entry's words hold a constant's bits, or where its first element is: an address on CUDA, and
// on OpenCL, which cannot keep a pointer in memory, the bytes from the start of its own buffer
// argument.
typedef struct { u64 words[WORDS]; Index strides[RANK]; u32 dtype; } Entry;
typedef struct {
  i64 points, index_at, result_at, ticket, count, first, taken, stack_stride, mode;
  Index shape[RANK], index_strides[RANK];
  Entry entries[CAPACITY];
} Parameters;

// Which choice an index names, or -1 if it is to be reported.
RILL_FUNCTION i64 bound(Key key, i64 count, i64 mode) {
  if ((u64)key < (u64)count) return (i64)key;
  if (mode == RAISE) return -1;
  if (mode == CLIP) return key > 0 ? count - 1 : 0;
  if (key > 0) return (i64)((u64)key % (u64)count);
  return count - 1 - (i64)(~(u64)key % (u64)count);
}

#define OFFSET_OF(offset, point, strides) { \
  Count rest = point; \
  offset = 0; \
  RILL_UNROLL for (int axis = RANK - 1; axis > 0; --axis) { \
    offset += (Index)(rest % (Count)p.shape[axis]) * strides[axis]; \
    rest /= (Count)p.shape[axis]; \
  } \
  offset += (Index)rest * strides[0]; \
}

RILL_KERNEL(GROUP)(RILL_GLOBAL const Key* RILL_RESTRICT index, RILL_GLOBAL Value* RILL_RESTRICT result,
                   BUFFER_PARAMETERS const Parameters p) {
  const Count start = (Count)rill_group() * (GROUP * POINTS) + rill_item();
  const Count last = (Count)p.points - 1;
  Count points[POINTS];
  Key keys[POINTS];
  // All loads of one kind are under way before any is used.
  RILL_UNROLL for (u32 i = 0; i < POINTS; ++i) {
    points[i] = start + i * GROUP < last ? start + i * GROUP : last;
    Index offset;
    OFFSET_OF(offset, points[i], p.index_strides)
    keys[i] = index[p.index_at + offset];
  }
  Value values[POINTS];
  bool is_taken[POINTS];
  RILL_UNROLL for (u32 i = 0; i < POINTS; ++i) {
    i64 choice = bound(keys[i], p.count, p.mode);
    if (choice < 0) {
      REPORT(keys[i])
      choice = 0;
    }
    is_taken[i] = start + i * GROUP <= last && (u64)(choice - p.first) < (u64)p.taken;
    if (!is_taken[i]) continue;
    const u32 row = IS_STACKED ? 0 : (u32)(choice - p.first);
#if CAPACITY <= SHORT_TABLE
    Entry entry = p.entries[0];
    RILL_UNROLL for (u32 other = 1; other < CAPACITY; ++other) {
      if (row == other) entry = p.entries[other];
    }
#else
    const Entry entry = p.entries[row];
#endif
    Index offset;
    OFFSET_OF(offset, points[i], entry.strides)
    const i64 element = offset + (IS_STACKED ? choice * p.stack_stride : 0);
    FIND_DATA
    union { u64 words[WORDS]; Value value; } fixed;
    RILL_UNROLL for (u32 word = 0; word < WORDS; ++word) fixed.words[word] = entry.words[word];
    Value value = fixed.value;
    LOAD_VALUE
    values[i] = value;
  }
  RILL_UNROLL for (u32 i = 0; i < POINTS; ++i) {
    if (is_taken[i]) result[p.result_at + points[i]] = values[i];
  }
}
