// Cubics from the values and slopes at their ends, and the slopes that keep them monotone.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// The line between two neighbouring points.
struct Chord {
  Array width, slope;
};

// The coefficients of the third and the second power.
inline std::array<Array, 2> hermite_terms(const Chord& chord, const Array& start,
                                          const Array& end) {
  const Array bend = (start + end - 2 * chord.slope) / chord.width;
  return {bend / chord.width, (chord.slope - start) / chord.width - bend};
}

// At the point between two chords: Fritsch and Butland's weighted harmonic mean.
inline Array monotone_slope(const Chord& a, const Chord& b) {
  const Array of_a = 2 * b.width + a.width;
  const Array of_b = b.width + 2 * a.width;
  return where(sign(a.slope) * sign(b.slope) <= 0, 0,
               (of_a + of_b) / (of_a / a.slope + of_b / b.slope));
}

// At an end: the parabola's, unless that would overshoot.
inline Array monotone_end_slope(const Chord& outer, const Chord& inner) {
  const Array slope = ((2 * outer.width + inner.width) * outer.slope - outer.width * inner.slope) /
                      (outer.width + inner.width);
  const Array is_steep =
      (sign(outer.slope) != sign(inner.slope)) & (abs(slope) > 3 * abs(outer.slope));
  return where(sign(slope) != sign(outer.slope), 0, where(is_steep, 3 * outer.slope, slope));
}

}  // namespace rill::ops
