/* No memory is taken for pixels until the header is checked against the file's size. A pipe has no
 * size, so what follows its header is first copied to a temporary file. */
#include "pgm.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { kMostHeaderBytes = 1 << 20 };

typedef struct {
  Pgm* image;
  FILE* file;
  FILE* copy;        /* of a pipe */
  int next;          /* read from the file, and not yet taken */
  int64_t line;      /* counting from that of the magic number */
  int64_t allowance; /* once this many more bytes are read, the file seems to end */
} Reader;

__attribute__((format(printf, 2, 3))) static bool refuse(Pgm* image, const char* format, ...) {
  va_list values;
  va_start(values, format);
  vsnprintf(image->error, sizeof image->error, format, values);
  va_end(values);
  return false;
}

/* '2', '5' or 0. An editor may have put a byte order mark or blank lines first. */
static int read_format(FILE* file) {
  int first = getc(file);
  if (first == 0xef && getc(file) == 0xbb) first = getc(file) == 0xbf ? getc(file) : EOF;
  while (isspace(first)) first = getc(file);
  const int second = getc(file);
  return first == 'P' && (second == '2' || second == '5') ? second : 0;
}

static int take(Reader* reader) {
  const int taken = reader->next;
  reader->line += taken == '\n';
  reader->next = reader->allowance-- > 0 ? getc(reader->file) : EOF;
  return taken;
}

/* -1 if the file cannot tell. */
static int64_t unread_bytes(FILE* file) {
  if (feof(file)) return 0;
  const long place = ftell(file);
  if (place < 0 || fseek(file, 0, SEEK_END) != 0) return -1;
  const long size = ftell(file);
  return fseek(file, place, SEEK_SET) == 0 ? size - place : -1;
}

/* Goes on in a temporary copy of what is unread. Its size, or -1. */
static int64_t copy_unread(Reader* reader) {
  reader->copy = tmpfile();
  if (reader->copy == NULL) return -1;
  char block[BUFSIZ];
  while (!feof(reader->file)) {
    const size_t size = fread(block, 1, sizeof block, reader->file);
    if (ferror(reader->file) || fwrite(block, 1, size, reader->copy) != size) return -1;
  }
  reader->file = reader->copy;
  return fseek(reader->file, 0, SEEK_SET) == 0 ? unread_bytes(reader->file) : -1;
}

static void skip_comment(Reader* reader) {
  if (reader->next != '#') return;
  while (reader->next != EOF && reader->next != '\n' && reader->next != '\r') take(reader);
}

static void skip_blanks(Reader* reader) {
  for (skip_comment(reader); isspace(reader->next); skip_comment(reader)) take(reader);
}

static bool read_number(Reader* reader, const char* name, int64_t least, int64_t most,
                        int64_t* value) {
  skip_blanks(reader);
  if (reader->next == EOF) return refuse(reader->image, "the file ends before %s", name);
  char shown[24] = {0};
  bool is_valid = true;
  *value = 0;
  for (size_t i = 0; reader->next != EOF && !isspace(reader->next) && reader->next != '#'; ++i) {
    const int symbol = take(reader);
    if (i + 1 < sizeof shown) shown[i] = (char)(isprint(symbol) ? symbol : '?');
    is_valid = is_valid && isdigit(symbol) && *value <= most;
    if (is_valid) *value = *value * 10 + (symbol - '0');
  }
  if (is_valid && *value >= least && *value <= most) return true;
  return refuse(reader->image,
                "line %" PRId64 ": %s is '%s', not a whole number from %" PRId64 " to %" PRId64,
                reader->line, name, shown, least, most);
}

static bool read_ascii(Reader* reader, int64_t count, int64_t maximum) {
  for (int64_t i = 0; i < count; ++i) {
    int64_t sample = 0;
    if (!read_number(reader, "a pixel", 0, maximum, &sample)) return false;
    reader->image->samples[i] = (uint16_t)sample;
  }
  return true;
}

static bool read_binary(Reader* reader, int64_t count, int64_t maximum) {
  for (int64_t i = 0; i < count; ++i) {
    const int high = maximum > UINT8_MAX ? take(reader) : 0;
    const int low = take(reader);
    if (high == EOF || low == EOF) return refuse(reader->image, "the file ends before a pixel");
    const int sample = high << 8 | low;
    if (sample > maximum) {
      return refuse(reader->image,
                    "pixel %" PRId64 " is %d, above the header's maximum of %" PRId64, i, sample,
                    maximum);
    }
    reader->image->samples[i] = (uint16_t)sample;
  }
  return true;
}

/* Stops at the blank that ends the header. */
static bool read_header(Reader* reader, int64_t* maximum) {
  Pgm* image = reader->image;
  reader->allowance = kMostHeaderBytes;
  take(reader);
  const bool is_valid = read_number(reader, "the width", 1, INT32_MAX, &image->columns) &&
                        read_number(reader, "the height", 1, INT32_MAX, &image->rows) &&
                        read_number(reader, "the maximum", 1, UINT16_MAX, maximum);
  skip_comment(reader);
  if (reader->allowance < 0) return refuse(image, "the header is above the limit of 1 MB");
  reader->allowance = INT64_MAX;
  return is_valid;
}

static bool read_image(Reader* reader, bool is_binary) {
  Pgm* image = reader->image;
  int64_t maximum = 0;
  if (!read_header(reader, &maximum)) return false;
  const int64_t count = image->rows * image->columns;
  const int64_t least_bytes = is_binary && maximum > UINT8_MAX ? 2 * count : count;
  int64_t bytes = unread_bytes(reader->file);
  if (bytes < 0) bytes = copy_unread(reader);
  if (bytes < 0) return refuse(image, "cannot keep a temporary copy: %s", strerror(errno));
  if (bytes < least_bytes) {
    return refuse(image,
                  "the header promises %" PRId64 " x %" PRId64 " pixels, but only %" PRId64
                  " bytes follow",
                  image->columns, image->rows, bytes);
  }
  /* One blank ends the header, or two if they are a Windows line end and a byte is to spare. */
  if (take(reader) == '\r' && reader->next == '\n' && bytes > least_bytes) take(reader);
  image->samples = malloc((size_t)count * sizeof *image->samples);
  if (image->samples == NULL) return refuse(image, "no memory for %" PRId64 " pixels", count);
  if (!(is_binary ? read_binary : read_ascii)(reader, count, maximum)) return false;
  skip_blanks(reader);
  if (reader->next == EOF || reader->next == 'P') return true;
  return refuse(image, "more follows the header's %" PRId64 " x %" PRId64 " pixels", image->columns,
                image->rows);
}

bool read_pgm(Pgm* image, FILE* file) {
  *image = (Pgm){0};
  const int format = read_format(file);
  Reader reader = {.image = image, .file = file, .line = 1};
  bool is_read = format != 0 && read_image(&reader, format == '5');
  if (format == 0)
    refuse(image, "neither a .npy file nor a grey PGM, which starts with P2 or P5 in ASCII");
  /* To the steps above, a failed read looks like the file's end. */
  if (ferror(reader.file)) is_read = refuse(image, "%s", strerror(errno));
  if (reader.copy != NULL) fclose(reader.copy);
  if (!is_read) {
    free(image->samples);
    image->samples = NULL;
  }
  return is_read;
}
