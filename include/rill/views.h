/* Views share their parent's memory: a write through either shows in both. They run no work, so
 * they refuse every option. Negative axes count from the last. */
#ifndef RILL_VIEWS_H
#define RILL_VIEWS_H

#include <rill/types.h>

/* x[start:stop:step] along one axis. Bounds wrap and clamp as Python's do, so 0 and INT64_MAX
 * stand for omitted bounds going forward, and INT64_MAX and INT64_MIN going backward. */
RILL_API rill_status rill_slice(rill_array* result, rill_array x, int32_t axis, int64_t start,
                                int64_t stop, int64_t step, const rill_options* options);
/* x[index] along one axis, which the result lacks. */
RILL_API rill_status rill_slice_at(rill_array* result, rill_array x, int32_t axis, int64_t index,
                                   const rill_options* options);
/* NULL and 0 reverses the axes. */
RILL_API rill_status rill_permute_dims(rill_array* result, rill_array x, const int32_t* axes,
                                       int32_t count, const rill_options* options);
RILL_API rill_status rill_moveaxis(rill_array* result, rill_array x, const int32_t* source,
                                   const int32_t* destination, int32_t count,
                                   const rill_options* options);
/* Swaps the last two axes. */
RILL_API rill_status rill_matrix_transpose(rill_array* result, rill_array x,
                                           const rill_options* options);
RILL_API rill_status rill_broadcast_to(rill_array* result, rill_array x, int32_t rank,
                                       const int64_t* shape, const rill_options* options);
/* NULL and 0 flips all axes. */
RILL_API rill_status rill_flip(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                               const rill_options* options);
/* NULL and 0 drops every axis of length 1. */
RILL_API rill_status rill_squeeze(rill_array* result, rill_array x, const int32_t* axes,
                                  int32_t count, const rill_options* options);
/* `axes` are places in the result. */
RILL_API rill_status rill_expand_dims(rill_array* result, rill_array x, const int32_t* axes,
                                      int32_t count, const rill_options* options);
/* The diagonal replaces both axes, as the last axis of the result. */
RILL_API rill_status rill_diagonal(rill_array* result, rill_array x, int64_t offset, int32_t axis1,
                                   int32_t axis2, const rill_options* options);

/* The same elements, which cannot be written through the result or through views of it. */
RILL_API rill_status rill_read_only_view(rill_array* result, rill_array x,
                                         const rill_options* options);
/* Any elements of the memory that x lies in, starting `offset` from x's first. The offset and the
 * strides count elements. The view is read-only if it may repeat an element. */
RILL_API rill_status rill_as_strided(rill_array* result, rill_array x, int64_t offset, int32_t rank,
                                     const int64_t* shape, const int64_t* strides,
                                     const rill_options* options);

/* For x that is not complex, rill_real is x and rill_imag is read-only zeros. */
RILL_API rill_status rill_real(rill_array* result, rill_array x, const rill_options* options);
RILL_API rill_status rill_imag(rill_array* result, rill_array x, const rill_options* options);
/* Conjugates as it is read and written, where rill_conj gives an array of its own. */
RILL_API rill_status rill_conj_view(rill_array* result, rill_array x, const rill_options* options);
/* rill_conj_view of rill_matrix_transpose. */
RILL_API rill_status rill_adjoint(rill_array* result, rill_array x, const rill_options* options);

typedef int32_t rill_copy_mode;
enum { RILL_COPY_IF_NEEDED = 0, RILL_COPY_ALWAYS = 1, RILL_COPY_NEVER = 2 };
/* One length may be -1, to be inferred. Takes a stream and an allocator unless it never copies. */
RILL_API rill_status rill_reshape(rill_array* result, rill_array x, int32_t rank,
                                  const int64_t* shape, rill_copy_mode copy,
                                  const rill_options* options);

#endif
