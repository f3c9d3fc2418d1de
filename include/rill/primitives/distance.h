/* The primitive DISTANCE, which finds from where each element of an image is reached, and how far
 * that is. Part of the plugin ABI (plugin.h). All its operands are dense, and "real" is the
 * device's widest float type. */
#ifndef RILL_PRIMITIVES_DISTANCE_H
#define RILL_PRIMITIVES_DISTANCE_H

#include <rill/primitive.h>

enum { RILL_DISTANCE_MOST_AXES = 12, RILL_DISTANCE_LONGEST_LINE = 1 << 30 };

/* What a cost becomes over so many elements along an axis. */
enum {
  RILL_COST_SQUARES = 0, /* cost + (elements spacing)^2 */
  RILL_COST_SUM = 1,     /* cost + elements */
  RILL_COST_MAXIMUM = 2  /* the greater of the two */
};

enum {
  /* The first two kinds take an exact distance transform one axis at a time. Each element of a line
   * x[o, :, i] gets the least cost that one of that line comes to there, and the first position
   * that gives it. Costs are uint32 below 2^31, with a spacing of 1, or for SQUARES may be real.
   * 2^31 or infinity stands for none, and comes with any position.
   *
   *   shape     outer, length, inner
   *   operands  x; the costs, or with `takes_root` their real square roots; the int32 positions, or
   *             none; for FROM_MASK, one bool that puts a zero at position -1 of the first line
   *   scalars   the spacing, as float64
   *
   * x has bytes, of which the zeros cost 0, and the others have no cost. `outer` is 1. */
  RILL_DISTANCE_FROM_MASK = 0,
  /* x has costs. */
  RILL_DISTANCE_FROM_COSTS = 1,

  /* The other kinds take steps between neighbours, in an image of 1 to 12 axes and fewer than 2^31
   * elements, whose shape is the primitive's. Their first operand has three int32 for each of the
   * `step_count` steps: what it adds to a row-major position, and a bit for each axis along which
   * it goes one back, and one on. It is left out if there are none.
   *
   * CHAMFER visits the elements in order, and then in reverse with the steps reversed. Each takes
   * one more than the distance a step away, and the source there, if that is less than its own. All
   * steps lead to earlier elements.
   *
   *   operands  the steps; the int32 distances, -1 for none; the int32 sources, or none. The last
   *             two are read and written. */
  RILL_DISTANCE_CHAMFER = 2,
  /* REGIONS gives each nonzero byte of a mask the first position that is connected to it.
   *
   *   operands  the steps; the mask; the int32 positions, which are -1 for a zero */
  RILL_DISTANCE_REGIONS = 3,
  /* FLOOD spreads nonzero labels as rill_watershed_ift does.
   *
   *   operands  the steps; the uint16 heights, below `levels`; the int64 labels, which are read and
   *             written */
  RILL_DISTANCE_FLOOD = 4
};

typedef struct rill_distance_attributes {
  int32_t kind;
  int32_t metric; /* RILL_COST_* */
  int32_t has_real_costs;
  int32_t takes_root;
  int32_t step_count;
  int32_t prefers_last; /* CHAMFER takes the greater source at an equal distance */
  int32_t levels;
} rill_distance_attributes;

#endif
