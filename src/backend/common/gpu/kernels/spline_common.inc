// What the spline kernels share. The CPU backend includes it too. Needs Index.

// The element that stands at a position beyond the ends, or -1 for the fill.
RILL_FUNCTION Index folded_position(Index position, Index length, i32 beyond) {
  if (position >= 0 && position < length) return position;
  if (beyond == RILL_BEYOND_FILL) return -1;
  if (beyond == RILL_BEYOND_NEAREST || length == 1) return position < 0 ? 0 : length - 1;
  const Index turn = beyond == RILL_BEYOND_MIRROR ? 2 * length - 2 : 2 * length - 1;
  const Index period = beyond == RILL_BEYOND_WRAP     ? length
                       : beyond == RILL_BEYOND_MIRROR ? turn
                                                      : turn + 1;
  position %= period;
  if (position < 0) position += period;
  return position < length ? position : turn - position;
}

RILL_FUNCTION Real real_at(RILL_GLOBAL const void* buffer, i64 at, bool is_single) {
  return is_single ? (Real)((RILL_GLOBAL const f32*)buffer)[at]
                   : ((RILL_GLOBAL const Real*)buffer)[at];
}

RILL_FUNCTION bool is_finite_real(Real x) { return x - x == 0; }

// Where a line of x[o, :, i] starts.
RILL_FUNCTION i64 line_start(i64 line, const SplineLines* p) {
  const i64 outer = line / p->inner;
  return outer * p->length * p->inner + (line - outer * p->inner);
}
