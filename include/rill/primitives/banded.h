/* BANDED solves systems whose matrices have `lower` diagonals below the main one and `upper` above
 * it, by elimination with exchanges of rows. It has no attributes, and each length is below 2^31.
 *
 *   shape     batches, n, lower, upper, the count of right sides
 *   operands  the matrices, which it spoils; the right sides, which become the solutions; an int32
 *             for each matrix, which is 0 unless a pivot was zero. All are dense. The first two
 *             are float32, float64 or of a complex type.
 *
 * A matrix is n columns of 2 lower + upper + 1 elements, as LAPACK's gbsv takes it. Element (i, j)
 * is at place lower + upper + i - j of column j, and any other place is zero. A right side is n
 * adjacent elements. */
#ifndef RILL_PRIMITIVES_BANDED_H
#define RILL_PRIMITIVES_BANDED_H

#include <rill/primitive.h>

enum { RILL_BANDED_MATRICES = 0, RILL_BANDED_SIDES = 1, RILL_BANDED_STATUS = 2 };

#endif
