// One group finds the matrix that takes the states across a node of each level of the tree, by
// squaring that of one step. It also says whether the powers grow too large to be accurate.
#define ENTRIES (SIZE * SIZE)
#define OWN_ENTRIES ((ENTRIES + GROUP - 1) / GROUP)

// sum + sign c v, for one part
RILL_FUNCTION Pair add_term(Pair sum, Real sign, RILL_GLOBAL const Real* c, const Pair* v, int i) {
  sum = add_product(sum, pair_of(sign * c[0]), v[i]);
  if (PARTS == 1) return sum;
  return add_product(sum, pair_of((i ? sign : -sign) * c[PARTS - 1]), v[PARTS - 1 - i]);
}

RILL_KERNEL(GROUP)(RILL_GLOBAL const Real* RILL_RESTRICT coefficients,
                   RILL_GLOBAL Pair* RILL_RESTRICT powers,
                   RILL_GLOBAL u32* RILL_RESTRICT is_inaccurate, const Parameters p) {
  RILL_SHARED Pair matrix[ENTRIES];
  RILL_SHARED u32 has_grown;
  const int item = (int)rill_item();
  if (item == 0) has_grown = 0;
  if (item < SIZE) {
    Pair x[PARTS];
    Pair y[PARTS];
    for (int i = 0; i < PARTS; ++i) x[i] = pair_of(0);
    RILL_NO_UNROLL for (int first = 0; first < SIZE; first += SECTION_SIZE) {
      RILL_GLOBAL const Real* b = coefficients + p.coefficients_at + 2 * (first + first / ORDER);
      RILL_GLOBAL const Real* a = b + SECTION_SIZE + PARTS;
      for (int i = 0; i < PARTS; ++i) y[i] = add_term(pair_of(item == first + i), 1, b, x, i);
      RILL_NO_UNROLL for (int k = PARTS; k <= SECTION_SIZE; k += PARTS) {
        for (int i = 0; i < PARTS; ++i) {
          const Pair next = pair_of(k < SECTION_SIZE && item == first + k + i);
          matrix[(first + k - PARTS + i) * SIZE + item] =
              add_term(add_term(next, 1, b + k, x, i), -1, a + k, y, i);
        }
      }
      for (int i = 0; i < PARTS; ++i) x[i] = y[i];
    }
  }
  rill_barrier();

  // The power is 2 to `bits` times the length of a chunk.
  for (int bits = 1 - p.chunk_bits; bits <= (p.levels - 1) * RADIX_BITS; ++bits) {
    Pair sums[OWN_ENTRIES];
    for (int n = 0; n < OWN_ENTRIES; ++n) {
      const int entry = (n * GROUP + item) % ENTRIES;
      Pair sum = pair_of(0);
      for (int k = 0; k < SIZE; ++k) {
        sum = add_product(sum, matrix[entry - entry % SIZE + k], matrix[k * SIZE + entry % SIZE]);
      }
      sums[n] = sum;
    }
    rill_barrier();
    for (int n = 0; n < OWN_ENTRIES; ++n) {
      const int entry = n * GROUP + item;
      if (entry >= ENTRIES) continue;
      matrix[entry] = sums[n];
      if (bits >= 0 && bits % RADIX_BITS == 0) powers[bits / RADIX_BITS * ENTRIES + entry] = sums[n];
      if (entry / SIZE / SECTION_SIZE == entry % SIZE / SECTION_SIZE &&
          !(fabs(sums[n].high) <= (Real)(1 << MOST_GROWTH_BITS))) {
        rill_atomic_or(&has_grown, 1u);
      }
    }
    rill_barrier();
  }
  if (item == 0) *is_inaccurate = has_grown;
}
