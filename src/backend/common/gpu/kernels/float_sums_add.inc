// Sums the segments, each of which is now a bucket of PLACES places. A place has five words, which
// lie PLACES apart: a mark, and then an integer of 128 bits, low word first.
//
// The mark is the largest biased exponent among the terms. It is 0 while all are -0, which adds
// nothing. With NOT_FINITE the first two words count the terms that are +inf and -inf, and a NaN
// counts as both. Else the largest term fills 96 bits, which leaves room for 2^31 terms and a sign.
#define NOT_FINITE 2047u
#define LIFT 43
typedef struct { u64 low, high; } Wide;

RILL_FUNCTION u64 bits_of(f64 x) {
  union { f64 number; u64 bits; } both;
  both.number = x;
  return both.bits;
}

RILL_FUNCTION u32 mark_of(f64 term) {
  const u64 bits = bits_of(term);
  const u32 exponent = (u32)(bits >> 52) & 2047;
  return exponent > 0 ? exponent : (u32)(bits != (u64)1 << 63);
}

RILL_FUNCTION Wide negated(Wide x) {
  x.high = ~x.high + (x.low == 0);
  x.low = 0 - x.low;
  return x;
}

RILL_FUNCTION Wide fixed_point(f64 term, u32 mark) {
  const u64 bits = bits_of(term), fraction = bits << 12 >> 12;
  const u32 exponent = (u32)(bits >> 52) & 2047;
  const bool is_negative = (i64)bits < 0;
  Wide x = {0, 0};
  if (mark == NOT_FINITE) {
    if (exponent == NOT_FINITE) x.low = fraction != 0 ? 1 | (u64)1 << 32 : (u64)1 << (is_negative ? 32 : 0);
    return x;
  }
  const u64 digits = fraction | (u64)(exponent > 0) << 52;
  const int shift = LIFT - (int)mark + (int)(exponent > 0 ? exponent : 1);
  if (shift > 0) {
    x.low = digits << shift;
    x.high = digits >> (64 - shift);
  } else if (shift > -64) {
    x.low = digits >> -shift;
  }
  return is_negative ? negated(x) : x;
}

// To nearest, once.
RILL_FUNCTION f64 rounded(Wide x, u32 mark) {
  if (mark == NOT_FINITE) {
    const f64 infinity = ldexp(1.0, 1024);
    return ((u32)x.low != 0 ? infinity : 0) - (x.low >> 32 != 0 ? infinity : 0);
  }
  const bool is_negative = (i64)x.high < 0;
  if (is_negative) x = negated(x);
  int excess = 0;
  if (x.high != 0) {
    excess = x.high >> 32 != 0 ? 64 - rill_leading_zeros(x.high >> 32) : 32 - rill_leading_zeros(x.high);
    x.low = x.high << (64 - excess) | x.low >> excess | (u64)(x.low << (64 - excess) != 0);
  }
  const f64 size = ldexp((f64)x.low, (int)mark - 1075 - LIFT + excess);
  return is_negative ? -size : size;
}

// Whoever makes a word wrap around carries into the next, so any order gives the same bits.
#define ADD_WIDE(sum, x) { \
  u32 carry = 0; \
  RILL_UNROLL for (u32 word = 0; word < 4; ++word) { \
    const u32 piece = (u32)((word < 2 ? x.low : x.high) >> word % 2 * 32) + carry; \
    carry = piece < carry; \
    if (piece != 0) carry = rill_atomic_add(sum + (word + 1) * PLACES, piece) + piece < piece; \
  } \
}
#define READ_WIDE(sum) \
  {(sum)[PLACES] | (u64)(sum)[2 * PLACES] << 32, (sum)[3 * PLACES] | (u64)(sum)[4 * PLACES] << 32}
#define ADD_TERM(sum, term) { \
  const Wide x = fixed_point(term, *(sum)); \
  ADD_WIDE(sum, x) \
}
#define EACH_PLACE(at) RILL_UNROLL for (u32 turn = 0, at = rill_item(); turn < PLACES / GROUP; ++turn, at += GROUP)
#define MARK_TERMS EACH_TERM(rill_atomic_max(&sums[places[k] % PLACES], mark_of(terms[k])))

// A place with no mark may lie past the end.
#define ADD_TO_TOTALS(sums) { \
  RILL_GLOBAL Total* const first = totals + (p.totals_at + (i64)part.segment * PLACES * p.total_stride); \
  Total old[PLACES / GROUP]; \
  EACH_PLACE(at) old[turn] = sums[at] != 0 ? first[at * p.total_stride] : 0; \
  EACH_PLACE(at) if (sums[at] != 0) { \
    const Wide x = READ_WIDE(sums + at); \
    first[at * p.total_stride] = (Total)(old[turn] + rounded(x, sums[at])); \
  } \
}

#if defined(STAGE_MARK) || defined(STAGE_SUM) || defined(STAGE_FINISH)
// MARK and FINISH are only for a bucket that several groups share, whose sums are in device memory.
RILL_KERNEL(GROUP)(TERMS, RILL_GLOBAL u32* shared_sums, RILL_GLOBAL Total* RILL_RESTRICT totals,
                   const Parameters p) {
  const Part part = find_part(table, p);
  shared_sums += (u64)part.further_parts_before * (5 * PLACES);
#if defined(STAGE_MARK)
  RILL_SHARED u32 sums[PLACES];
  EACH_PLACE(at) sums[at] = 0;
  rill_barrier();
  if (part.is_shared) MARK_TERMS
  rill_barrier();
  EACH_PLACE(at) if (sums[at] != 0) rill_atomic_max(&shared_sums[at], sums[at]);
#elif defined(STAGE_SUM)
  RILL_SHARED u32 sums[5 * PLACES];
  EACH_PLACE(at) {
    sums[at] = part.is_shared && part.begin < part.end ? shared_sums[at] : 0;
    RILL_UNROLL for (u32 word = 1; word < 5; ++word) sums[word * PLACES + at] = 0;
  }
  rill_barrier();
  if (!part.is_shared) MARK_TERMS
  rill_barrier();
  EACH_TERM(ADD_TERM(sums + places[k] % PLACES, terms[k]))
  rill_barrier();
  if (part.is_shared) {
    EACH_PLACE(at) {
      const Wide x = READ_WIDE(sums + at);
      ADD_WIDE(shared_sums + at, x)
    }
  } else {
    ADD_TO_TOTALS(sums)
  }
#else
  if (part.is_shared) ADD_TO_TOTALS(shared_sums)
#endif
}
#endif
