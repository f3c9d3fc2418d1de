/* Arrays as sets. Inputs of any shape are read row-major, and each set that results is 1-D and
 * ascends as rill_sort orders it. The two zeros are one value. NaN is in no intersection, and once
 * in a union or a difference. These calls wait for the size of their result, which an `out` must
 * have. */
#ifndef RILL_SETS_H
#define RILL_SETS_H

#include <rill/types.h>

/* Promises about every input of a call, which save work. They are not checked: a false one gives
 * unspecified values, and touches no other memory. */
typedef int32_t rill_assumptions;
enum { RILL_ASSUME_SORTED = 1, RILL_ASSUME_UNIQUE = 2 };
/* Among the assumptions of rill_unique, it makes all NaNs one value, as numpy.unique does. Without
 * it each is a value of its own, as in the Array API. */
enum { RILL_ASSUME_EQUAL_NAN = 4 };

/* The distinct values; the position in x of the first of each; for each element of x, its position
 * among the values, in x's shape; and how often each comes. The last three are int64. Any result
 * may be NULL, which saves its work. */
RILL_API rill_status rill_unique(rill_array* values, rill_array* indices, rill_array* inverse,
                                 rill_array* counts, rill_array x, rill_assumptions assumptions,
                                 const rill_options* options);

/* The values in either, and those in both, in the type that the two promote to. */
RILL_API rill_status rill_union1d(rill_array* result, rill_array x1, rill_array x2,
                                  rill_assumptions assumptions, const rill_options* options);
RILL_API rill_status rill_intersect1d(rill_array* result, rill_array x1, rill_array x2,
                                      rill_assumptions assumptions, const rill_options* options);
/* The values of x1 that are not in x2, in x1's type. With RILL_ASSUME_UNIQUE they keep x1's order,
 * as in NumPy. */
RILL_API rill_status rill_setdiff1d(rill_array* result, rill_array x1, rill_array x2,
                                    rill_assumptions assumptions, const rill_options* options);

#endif
