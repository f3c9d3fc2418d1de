/* RILL_PRIMITIVE_MERGE: work that compares keys and merges them. A device may go without it, and
 * librill then uses sorts and searches. */
#ifndef RILL_PRIMITIVES_MERGE_H
#define RILL_PRIMITIVES_MERGE_H

#include <rill/primitive.h>

enum {
  /* These three take two lists of one type, which is int64, uint64 or float64, and give a set whose
   * values ascend. Keys may repeat. The call waits for the stream, so it cannot be recorded.
   *
   *   shape     the lengths of the two lists
   *   operands  the two dense lists; the set, with room for all that it could have; the outcome.
   *             That is an int64: the size of the set or, with no set made, minus the sum of the
   *             flags below. */
  RILL_MERGE_UNION = 0,
  RILL_MERGE_INTERSECTION = 1,
  RILL_MERGE_DIFFERENCE = 2,
  /* A stable sort of complex numbers in place, in the order of rill_sort.
   *
   *   shape     the length
   *   operands  the dense keys; dense int32 values, which move with them */
  RILL_MERGE_SORT = 3
};

/* That list does not ascend, or has a NaN. */
enum { RILL_MERGE_FIRST_UNSORTED = 1, RILL_MERGE_SECOND_UNSORTED = 2 };
/* In all the lists together. */
enum { RILL_MERGE_MOST_KEYS = 1 << 30 };

typedef struct rill_merge_attributes {
  int32_t kind;
  int32_t descending; /* for SORT */
} rill_merge_attributes;

#endif
