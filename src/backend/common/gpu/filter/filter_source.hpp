// The filter kernels. A tile kernel keeps a group's input in shared memory and an item's results in
// registers, and takes a large window a chunk at a time. The plain kernel has an item for each
// result, and serves the shapes and ranks that tiles do not.
//
// Sums work on Values that are the Stored elements, or float64 for float32 ones if so asked. The
// other kinds work on ordered integer keys.
#pragma once

namespace rill::backend::gpu {

// Needs Stored, Value, Weight, Index, Count, IS_SUM, IS_FLOAT, IS_COMPLEX, LARGEST and GPU_UNROLL.
inline constexpr const char* kFilterCommon = R"(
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
)";

// Needs IS_RANK and COUNT, and unless that is 0, NETWORK and RANK.
inline constexpr const char* kFilterPlain = R"(
#if COUNT > 0
RILL_FUNCTION Value select_in_window(RILL_GLOBAL const Stored* input, RILL_GLOBAL const Weight* weights,
                                     Point at, const Parameters p) {
  Value v[COUNT];
  u32 filled = 0;
  FOR_WINDOW(at, if (filled < COUNT) v[filled++] = value;)
  NETWORK
  return v[RANK];
}
#elif IS_RANK
// Halves a range of keys, and shrinks it to those that occur, until one is left.
RILL_FUNCTION Value select_in_window(RILL_GLOBAL const Stored* input, RILL_GLOBAL const Weight* weights,
                                     Point at, const Parameters p) {
  Value low = IDENTITY;
  Value high = ~IDENTITY;
  FOR_WINDOW(at, low = min(low, value); high = max(high, value);)
  RILL_NO_UNROLL while (low < high) {
    const Value middle = (low >> 1) + (high >> 1) + (low & high & 1);
    Value below = low;
    Value above = high;
    Index count = 0;
    FOR_WINDOW(at,
      if (value <= middle) {
        ++count;
        below = max(below, value);
      } else {
        above = min(above, value);
      })
    if (count > (Index)p.rank) high = below; else low = above;
  }
  return low;
}
#else
#define select_in_window combine_window
#endif

RILL_KERNEL(GROUP)(BUFFERS, const Parameters p) {
  ADD_OFFSETS
  const Count index = (Count)rill_group() * GROUP + rill_item();
  if (index >= (Count)p.points || (p.has_wanted && !wanted[index])) return;
  const Count row = index / (Count)p.x.results;
  const Count plane = row / (Count)p.y.results;
  Point at;
  at.batch = (Index)(plane / (Count)p.z.results);
  at.z = (Index)plane - at.batch * (Index)p.z.results;
  at.y = (Index)(row - plane * (Count)p.y.results);
  at.x = (Index)(index - row * (Count)p.x.results);
  result[index] = decode(select_in_window(input, weights, at, p), p);
}
)";

// Needs CHUNK_X and CHUNK_Y, the tile's TILE_X and TILE_Y, PACK, ROWS and LANES. An item computes
// ROWS rows of PACK results, and LANES items make a row. A tile of one row is folded into many.
inline constexpr const char* kFilterTiles = R"(
#define UP(count, size) (((count) + (size) - 1) / (size))
#define HALO_PACKS UP(CHUNK_X - 1, PACK)
#define PITCH (TILE_X + HALO_PACKS * PACK)
#define HEIGHT (TILE_Y + CHUNK_Y - 1)
#define ROW_PACKS (TILE_Y == 1 ? LANES : PITCH / PACK)
// To and from device memory, items go across the tile one element apart.
#define ACROSS (TILE_Y == 1 ? GROUP : TILE_X < 32 ? TILE_X : 32)
#define DOWN (GROUP / ACROSS)
#define FOR_SHARE(width, height) \
  GPU_UNROLL for (int i = 0, y = rill_item() / ACROSS; i < UP(height, DOWN); ++i, y += DOWN) \
    GPU_UNROLL for (int j = 0, x = rill_item() % ACROSS; j < UP(width, ACROSS); ++j, x += ACROSS) \
      if ((i < (height) / DOWN || y < (height)) && (j < (width) / ACROSS || x < (width)))
#define IS_RESULT (corner.x + x < (Index)p.x.results && corner.y + y < (Index)p.y.results)
#define RESULT_AT (result_index(corner, p) + y * (Index)p.x.results + x)

typedef union { b128 bits; Value values[PACK]; } Pack;

RILL_FUNCTION Point corner_of(u32 tile, const Parameters p) {
  const u32 line = tile / p.tiles_x;
  const u32 plane = line / p.tiles_y;
  Point corner;
  corner.batch = plane / (u32)p.z.results;
  corner.z = plane - (u32)corner.batch * (u32)p.z.results;
  corner.y = (Index)(line - plane * p.tiles_y) * TILE_Y;
  corner.x = (Index)(tile - line * p.tiles_x) * TILE_X;
  return corner;
}

// What the chunk at (wz, wy, wx) of the window needs. All loads are under way before any is used.
RILL_FUNCTION void load_tile(RILL_LOCAL Value* tile, RILL_GLOBAL const Stored* input, Point corner,
                             Index wz, Index wy, Index wx, const Parameters p) {
  const Index z = locate(corner.z + (Index)p.z.start + wz, p.z, p.fills);
  const Index top = corner.y + (Index)p.y.start + wy;
  const Index left = corner.x + (Index)p.x.start + wx;
  Stored loaded[UP(HEIGHT, DOWN)][UP(PITCH, ACROSS)];
  if ((z | top | left) >= 0 && top + HEIGHT <= (Index)p.y.length && left + PITCH <= (Index)p.x.length) {
    RILL_GLOBAL const Stored* first = input + (row_start(corner.batch, z, top, p) + left);
    FOR_SHARE(PITCH, HEIGHT) loaded[i][j] = (first + y * (Index)p.x.length)[x];
  } else {
    const Index own_top = near(top + (Index)(rill_item() / ACROSS), p.y);
    const Index own_left = near(left + (Index)(rill_item() % ACROSS), p.x);
    Index rows[UP(HEIGHT, DOWN)];
    Index columns[UP(PITCH, ACROSS)];
    GPU_UNROLL for (int i = 0; i < UP(HEIGHT, DOWN); ++i) {
      rows[i] = row_start(corner.batch, z, fold(own_top + i * DOWN, p.y, p.fills), p);
    }
    GPU_UNROLL for (int j = 0; j < UP(PITCH, ACROSS); ++j) {
      columns[j] = fold(own_left + j * ACROSS, p.x, p.fills);
    }
    FOR_SHARE(PITCH, HEIGHT) loaded[i][j] = element(input, rows[i], columns[j], p);
  }
  FOR_SHARE(PITCH, HEIGHT) tile[y * PITCH + x] = encode(loaded[i][j], p);
}
)";

// For a whole window in one chunk. Needs NETWORK and RANK.
inline constexpr const char* kFilterRankTiles = R"(
RILL_KERNEL(GROUP)(BUFFERS, const Parameters p) {
  RILL_SHARED Value tile[HEIGHT * PITCH];
  ADD_OFFSETS
  const Point corner = corner_of(rill_group(), p);
  load_tile(tile, input, corner, 0, 0, 0, p);
  rill_barrier();
  RILL_NO_UNROLL for (u32 own = rill_item(); own < TILE_X * TILE_Y; own += GROUP) {
    const int y = own / TILE_X;
    const int x = own % TILE_X;
    if (!IS_RESULT) continue;
    Value v[COUNT];
    GPU_UNROLL for (int k = 0; k < COUNT; ++k) v[k] = tile[(y + k / CHUNK_X) * PITCH + x + k % CHUNK_X];
    NETWORK
    result[RESULT_AT] = decode(v[RANK], p);
  }
}
)";

// Needs IS_CHUNKED, which is 0 if the window is one chunk, and RESIDENT_GROUPS.
inline constexpr const char* kFilterCombineTiles = R"(
typedef struct RILL_ALIGN(2 * sizeof(Value)) { Value weight; u32 takes_part; } Tap;
#define FOR_OWN \
  GPU_UNROLL for (int row = 0; row < ROWS; ++row) GPU_UNROLL for (int k = 0; k < PACK; ++k)

// Each pack is read once, just before its first use.
RILL_FUNCTION void combine_chunk(Value own[ROWS][PACK], RILL_LOCAL const b128* packs,
                                 RILL_LOCAL const Tap* taps) {
  Pack held[ROWS + CHUNK_Y - 1][HALO_PACKS + 1];
  GPU_UNROLL for (int y = 0; y < CHUNK_Y; ++y) {
    GPU_UNROLL for (int x = 0; x < CHUNK_X; ++x) {
      GPU_UNROLL for (int row = 0; row < ROWS; ++row) {
        if ((y == 0 || row == ROWS - 1) && (x == 0 || (x - 1) % PACK == 0)) {
          held[y + row][UP(x, PACK)].bits = packs[(y + row) * ROW_PACKS + UP(x, PACK)];
        }
      }
      const Tap tap = taps[y * CHUNK_X + x];
      if (!tap.takes_part) continue;
      FOR_OWN {
        own[row][k] = combine(own[row][k], tap.weight, held[y + row][(x + k) / PACK].values[(x + k) % PACK]);
      }
    }
  }
}

// The part of the window that can have terms for `count` results from `first` on.
RILL_FUNCTION Index window_begin(Index first, int count, const Axis a, u32 omits) {
  return IS_CHUNKED && omits ? max((Index)0, 1 - count - first - (Index)a.start) : 0;
}
RILL_FUNCTION Index window_end(Index first, const Axis a, u32 omits) {
  if (!IS_CHUNKED) return 1;
  return omits ? min((Index)a.window, (Index)a.length - first - (Index)a.start) : (Index)a.window;
}

RILL_KERNEL_WITH(GROUP, RESIDENT_GROUPS)(BUFFERS, const Parameters p) {
  RILL_SHARED b128 packs[HEIGHT * PITCH / PACK];
  RILL_SHARED Tap taps[CHUNK_Y * CHUNK_X];
  RILL_SHARED u32 is_wanted, is_spoiled;
  ADD_OFFSETS
  RILL_LOCAL Value* tile = (RILL_LOCAL Value*)packs;
  const Point corner = corner_of(rill_group(), p);
  const u32 item = rill_item();
  RILL_LOCAL b128* own_packs = packs + (item / LANES * (ROWS * ROW_PACKS) + item % LANES);
  if (item == 0) is_wanted = is_spoiled = 0;
  rill_barrier();
  Index planes = window_end(corner.z, p.z, p.omits);
#if IS_CHUNKED
  if (p.has_wanted) {
    bool wants = false;
    FOR_SHARE(TILE_X, TILE_Y) wants |= IS_RESULT && wanted[RESULT_AT];
    if (wants) rill_atomic_or(&is_wanted, 1u);
  }
  rill_barrier();
  const bool is_idle = p.has_wanted && !is_wanted;
  if (is_idle) planes = 0;
#else
  const bool is_idle = false;
#endif

  Value total[ROWS][PACK];
  FOR_OWN total[row][k] = IDENTITY;
  RILL_NO_UNROLL for (Index wz = window_begin(corner.z, 1, p.z, p.omits); wz < planes; ++wz)
  RILL_NO_UNROLL for (Index wy = window_begin(corner.y, TILE_Y, p.y, p.omits);
                      wy < window_end(corner.y, p.y, p.omits); wy += CHUNK_Y)
  RILL_NO_UNROLL for (Index wx = window_begin(corner.x, TILE_X, p.x, p.omits);
                      wx < window_end(corner.x, p.x, p.omits); wx += CHUNK_X) {
    const Index y = wy + (Index)(item / CHUNK_X);
    const Index x = wx + (Index)(item % CHUNK_X);
    Tap tap;
    tap.weight = IDENTITY;
    tap.takes_part = item < CHUNK_Y * CHUNK_X && y < (Index)p.y.window && x < (Index)p.x.window;
    if (tap.takes_part) {
      const Index first = corner.batch * (Index)p.weights_stride;
      tap.weight = weight_at(weights, first + (wz * (Index)p.y.window + y) * (Index)p.x.window + x, p);
    }
    load_tile(tile, input, corner, wz, wy, wx, p);
    if (p.skips_zeros && is_zero(tap.weight)) tap.takes_part = 0;
    if (item < CHUNK_Y * CHUNK_X) taps[item] = tap;
#if IS_FLOAT
    if (p.omits && !is_finite(tap.weight)) rill_atomic_or(&is_spoiled, 1u);
#endif
    rill_barrier();
#if IS_CHUNKED && IS_FLOAT
    Value part[ROWS][PACK];
    FOR_OWN part[row][k] = IDENTITY;
    combine_chunk(part, own_packs, taps);
    FOR_OWN total[row][k] = merge(total[row][k], part[row][k]);
#else
    combine_chunk(total, own_packs, taps);
#endif
    rill_barrier();
  }

  // Through shared memory, so that stores are whole sectors for a row of any length.
  GPU_UNROLL for (int row = 0; row < ROWS; ++row) {
    Pack pack;
    GPU_UNROLL for (int k = 0; k < PACK; ++k) pack.values[k] = total[row][k];
    own_packs[row * ROW_PACKS] = pack.bits;
  }
  rill_barrier();
  if (is_idle) return;
#if IS_FLOAT
  // A zero does not stand for no term if the weight is not finite.
  if (is_spoiled) {
    RILL_NO_UNROLL for (u32 own = item; own < TILE_X * TILE_Y; own += GROUP) {
      Point at = corner;
      at.y += own / TILE_X;
      at.x += own % TILE_X;
      if (at.x >= (Index)p.x.results || at.y >= (Index)p.y.results) continue;
      result[result_index(at, p)] = combine_window(input, weights, at, p);
    }
    return;
  }
#endif
  result += result_index(corner, p);
  FOR_SHARE(TILE_X, TILE_Y) {
    if (IS_RESULT) (result + y * (Index)p.x.results)[x] = decode(tile[y * PITCH + x], p);
  }
}
)";

}  // namespace rill::backend::gpu
