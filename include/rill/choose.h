/* Generated from spec/ by tools/generate. Do not edit. */
/* NumPy's choose: each element of the result comes from the choice that `index` names there.
 *
 * The index and all the choices broadcast together, and the result has the type that the choices
 * promote to. Any of them may be a weak scalar. With RILL_INDEX_RAISE an index below 0, or not
 * below the number of choices, is RILL_ERROR_INDEX. The call waits to find out if there is an
 * `out`, which is then left as it was, or if the index is uint64. Otherwise the error comes no
 * later than the first use of the result on the host, or the next synchronisation. */
#ifndef RILL_CHOOSE_H
#define RILL_CHOOSE_H

#include <rill/indexing.h>
#include <rill/types.h>

/* Each element from the choice that `index` names there.
 *
 * index: The number of each element's choice, as integers or bools.
 * choices: The choices. There is at least one. `count` gives the number.
 * mode: Whether an index out of range is an error, wraps around or is clipped.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_choose(rill_array* result, rill_array index, const rill_array* choices,
    int32_t count, rill_index_mode mode, const rill_options* options);

/* `choose` for choices that lie in one array.
 *
 * index: The number of each element's choice, as integers or bools.
 * choices: The choices, along the first axis.
 * mode: Whether an index out of range is an error, wraps around or is clipped.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_choose_stacked(rill_array* result, rill_array index, rill_array choices,
    rill_index_mode mode, const rill_options* options);

#endif
