// What the kernels of recursive filters share. A number is PARTS reals, and the lengths and places
// of the parameters count reals too. Samples are of type Sample, and the rest of type Real.
typedef struct {
  i64 coefficients_at, input_at, first_at, output_at, last_at;
  i64 rows, length, chunk_length, chunks, order;
  i64 count, values_at, parents, parents_at;  // of one level of the tree, in each row
  i32 is_final, level, levels, chunk_bits;
} Parameters;

#define SECTION_SIZE (ORDER * PARTS)
#define SIZE (SECTIONS * SECTION_SIZE)
#define COEFFICIENTS (2 * (SIZE + SECTIONS * PARTS))
#define RADIX (1 << RADIX_BITS)

#if PARTS == 1
#define TIMES(c, v, part) ((c)[0] * (v)[0])
#else
#define TIMES(c, v, part) ((c)[0] * (v)[part] + ((part) ? (c)[1] : -(c)[1]) * (v)[1 - (part)])
#endif

// Takes the sample x to its result. The terms are added in SciPy's order, which is another for
// second-order sections.
RILL_FUNCTION void advance(const Real* coefficients, Real* states, Real* x) {
  GPU_UNROLL for (int section = 0; section < SECTIONS; ++section) {
    const Real* b = coefficients + section * 2 * (SECTION_SIZE + PARTS);
    const Real* a = b + SECTION_SIZE + PARTS;
    Real* z = states + section * SECTION_SIZE;
    Real y[PARTS];
    GPU_UNROLL for (int i = 0; i < PARTS; ++i) y[i] = TIMES(b, x, i) + z[i];
    GPU_UNROLL for (int i = 0; i < PARTS; ++i) {
      GPU_UNROLL for (int k = PARTS; k < SECTION_SIZE; k += PARTS) {
        z[k - PARTS + i] = ORDER == 2 ? TIMES(b + k, x, i) - TIMES(a + k, y, i) + z[k + i]
                                      : z[k + i] + TIMES(b + k, x, i) - TIMES(a + k, y, i);
      }
      z[SECTION_SIZE - PARTS + i] = TIMES(b + SECTION_SIZE, x, i) - TIMES(a + SECTION_SIZE, y, i);
    }
    GPU_UNROLL for (int i = 0; i < PARTS; ++i) x[i] = y[i];
  }
}

// A sum of two floats, which has twice their precision.
typedef struct {
  Real high, low;
} Pair;

RILL_FUNCTION Pair pair_of(Real high) {
  Pair pair;
  pair.high = high;
  pair.low = 0;
  return pair;
}

// sum + a b
RILL_FUNCTION Pair add_product(Pair sum, Pair a, Pair b) {
  const Real product = a.high * b.high;
  const Real lost = fma(a.high, b.high, -product) + (a.high * b.low + a.low * b.high);
  const Real high = sum.high + product;
  const Real of_product = high - sum.high;
  const Real rest = ((sum.high - (high - of_product)) + (product - of_product)) + (sum.low + lost);
  sum.high = high + rest;
  sum.low = rest - (sum.high - high);
  return sum;
}
