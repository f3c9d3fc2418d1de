// The kernel of join.cpp, which defines the types and the macros that it needs. Items follow the
// result, so that writes coalesce however narrow the pieces are.
typedef struct { i64 start, source, target, row_stride, column_stride; } Piece;
typedef struct { i64 rows, columns, result_stride, count; Piece pieces[CAPACITY]; } Parameters;

RILL_KERNEL(GROUP)(RILL_GLOBAL u8* RILL_RESTRICT result, BUFFER_PARAMETERS const Parameters p) {
  // Items that read different parameters would take turns.
  RILL_SHARED Piece pieces[CAPACITY];
  const u32 count = (u32)p.count;
  for (u32 i = rill_item(); i < count; i += GROUP) pieces[i] = p.pieces[i];
  rill_barrier();

  const i64 points = p.rows * p.columns, step = (i64)rill_group_count() * (GROUP * POINTS);
  for (i64 first = (i64)rill_group() * (GROUP * POINTS) + rill_item(); first < points; first += step) {
    Unit values[POINTS];
    i64 targets[POINTS];
    RILL_UNROLL for (int i = 0; i < POINTS; ++i) {
      const i64 point = first + i * GROUP < points ? first + i * GROUP : first;
      i64 row = 0;
      if (p.rows > 1) row = points >> 32 == 0 ? (i64)((u32)point / (u32)p.columns) : point / p.columns;
      const i64 column = point - row * p.columns;
      u32 piece = 0;
      RILL_UNROLL for (u32 leap = CAPACITY / 2; leap > 0; leap /= 2) {
        if (piece + leap < count && pieces[piece + leap].start <= column) piece += leap;
      }
      const i64 within = column - pieces[piece].start;
      const i64 source = pieces[piece].source + row * pieces[piece].row_stride +
                         within * pieces[piece].column_stride;
      FIND_DATA
      values[i] = *(RILL_GLOBAL const Unit*)data;
      targets[i] = pieces[piece].target + row * p.result_stride + within * (i64)sizeof(Unit);
    }
    RILL_UNROLL for (int i = 0; i < POINTS; ++i) {
      if (first + i * GROUP < points) *(RILL_GLOBAL Unit*)(result + targets[i]) = values[i];
    }
  }
}
