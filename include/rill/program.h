/* The fused programs that librill hands to a backend. Part of the plugin ABI (plugin.h).
 *
 * A program runs its instructions once for each point of a shape. The last `inner_rank` axes are
 * the inner ones; a row is all the points that share their outer coordinates. There are four forms:
 *
 *   map     inner_rank is 0.
 *   reduce  One or more REDUCE, whose results only per-row instructions use.
 *   row     One or more REDUCE, whose results other instructions use too, as in softmax.
 *           inner_rank is 1, and the row is no longer than the device's max_fused_row.
 *   scan    One SCAN and no REDUCE. inner_rank is 1.
 *
 * librill has merged the axes that it can, and ordered the outer ones, and the inner ones, by
 * falling stride. No length is 0. A length is 1 only for the sole inner axis, or for the sole axis
 * of a map; there may be no outer axis. */
#ifndef RILL_PROGRAM_H
#define RILL_PROGRAM_H

#include <rill/types.h>

/* No program is larger. */
enum { RILL_MAX_INSTRUCTIONS = 512, RILL_MAX_OPERANDS = 32, RILL_MAX_SCALARS = 64 };

/* No instruction has more arguments, and no operation more results. */
enum { RILL_MAX_ARGUMENTS = 4, RILL_MAX_RESULTS = 4 };

/* RILL_OP_add, RILL_OP_exp and so on. */
enum {
#define RILL_OPERATION(name, ...) RILL_OP_##name,
#define RILL_INTERNAL_OPERATION(name, ...) RILL_OP_##name,
#include <rill/operations.def>
  RILL_OP_COUNT
};

/* Each instruction defines the value of its own index, and uses only earlier ones. In the notes, a,
 * b and c are its first arguments, and `place` is the operand's offset plus the sum of the point's
 * coordinates times the operand's strides. bool values are bytes that hold 0 or 1. float16 and
 * bfloat16 appear only in LOAD, SCALAR, CAST, BITCAST, GATHER, STORE, plain SCATTER and `where`. */
enum {
  /* The element at `place`. */
  RILL_INSTRUCTION_LOAD = 0,
  /* scalars[operand]. */
  RILL_INSTRUCTION_SCALAR = 1,
  /* `place` itself, as int64. The operand has no buffer. */
  RILL_INSTRUCTION_INDEX = 2,
  /* Result `result` of operation `variant` of the table, computed in the type of the last argument
   * and rounded once, never contracted with a neighbour. On bool it is one whose formula keeps to 0
   * and 1. Each result that a program needs has an APPLY of its own. */
  RILL_INSTRUCTION_APPLY = 3,
  /* a in another type, rounded once to nearest even. Integers wrap. Floats truncate and saturate to
   * integers, with NaN as 0. bool is a != 0. Only real to real, complex to complex. */
  RILL_INSTRUCTION_CAST = 4,
  /* The bits of a, as another real type of the same size. */
  RILL_INSTRUCTION_BITCAST = 5,
  /* The int64 a as an index into an axis of length b (a positive int64 SCALAR), by the mode in
   * `variant`. RAISE counts a negative index from the end; one still out of range gives 0, and
   * writes c (an int64 SCALAR), a and b to elements 0, 1 and 2 of the int64 operand. Writers may
   * race. The other modes have no c and no operand. */
  RILL_INSTRUCTION_BOUND = 6,
  /* The element at `place` + a, for an int64 a. Where the optional bool b is false: zero, and
   * memory is not read. */
  RILL_INSTRUCTION_GATHER = 7,
  /* How many of the b (an int64 SCALAR) ascending, adjacent elements that start at `place` are
   * below a (variant 0) or not above it (variant 1), as int64. a is real and of the operand's type.
   * NaN is above every number and equal to itself. */
  RILL_INSTRUCTION_SEARCH = 8,
  /* a combined over the row by `variant`. Always per-row, though a may be either. */
  RILL_INSTRUCTION_REDUCE = 9,
  /* a combined by `variant` over the row up to and including this point. The optional bool b starts
   * afresh at the points where it is true. */
  RILL_INSTRUCTION_SCAN = 10,
  /* Writes a to `place`. No two points, or rows if it is per-row, share one. */
  RILL_INSTRUCTION_STORE = 11,
  /* Writes a to `place` + b, for an int64 b, unless the optional bool c is false. With
   * RILL_COMBINE_NONE, points that share a place write equal values. With SUM, MIN, MAX or OR, the
   * type is a 32- or 64-bit integer and the element is combined atomically. Never per-row. */
  RILL_INSTRUCTION_SCATTER = 12
};

enum { RILL_BOUND_RAISE = 0, RILL_BOUND_WRAP = 1, RILL_BOUND_CLIP = 2 };

/* The order of combining is the backend's, but the same from run to run, and a float sum or scan
 * is at least as accurate as a pairwise one. */
enum {
  RILL_COMBINE_NONE = 0,
  RILL_COMBINE_SUM = 1,     /* 32- and 64-bit integers (wrapping), floats and complex */
  RILL_COMBINE_PRODUCT = 2, /* likewise */
  RILL_COMBINE_MIN = 3,     /* bool, integers and floats, as the table's minimum */
  RILL_COMBINE_MAX = 4,
  /* REDUCE only. The least `place`, in the instruction's bufferless operand, among the points that
   * hold NaN, else among those that hold the extreme. The result is int64. */
  RILL_COMBINE_ARGMIN = 5,
  RILL_COMBINE_ARGMAX = 6,
  RILL_COMBINE_OR = 7 /* of the bits; SCATTER only */
};

/* It has no padding, so programs can be compared as bytes. */
typedef struct rill_instruction {
  uint8_t kind;
  uint8_t dtype;    /* of the result, or of the value written */
  uint16_t variant; /* by kind: an operation, a mode or a combiner */
  uint8_t result;   /* which of an operation's results; 0 in the other kinds */
  /* 1 if it is the same all along a row: its arguments are per-row, or it is a REDUCE, and its
   * operand's inner strides are 0. Always 0 in a map. */
  uint8_t per_row;
  int16_t operand;                       /* -1 for none */
  int16_t arguments[RILL_MAX_ARGUMENTS]; /* -1 after the last */
} rill_instruction;

enum {
  RILL_OPERAND_READ = 1,
  /* With READ, it is updated in place: a point's LOAD must see the old element. Written memory is
   * otherwise apart from all that the program reads. STORE and SCATTER instructions come last. */
  RILL_OPERAND_WRITTEN = 2
};

typedef struct rill_operand {
  void* buffer;           /* NULL if it only counts positions */
  int64_t offset;         /* in elements, as the strides are */
  const int64_t* strides; /* one per axis, of any sign */
  rill_dtype dtype;
  int32_t flags;
} rill_operand;

/* A value in its own type's bits, from the first byte; the rest is zero. */
typedef struct rill_scalar_bits {
  uint64_t words[2];
} rill_scalar_bits;

typedef struct rill_program {
  const int64_t* shape;
  const rill_instruction* instructions;
  const rill_operand* operands;
  const rill_scalar_bits* scalars;
  int32_t rank;
  int32_t inner_rank;
  int32_t instruction_count;
  int32_t operand_count;
  int32_t scalar_count;
} rill_program;

#endif
