/* The library primitives: work that no fused program expresses. Part of the plugin ABI (plugin.h).
 *
 * One kind of descriptor serves them all, so code that stores, compares or orders primitives need
 * not know any of them. */
#ifndef RILL_PRIMITIVE_H
#define RILL_PRIMITIVE_H

#include <rill/program.h>

/* Each kind says below what its shape, operands, scalars and attributes are. None is called for an
 * empty array. */
typedef struct rill_primitive {
  const int64_t* shape;
  /* All the memory that it uses, but for workspace. The flags say which are read and which may be
   * written, and one that is written is apart from all the others. One that is left out has a NULL
   * buffer and no flags. Strides are NULL unless the kind says otherwise. */
  const rill_operand* operands;
  /* Values that may differ from call to call while the work stays the same. */
  const rill_scalar_bits* scalars;
  /* The kind's own struct. It has no pointers and no padding, so its bytes are its value. */
  const void* attributes;
  int32_t kind;
  int32_t rank; /* the length of the shape, and of each operand's strides */
  int32_t operand_count;
  int32_t scalar_count;
  int32_t attribute_bytes;
} rill_primitive;

enum {
  RILL_PRIMITIVE_SORT = 0,
  RILL_PRIMITIVE_MATMUL = 1,
  RILL_PRIMITIVE_FFT = 2,
  RILL_PRIMITIVE_CHOOSE = 3,
  RILL_PRIMITIVE_LABEL = 4,
  RILL_PRIMITIVE_DECOMPOSE = 5,
  RILL_PRIMITIVE_FILTER = 6,
  RILL_PRIMITIVE_COMPRESS = 7,
  RILL_PRIMITIVE_PARTITION = 8,
  RILL_PRIMITIVE_ACCUMULATE = 9,
  RILL_PRIMITIVE_REPEAT = 10,
  RILL_PRIMITIVE_JOIN = 11,
  RILL_PRIMITIVE_SPARSE_PRODUCT = 12,
  RILL_PRIMITIVE_PAIRWISE = 13,
  RILL_PRIMITIVE_BANDED = 14,
  RILL_PRIMITIVE_SPLINE = 15,
  RILL_PRIMITIVE_DISTANCE = 16,
  RILL_PRIMITIVE_RECURRENCE = 17,
  RILL_PRIMITIVE_POLYPHASE = 18,
  RILL_PRIMITIVE_USER_KERNEL = 19,
  RILL_PRIMITIVE_MERGE = 20,
  RILL_PRIMITIVE_COUNT
};

/* For traces and messages. */
static const char* const rill_primitive_names[] = {
    "sort",     "matmul",    "fft",        "choose",     "label",     "decompose",      "filter",
    "compress", "partition", "accumulate", "repeat",     "join",      "sparse_product", "pairwise",
    "banded",   "spline",    "distance",   "recurrence", "polyphase", "user_kernel",    "merge"};

/* SORT sorts adjacent rows of keys, of any real type. It is stable in both directions, and keeps
 * every key's bits: NaNs are equal and above all numbers, and -0 equals +0.
 *
 *   shape     rows, length
 *   operands  keys, sorted keys, int64 positions within the row. Either result may be left out. */
typedef struct rill_sort_attributes {
  int32_t descending;
} rill_sort_attributes;

enum { RILL_MATRIX_PLAIN = 0, RILL_MATRIX_TRANSPOSED = 1, RILL_MATRIX_ADJOINT = 2 };

/* A matrix is stored row-major, with rows `leading` elements apart, and used in the given form. */
typedef struct rill_matrix_layout {
  int64_t leading;      /* no less than a stored row's length */
  int64_t batch_stride; /* not negative; 0 repeats an input */
  int64_t form;
} rill_matrix_layout;

/* MATMUL sets c to alpha a b + beta c in each batch, with a m x k and b k x n, in float32, float64
 * or a complex type. c is plain, and is not read if beta is 0. m, n, k and the leading lengths are
 * positive and below 2^31.
 *
 *   shape     batches, m, n, k
 *   operands  a, b, c
 *   scalars   alpha and beta, as complex128 */
typedef struct rill_matmul_attributes {
  rill_matrix_layout a, b, c;
  int64_t allow_tf32;
} rill_matmul_attributes;

enum {
  RILL_FFT_FORWARD = 0,
  RILL_FFT_INVERSE = 1,
  RILL_FFT_FROM_REAL = 2, /* forward; the output's last length is n / 2 + 1 */
  RILL_FFT_TO_REAL = 3 /* inverse, from such a spectrum; the only kind that may spoil its input */
};

/* FFT makes unscaled transforms of adjacent row-major blocks, over all of a block's 1 to 3 axes, in
 * single or double precision. Lengths are any from 2 up. For TO_REAL a block has one axis, and the
 * terms that must be real have a zero imaginary part.
 *
 *   shape     batches, then a block's lengths, which are those of the real side if there is one
 *   operands  input, output. Both start their buffers. */
typedef struct rill_fft_attributes {
  int32_t kind;
} rill_fft_attributes;

/* CHOOSE takes, at each point, the element of the choice that the index names there.
 * RILL_BOUND_RAISE takes no negative index: one out of range picks choice 0, and writes the ticket,
 * itself and `count` to the three int64 of the fault. Writers may race.
 *
 *   shape     the result's, with 1 or more axes
 *   operands  the row-major result; the index, of an integer type or bool; the fault, which starts
 *             its buffer and is left out in the other modes; then the choices, of types that
 *             promote to the result's. The index and the choices have strides.
 *   scalars   the int64 ticket; then one for each choice. A choice with a NULL buffer is that value
 *             everywhere, in the result's type. */
typedef struct rill_choose_attributes {
  int64_t count;
  int64_t stack_stride; /* if is_stacked, the elements from one choice to the next */
  int32_t is_stacked;   /* only the first of the `count` choices is listed */
  int32_t mode;         /* RILL_BOUND_* */
} rill_choose_attributes;

/* LABEL numbers the connected regions of the nonzero bytes of a mask as rill_label does.
 *
 *   shape     three lengths, of which only the leading ones may be 1
 *   operands  the row-major mask; the row-major labels, int64 or, for fewer than 2^31 elements,
 *             int32; the count of regions, one int64 that starts its buffer */
typedef struct rill_label_attributes {
  int32_t connectivity; /* 1 to 3 */
} rill_label_attributes;

/* LAPACK's routines, on an m x n matrix `a`, with r the lesser of m and n. */
enum {
  /* potrf. The factor replaces the triangle that is read; the other may be spoiled. */
  RILL_DECOMPOSE_CHOLESKY = 0,
  /* getrf. The factors replace a, and `values` gets r int32 pivots, which count from 1. */
  RILL_DECOMPOSE_LU = 1,
  /* gesv. The solution replaces b, n x k. */
  RILL_DECOMPOSE_SOLVE = 2,
  /* trsm from the left, on one triangle of a, which stays as it is. The solution replaces b, n x k.
   * It sets no status. */
  RILL_DECOMPOSE_TRIANGULAR_SOLVE = 3,
  /* geqrf and orgqr. R replaces the upper triangle of a, and b gets Q, m x k, for a k of r or m. It
   * sets no status. */
  RILL_DECOMPOSE_QR = 4,
  /* syevd, on one triangle. `values` gets n reals, ascending; the vectors replace a. */
  RILL_DECOMPOSE_EIGH = 5,
  /* geev. `values` gets n complex numbers, and b the right vectors, n x n. Those of a real matrix
   * are packed as LAPACK does: a conjugate pair as the real and the imaginary part of its first. */
  RILL_DECOMPOSE_EIG = 6,
  /* gesdd, for m >= n. `values` gets n reals, descending; b gets U, m x k, for a k of n or m; c
   * gets the adjoint of V, n x n. */
  RILL_DECOMPOSE_SVD = 7
};

/* DECOMPOSE runs one routine on each of a batch of adjacent, dense, column-major matrices of
 * float32, float64 or a complex type. a may be spoiled unless said otherwise. QR, EIGH, EIG and SVD
 * make no vectors if k is 0. EIGH, EIG and SVD may wait for the stream, and get only finite
 * numbers, with each matrix scaled so that its largest element is near 1 (EIG: up to 2^40; 2^450 in
 * doubles).
 *
 *   shape     batches, m, n, k, each below 2^31
 *   operands  a, b, c, values, status. Each starts its buffer, or is left out if the routine has no
 *             use for it. A status is an int32 for each matrix: 0, or positive where LAPACK's
 *             `info` would be. */
typedef struct rill_decompose_attributes {
  int32_t kind;
  int32_t is_upper;          /* which triangle is read */
  int32_t has_unit_diagonal; /* TRIANGULAR_SOLVE does not read the diagonal */
} rill_decompose_attributes;

enum {
  /* The sum of weight times element, in a type of 32 bits or more. Integers wrap around. */
  RILL_WINDOW_CORRELATE = 0,
  RILL_WINDOW_MIN = 1, /* these three take real types; the first two pass a NaN on */
  RILL_WINDOW_MAX = 2,
  RILL_WINDOW_RANK = 3, /* the element at `rank` in the order of sort */
  /* On a device with float64: CORRELATE for float32, with weights and sums in float64. Each sum is
   * rounded once. */
  RILL_WINDOW_CORRELATE_IN_DOUBLE = 4
};

/* What lies beyond the ends of a b c d, however far. */
enum {
  RILL_BEYOND_FILL = 0,    /* f f | a b c d | f f */
  RILL_BEYOND_NEAREST = 1, /* a a | a b c d | d d */
  RILL_BEYOND_REFLECT = 2, /* b a | a b c d | d c */
  RILL_BEYOND_MIRROR = 3,  /* c b | a b c d | c b */
  RILL_BEYOND_WRAP = 4,    /* c d | a b c d | a b */
  RILL_BEYOND_NOTHING = 5  /* for CORRELATE with a fill of 0: no term, even for a NaN weight */
};

/* FILTER works on adjacent row-major blocks of three axes. The result at a point p combines the
 * input at p + start + w, over each w of the window.
 *
 *   shape     batches, then the three lengths of a block of the result
 *   operands  input, result, weights, wanted.
 *             The weights are row-major over the window. A sum's are in the type of the sum. The
 *             other kinds have a bool for each w that says whether it takes part, or none for all.
 *             A sum may have a bool for each result in `wanted`. Where false, any value will do.
 *   scalars   the fill, in the input's type */
typedef struct rill_filter_attributes {
  int64_t input_shape[3], window[3], start[3];
  int64_t weights_stride; /* from one block's weights to the next's; 0 but for a sum */
  int64_t count;          /* how many elements of the window take part in RANK; 1 or more */
  int64_t rank;
  int32_t kind;
  int32_t beyond;
  int64_t skips_zeros; /* a weight of 0 makes no term, even for a NaN element */
} rill_filter_attributes;

/* A device may go without the kinds from here on. librill then does their work with sorts and fused
 * programs. */

/* COMPRESS keeps, in order, the first `count` elements at which a mask is true. If there are fewer,
 * the rest of the result is zero. It has no attributes.
 *
 *   shape     length, count
 *   operands  the mask; the elements, or none for their int64 positions; the result. All dense. */

/* PARTITION is SORT, but for some places of each row alone. Each of those gets the element that
 * SORT puts there, and has before it the elements that SORT puts before it. Their order is the same
 * from run to run.
 *
 *   shape     rows, length, the count of places in a row
 *   operands  those of SORT; then the dense int64 places, in any order. They may repeat, and one
 *             that is not within the row is ignored. */
enum { RILL_PARTITION_MOST_PLACES = 16 };
typedef struct rill_partition_attributes {
  int32_t descending;
  int32_t shares_places; /* one list serves all the rows */
} rill_partition_attributes;

/* ACCUMULATE combines values[o, c, i] into totals[o, positions[c], i], and skips a position that is
 * not from 0 up to `length`. How the terms are grouped follows from the shape alone. MIN and MAX
 * pass a NaN on.
 *
 *   shape     outer, count, inner, length
 *   operands  the totals, which are read and written; the dense positions, int32 or int64; the
 *             values. Both have strides, 0 for the axis that each lacks, and one real type, which
 *             is no half or bool but for NONE. A SUM in float64 may have float32 values. */
typedef struct rill_accumulate_attributes {
  int32_t combiner; /* RILL_COMBINE_SUM, MIN or MAX; or NONE, to keep the last value */
} rill_accumulate_attributes;

/* REPEAT copies each x[o, n, :] counts[n] times, until the result's middle axis has `total` places.
 * If the counts come to less, the rest is zero. A negative count is 0. It has no attributes.
 *
 *   shape     outer, length, inner, total
 *   operands  x; the int64 counts; the result. All dense. */

/* JOIN copies matrices of one type into ranges of the result's columns, which ascend and do not
 * overlap. Any other columns are left as they are. It has no attributes.
 *
 *   shape     the result's rows and columns
 *   operands  the dense result; then the pieces, which have strides
 *   scalars   for each piece, two int64: its first column, and its count of columns */

#endif
