// The conversions of fft.cpp around a complex transform. Needs the type `real`.
enum { kWiden, kKeepHalf, kMirror, kKeepReal };
typedef struct { long conversion, count, length; } Parameters;

__kernel void rill_kernel(__global const real* from, __global real* to, const Parameters p) {
  const long at = get_global_id(0), kept = p.length / 2 + 1;
  if (at >= p.count) return;
  if (p.conversion == kWiden) {
    to[2 * at] = from[at];
    to[2 * at + 1] = 0;
  } else if (p.conversion == kKeepHalf) {
    const long source = at / kept * p.length + at % kept;
    to[2 * at] = from[2 * source];
    to[2 * at + 1] = from[2 * source + 1];
  } else if (p.conversion == kMirror) {
    const long term = at % p.length;
    const long source = at / p.length * kept + (term < kept ? term : p.length - term);
    to[2 * at] = from[2 * source];
    to[2 * at + 1] = term < kept ? from[2 * source + 1] : -from[2 * source + 1];
  } else {
    to[at] = from[2 * at];
  }
}
