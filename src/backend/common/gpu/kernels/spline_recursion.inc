// The spline filter as a recursion up and down whole lines, in place. The CPU backend includes it
// too. Needs MOST_LANES.

// For each lane, the sum of pole^k times the element k places beyond one end, over every k from 1.
RILL_FUNCTION void sum_beyond(Real* sums, RILL_GLOBAL const Real* x, i32 lanes, i64 lane_stride,
                              Index side, Real pole, i32 reach, const SplineLines* p) {
  const Index length = (Index)p->length;
  // Every border comes round again after this.
  const i64 period = p->beyond == RILL_BEYOND_MIRROR ? 2 * p->length - 2 : 2 * p->length;
  const i32 terms = period < reach ? (i32)period : reach;
  Real power = 1;
  for (i32 lane = 0; lane < lanes; ++lane) sums[lane] = 0;
  for (i32 k = 1; k <= terms; ++k) {
    const i64 at = folded_position(side < 0 ? -k : length - 1 + k, length, p->beyond) * p->inner;
    power *= pole;
    for (i32 lane = 0; lane < lanes; ++lane) sums[lane] += power * x[at + lane * lane_stride];
  }
  const Real repeats = terms == period ? 1 / (1 - power) : 1;
  for (i32 lane = 0; lane < lanes; ++lane) sums[lane] *= repeats;
}

RILL_FUNCTION void filter_lines(RILL_GLOBAL Real* x, i32 lanes, i64 lane_stride,
                                const SplineLines* p) {
  const i64 stride = p->inner, last = (p->length - 1) * stride;
  for (i32 which = 0; which < p->pole_count; ++which) {
    const Real pole = real_of(p->poles[which]), gain = (1 - pole) * (1 - pole);
    Real running[MOST_LANES], after[MOST_LANES];
    sum_beyond(running, x, lanes, lane_stride, -1, pole, p->reaches[which], p);
    sum_beyond(after, x, lanes, lane_stride, 1, pole, p->reaches[which], p);
    for (i64 at = 0; at <= last; at += stride) {
      for (i32 lane = 0; lane < lanes; ++lane) {
        const Real sum = x[at + lane * lane_stride] + running[lane];
        x[at + lane * lane_stride] = sum;
        running[lane] = pole * sum;
      }
    }
    for (i32 lane = 0; lane < lanes; ++lane) {
      running[lane] = (x[last + lane * lane_stride] + after[lane]) * (gain / (1 - pole * pole));
      x[last + lane * lane_stride] = running[lane];
    }
    for (i64 at = last - stride; at >= 0; at -= stride) {
      for (i32 lane = 0; lane < lanes; ++lane) {
        running[lane] = gain * x[at + lane * lane_stride] + pole * running[lane];
        x[at + lane * lane_stride] = running[lane];
      }
    }
  }
}
