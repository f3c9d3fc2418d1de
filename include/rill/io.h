/* Generated from spec/ by tools/generate. Do not edit. */
/* NumPy's .npy files, by path or through callbacks. An array passes through the host in pieces
 * of up to 8 MiB.
 *
 * The callbacks run on the calling thread before the call returns, with none of Rill's locks
 * held, and may call Rill. */
#ifndef RILL_IO_H
#define RILL_IO_H

#include <rill/types.h>

/* The user's own source of bytes. */
typedef struct rill_reader {
  /* `sizeof(rill_reader)`. */
  uint64_t size;
  /* It is passed to `read`. */
  void* context;
  /* Puts up to `bytes` bytes in `buffer`, and returns how many, which is 0 only at the end. To
   * fail it returns a negated `errno`, which the call gives back with `RILL_ERROR_IO`. */
  int64_t (*read)(void* context, void* buffer, int64_t bytes);
  /* How many bytes are left to read, or 0 if that is not known. With it, a header that promises
   * more is refused before any element is read or any memory is taken. */
  int64_t length;
  /* What errors call the source. It may be NULL. */
  const char* name;
} rill_reader;

/* The user's own destination for bytes. */
typedef struct rill_writer {
  /* `sizeof(rill_writer)`. */
  uint64_t size;
  /* It is passed to `write`. */
  void* context;
  /* Takes from 1 to `bytes` bytes of `buffer`, and returns how many. To fail it returns a
   * negated `errno`, which the call gives back with `RILL_ERROR_IO`. */
  int64_t (*write)(void* context, const void* buffer, int64_t bytes);
  /* What errors call the destination. It may be NULL. */
  const char* name;
} rill_writer;

/* Writes a file's new contents to an open file descriptor, and leaves that open. A status other
 * than `RILL_OK` fails the call with that status. */
typedef rill_status (*rill_fill_function)(void* context, int32_t descriptor);

/* Reads a .npy file of format versions 1 to 3, in either byte order and in C or Fortran order.
 * The array goes where `rill_from_host` would put it, and `options->dtype` converts it.
 *
 * result: Receives the array.
 * path: The file.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_load_npy(rill_array* result, const char* path,
    const rill_options* options);

/* As `rill_load_npy`, from a callback. It reads nothing past the array's last byte, so more may
 * follow.
 *
 * result: Receives the array.
 * reader: Where the bytes come from.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_read_npy(rill_array* result, const rill_reader* reader,
    const rill_options* options);

/* Writes a .npy file, which replaces the old one as in `rill_replace_file`. `options->dtype`
 * converts the array, which bfloat16 needs, since the format has no such type.
 *
 * path: The file.
 * x: The array.
 * options: Takes stream, allocator, dtype. */
RILL_API rill_status rill_save_npy(const char* path, rill_array x, const rill_options* options);

/* As `rill_save_npy`, to a callback. What has been written before a failure stays written.
 *
 * writer: Where the bytes go.
 * x: The array.
 * options: Takes stream, allocator, dtype. */
RILL_API rill_status rill_write_npy(const rill_writer* writer, rill_array x,
    const rill_options* options);

/* Gives a file new contents, which take the place of the old ones only once they are whole and
 * on the disk. Symbolic links are followed, and the permissions and the owner are kept as far as
 * the system allows. A pipe or a device has no old contents, and is just written.
 *
 * path: The file, which need not exist yet.
 * fill: Writes the contents. If it fails, the old file stays.
 * context: It is passed to `fill`. */
RILL_API rill_status rill_replace_file(const char* path, rill_fill_function fill, void* context);

#endif
