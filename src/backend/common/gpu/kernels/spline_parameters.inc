// The parameters of the spline kernels. A name that ends in _at is an offset into a buffer.
typedef struct {
  i64 input_at, result_at, lines, length, inner, tiles_along;
  Wide poles[2];
  Wide gains[2];   // the response to an impulse is the sum of gain * pole^|distance|
  i32 reaches[2];  // from how far a pole's powers are lost in rounding
  i32 pole_count, beyond, is_input_single, unused;
} SplineLines;

typedef struct {
  i64 input_at, result_at, places_at, block_size, result_block_size;
  i64 rows, columns, tiles_across;  // of the result, over all the batches
  i64 lengths[6], strides[6], result_lengths[6];
  Wide fill, starts[6], scales[6], ends[6], matrix[6][6];
  i32 rank, result_rank, beyond, outside, margin, tile_shift;
  i32 is_input_single, is_result_single, has_places, are_places_single;
} SplineSamples;
