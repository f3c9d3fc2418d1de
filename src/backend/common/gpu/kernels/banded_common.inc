typedef struct {
  i64 matrices_at, sides_at, status_at, batches, n, lower, upper, side_count;
} Parameters;

// Element (row, column) of the band that `diagonal` starts, whose columns are `pitch` apart.
#define BAND(row, column) diagonal[(column) * pitch + ((row) - (column))]

RILL_FUNCTION i64 lesser(i64 x, i64 y) { return x < y ? x : y; }
