// The filter kernels. A tile kernel keeps a group's input in shared memory and an item's results in
// registers, and takes a large window a chunk at a time. The plain kernel has an item for each
// result, and serves the shapes and ranks that tiles do not.
//
// Sums work on Values that are the Stored elements, or float64 for float32 ones if so asked. The
// other kinds work on ordered integer keys.

// Needs Stored, Value, Weight, Index, Count, IS_SUM, IS_FLOAT, IS_COMPLEX, LARGEST and GPU_UNROLL.
// A place before the axis is low + sign * place, one after it high + sign * place.
typedef struct { i64 length, results, window, start, low, high, sign, period; } Axis;
typedef struct {
  Axis z, y, x;
  i64 input_at, result_at, weights_at, wanted_at, weights_stride, points, rank;
  i64 magnitude, flip, infinity, nan;
  u64 fill[2];
  u32 tiles_x, tiles_y, has_weights, has_wanted, skips_zeros, fills, omits, unused;
} Parameters;
typedef struct { Index batch, z, y, x; } Point;

#define BUFFERS \
  RILL_GLOBAL const Stored* RILL_RESTRICT input, RILL_GLOBAL const Weight* RILL_RESTRICT weights, \
  RILL_GLOBAL const u8* RILL_RESTRICT wanted, RILL_GLOBAL Stored* RILL_RESTRICT result

RILL_FUNCTION Stored from_words(u64 first, u64 second) {
  union { u64 words[2]; Stored value; } both;
  both.words[0] = first;
  both.words[1] = second;
  return both.value;
}

#if IS_SUM
#define IDENTITY from_words(0, 0)
#define encode(stored, p) (stored)
#define decode(value, p) (value)
#if IS_COMPLEX
RILL_FUNCTION Value merge(Value a, Value b) { a.re += b.re; a.im += b.im; return a; }
RILL_FUNCTION Value combine(Value sum, Weight w, Value v) {
  sum.re = fma(-w.im, v.im, fma(w.re, v.re, sum.re));
  sum.im = fma(w.im, v.re, fma(w.re, v.im, sum.im));
  return sum;
}
#define is_zero(w) ((w).re == 0 && (w).im == 0)
#define is_finite(w) (isfinite((w).re) && isfinite((w).im))
#else
#define merge(a, b) ((a) + (b))
#define is_zero(w) ((w) == 0)
#if IS_FLOAT
#define combine(sum, w, v) fma(w, v, sum)
#define is_finite(w) isfinite(w)
#else
#define combine(sum, w, v) ((sum) + (w) * (v))
#endif
#endif
#else
#define IDENTITY ((Value)LARGEST)
#define merge(a, b) min(a, b)
#define combine(least, w, v) min(least, v)
#define is_zero(w) ((w) == 0)
RILL_FUNCTION Value encode(Stored stored, const Parameters p) {
  const Value bits = stored;
  const Value key = (bits < 0 ? bits ^ (Value)p.magnitude : bits) ^ (Value)p.flip;
  return (bits & (Value)LARGEST) > (Value)p.infinity ? (Value)p.nan : key;
}
RILL_FUNCTION Stored decode(Value key, const Parameters p) {
  key ^= (Value)p.flip;
  return (Stored)(key < 0 ? key ^ (Value)p.magnitude : key);
}
#endif

// A place with the same elements after it, at most a period from the axis.
RILL_FUNCTION Index near(Index at, const Axis a) {
  const bool is_far = a.period != 0 && (Count)(at + (Index)a.period) > 2 * (Count)a.period;
  return is_far ? at % (Index)a.period : at;
}

// Where along the axis the element at a place is, or -1 for the fill.
RILL_FUNCTION Index fold(Index at, const Axis a, u32 fills) {
  if (fills) return (Count)at < (Count)a.length ? at : -1;
  RILL_NO_UNROLL while ((Count)at >= (Count)a.length) {
    at = (at < 0 ? (Index)a.low : (Index)a.high) + (Index)a.sign * at;
  }
  return at;
}

RILL_FUNCTION Index locate(Index at, const Axis a, u32 fills) {
  return (Count)at < (Count)a.length ? at : fold(near(at, a), a, fills);
}

RILL_FUNCTION Index row_start(Index batch, Index z, Index y, const Parameters p) {
  return (z | y) < 0 ? -1 : ((batch * (Index)p.z.length + z) * (Index)p.y.length + y) * (Index)p.x.length;
}

RILL_FUNCTION Stored element(RILL_GLOBAL const Stored* input, Index row, Index x, const Parameters p) {
  Stored stored = from_words(p.fill[0], p.fill[1]);
  if ((row | x) >= 0) stored = input[row + x];
  return stored;
}

RILL_FUNCTION Index result_index(Point at, const Parameters p) {
  return ((at.batch * (Index)p.z.results + at.z) * (Index)p.y.results + at.y) * (Index)p.x.results + at.x;
}

// Runs the statements with the `weight` and the `value` of each element that takes part.
#define FOR_WINDOW(at, statements) { \
  Index tap = at.batch * (Index)p.weights_stride; \
  RILL_NO_UNROLL for (Index wz = 0; wz < (Index)p.z.window; ++wz) { \
    const Index z = locate(at.z + (Index)p.z.start + wz, p.z, p.fills); \
    RILL_NO_UNROLL for (Index wy = 0; wy < (Index)p.y.window; ++wy) { \
      const Index row = row_start(at.batch, z, locate(at.y + (Index)p.y.start + wy, p.y, p.fills), p); \
      RILL_NO_UNROLL for (Index wx = 0; wx < (Index)p.x.window; ++wx, ++tap) { \
        const Index x = locate(at.x + (Index)p.x.start + wx, p.x, p.fills); \
        const Weight weight = weight_at(weights, tap, p); \
        if ((p.skips_zeros && is_zero(weight)) || (p.omits && (row | x) < 0)) continue; \
        const Value value = encode(element(input, row, x, p), p); \
        statements \
      } \
    } \
  } \
}

RILL_FUNCTION Weight weight_at(RILL_GLOBAL const Weight* weights, Index tap, const Parameters p) {
#if !IS_SUM
  if (!p.has_weights) return 1;
#endif
  return weights[tap];
}

// Sums go by parts, since one long running sum would stall.
RILL_FUNCTION Value combine_window(RILL_GLOBAL const Stored* input, RILL_GLOBAL const Weight* weights,
                                   Point at, const Parameters p) {
  Value total = IDENTITY;
  Value part = IDENTITY;
  u32 terms = 0;
  FOR_WINDOW(at,
    part = combine(part, weight, value);
    if (++terms % 256 == 0) {
      total = merge(total, part);
      part = IDENTITY;
    })
  return merge(total, part);
}

#define ORDER(low, high) { const Value least = min(v[low], v[high]); v[high] = max(v[low], v[high]); v[low] = least; }
#define ADD_OFFSETS input += p.input_at; weights += p.weights_at; wanted += p.wanted_at; result += p.result_at;
