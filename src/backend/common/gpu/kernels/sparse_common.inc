// The kernels of a sparse product. The path through each row's entries and then its end is cut into
// tiles of one length (merge-path, after Merrill and Garland), so skewed rows cost no more than
// even ones. A tile writes the rows that end in it, and leaves a carry for the one that goes on.
// The last kernel adds the carries in a fixed order.
//
//   first_rows[tile]            how many rows end before the tile; there is one more for the end
//   carries[tile][column of x]  the tile's part of the row first_rows[tile + 1]

// Needs Value, Index, Column, IS_COMPLEX, IS_CUDA, GROUP, POINTS, RESIDENT and BAD_STARTS.
typedef struct {
  i64 values_at, indices_at, starts_at, x_at, y_at;
  i64 rows, columns, entries, width, tile, tiles, ticket;
} Parameters;

#if IS_COMPLEX
RILL_FUNCTION Value nothing() { Value z; z.re = 0; z.im = 0; return z; }
RILL_FUNCTION Value plus(Value a, Value b) { a.re += b.re; a.im += b.im; return a; }
RILL_FUNCTION Value times(Value a, Value b) {
  Value z;
  z.re = a.re * b.re - a.im * b.im;
  z.im = a.re * b.im + a.im * b.re;
  return z;
}
#else
RILL_FUNCTION Value nothing() { return 0; }
RILL_FUNCTION Value plus(Value a, Value b) { return a + b; }
RILL_FUNCTION Value times(Value a, Value b) { return a * b; }
#endif

// The matrix is read once, and should leave the caches to x.
#if IS_CUDA && !IS_COMPLEX
#define READ_ONCE(at) __ldcs(at)
#else
#define READ_ONCE(at) (*(at))
#endif

#define REPORT(what, limit) \
  { if (p.ticket != 0) { fault[0] = p.ticket; fault[1] = (what); fault[2] = (limit); } }

RILL_FUNCTION i64 path_before(i64 tile, const Parameters p) {
  return tile * p.tile < p.rows + p.entries ? tile * p.tile : p.rows + p.entries;
}

// Starts that do not rise may give cuts that do not either. Such a tile is left empty.
typedef struct { i64 row, entry; i32 rows, entries; bool is_sound; } Tile;
RILL_FUNCTION Tile tile_at(i64 number, i64 row, i64 next_row, const Parameters p) {
  const i64 length = path_before(number + 1, p) - number * p.tile;
  Tile tile;
  tile.is_sound = (u64)(next_row - row) <= (u64)length;
  tile.row = row;
  tile.entry = number * p.tile - row;
  tile.rows = tile.is_sound ? (i32)(next_row - row) : 0;
  tile.entries = tile.is_sound ? (i32)length - tile.rows : 0;
  return tile;
}
