// The parameters of the distance kernels. A name that ends in _at is an offset into a buffer.
typedef struct {
  i64 input_at, result_at, positions_at, flag_at, lines, inner, words;
  Wide spacing;
  i32 length, first_step, takes_root, has_positions;
} DistanceLines;

typedef struct {
  i64 steps_at, first_at, second_at;  // of the operands, in order
  i32 lengths[12];
  i32 rank, size, step_count, has_second, prefers_last, levels, stage, unused;
} Neighbourhood;
