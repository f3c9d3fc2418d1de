/* The primitive SPARSE_PRODUCT. Part of the plugin ABI (plugin.h). */
#ifndef RILL_PRIMITIVES_SPARSE_PRODUCT_H
#define RILL_PRIMITIVES_SPARSE_PRODUCT_H

#include <rill/primitive.h>

/* SPARSE_PRODUCT sets y to a matrix in compressed rows times x. How the terms of a row are grouped
 * follows from the shape and the row starts alone. It has no attributes.
 *
 * Whatever the index arrays hold, it touches nothing outside its operands. If they are malformed, y
 * has any values, and the three int64 of the fault get the ticket, then a column that is out of
 * range and `columns`, or else a row and RILL_SPARSE_BAD_STARTS if the starts do not rise from 0 to
 * `entries`. Writers may race.
 *
 *   shape     rows, columns, entries, width
 *   operands  the entries' values; their columns; the rows + 1 starts; x, columns x width; y,
 *             rows x width; the fault, which starts its buffer and may be left out. All are dense.
 *             The values, x and y have one type: float32, float64, a complex type, or int64, which
 *             wraps around. The index arrays are both int64 or, if that holds `columns` and
 *             `entries`, both int32.
 *   scalars   the int64 ticket */
enum { RILL_SPARSE_BAD_STARTS = -1 };

#endif
