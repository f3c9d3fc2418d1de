// For a whole window in one chunk. Needs NETWORK and RANK.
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
