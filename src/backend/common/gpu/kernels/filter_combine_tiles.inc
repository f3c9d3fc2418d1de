// Needs IS_CHUNKED, which is 0 if the window is one chunk, and RESIDENT_GROUPS.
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
