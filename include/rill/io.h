/* NumPy's .npy files. */
#ifndef RILL_IO_H
#define RILL_IO_H

#include <rill/types.h>

/* Reads format versions 1 to 3, in either byte order and in C or Fortran order. The array goes
 * where rill_from_host would put it, and options->dtype converts it. */
RILL_API rill_status rill_load_npy(rill_array* result, const char* path,
                                   const rill_options* options);
/* Replaces the file only once the new one is whole. options->dtype converts x, which bfloat16
 * needs, since the format has no such type. */
RILL_API rill_status rill_save_npy(const char* path, rill_array x, const rill_options* options);

#endif
