/* Rill calls as expressions. A failure ends the program with Rill's message. Each result is a
 * temporary, which lasts until the next keep_only. */
#pragma once

#include <rill/rill.h>
#include <stddef.h>

typedef rill_status (*UnaryFunction)(rill_array*, rill_array, const rill_options*);
typedef rill_status (*BinaryFunction)(rill_array*, rill_array, rill_array, const rill_options*);
typedef rill_status (*ReductionFunction)(rill_array*, rill_array, const int32_t*, int32_t, bool,
                                         const rill_options*);

enum { kAllAxes = -1 };

void check(rill_status status);
/* Zeroed host memory, for the caller to free. */
void* allocate(int64_t count, size_t size);
/* A place for a call to put a temporary. */
rill_array* temporary(void);
/* Releases every temporary, and returns a handle to x that is the caller's to release. */
rill_array keep_only(rill_array x);

rill_array number(double value);
rill_array unary(UnaryFunction function, rill_array x);
rill_array binary(BinaryFunction function, rill_array a, rill_array b);
rill_array reduce(ReductionFunction function, rill_array x, int32_t axis);
rill_array slice(rill_array x, int64_t start, int64_t stop);
rill_array element(rill_array x, int64_t index);
int64_t length(rill_array x, int32_t axis);
/* Waits for an array of one element. */
double value_of(rill_array x);
