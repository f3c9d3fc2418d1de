/* Nothing is allocated until the header is checked against the file's size. A pipe has no size, so
 * it is read to its end and checked then. */
#include "pgm.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { kMostHeaderBytes = 1 << 20 };

typedef struct {
  Pgm* image;
  FILE* file;
  unsigned char* whole_file; /* once there is more to read than a header could fill */
  const unsigned char* start;
  const unsigned char* at;
  const unsigned char* end;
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

static bool read_start(Reader* reader) {
  static unsigned char start[kMostHeaderBytes];
  reader->start = reader->at = start;
  reader->end = start + fread(start, 1, sizeof start, reader->file);
  return !ferror(reader->file) || refuse(reader->image, "%s", strerror(errno));
}

static bool read_rest(Reader* reader) {
  const ptrdiff_t place = reader->at - reader->start;
  while (!feof(reader->file)) {
    const size_t size = (size_t)(reader->end - reader->start);
    unsigned char* grown = realloc(reader->whole_file, 2 * size);
    if (grown == NULL) return refuse(reader->image, "%s", strerror(errno));
    if (reader->whole_file == NULL) memcpy(grown, reader->start, size);
    reader->start = reader->whole_file = grown;
    reader->at = grown + place;
    reader->end = grown + size + fread(grown + size, 1, size, reader->file);
    if (ferror(reader->file)) return refuse(reader->image, "%s", strerror(errno));
  }
  return true;
}

/* -1 if the file cannot tell. */
static int64_t unread_bytes(FILE* file) {
  if (feof(file)) return 0;
  const long place = ftell(file);
  if (place < 0 || fseek(file, 0, SEEK_END) != 0) return -1;
  const long size = ftell(file);
  return fseek(file, place, SEEK_SET) == 0 ? size - place : -1;
}

/* Passes a file whose size is not known yet. */
static bool may_hold(const Reader* reader, int64_t least_bytes) {
  const int64_t unread = unread_bytes(reader->file);
  /* Less the blank that ends the header. */
  const int64_t bytes = reader->at == reader->end ? 0 : reader->end - reader->at - 1 + unread;
  return unread < 0 || bytes >= least_bytes ||
         refuse(reader->image,
                "the header promises %" PRId64 " x %" PRId64 " pixels, but only %" PRId64
                " bytes follow",
                reader->image->columns, reader->image->rows, bytes);
}

static void skip_comment(Reader* reader) {
  if (reader->at == reader->end || *reader->at != '#') return;
  while (reader->at < reader->end && *reader->at != '\n' && *reader->at != '\r') ++reader->at;
}

static void skip_blanks(Reader* reader) {
  for (skip_comment(reader); reader->at < reader->end && isspace(*reader->at);
       skip_comment(reader)) {
    ++reader->at;
  }
}

/* Counting from the line of the magic number. */
static int64_t line_number(const Reader* reader) {
  int64_t line = 1;
  for (const unsigned char* at = reader->start; at < reader->at; ++at) line += *at == '\n';
  return line;
}

static bool read_number(Reader* reader, const char* name, int64_t least, int64_t most,
                        int64_t* value) {
  skip_blanks(reader);
  if (reader->at == reader->end) return refuse(reader->image, "the file ends before %s", name);
  char shown[24] = {0};
  bool is_valid = true;
  *value = 0;
  for (size_t i = 0; reader->at < reader->end && !isspace(*reader->at) && *reader->at != '#'; ++i) {
    const unsigned char symbol = *reader->at++;
    if (i + 1 < sizeof shown) shown[i] = (char)(isprint(symbol) ? symbol : '?');
    is_valid = is_valid && isdigit(symbol) && *value <= most;
    if (is_valid) *value = *value * 10 + (symbol - '0');
  }
  if (is_valid && *value >= least && *value <= most) return true;
  return refuse(reader->image,
                "line %" PRId64 ": %s is '%s', not a whole number from %" PRId64 " to %" PRId64,
                line_number(reader), name, shown, least, most);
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
    int sample = *reader->at++;
    if (maximum > UINT8_MAX) sample = sample << 8 | *reader->at++;
    if (sample > maximum) {
      return refuse(reader->image,
                    "pixel %" PRId64 " is %d, above the header's maximum of %" PRId64, i, sample,
                    maximum);
    }
    reader->image->samples[i] = (uint16_t)sample;
  }
  return true;
}

static bool read_header(Reader* reader, int64_t* maximum) {
  Pgm* image = reader->image;
  if (!read_start(reader)) return false;
  const bool is_valid = read_number(reader, "the width", 1, INT32_MAX, &image->columns) &&
                        read_number(reader, "the height", 1, INT32_MAX, &image->rows) &&
                        read_number(reader, "the maximum", 1, UINT16_MAX, maximum);
  skip_comment(reader);
  if (reader->at - reader->start < kMostHeaderBytes) return is_valid;
  return refuse(image, "the header is above the limit of 1 MB");
}

static bool read_image(Reader* reader, bool is_binary) {
  Pgm* image = reader->image;
  int64_t maximum = 0;
  if (!read_header(reader, &maximum)) return false;
  const int64_t count = image->rows * image->columns;
  const int64_t least_bytes = is_binary && maximum > UINT8_MAX ? 2 * count : count;
  if (!may_hold(reader, least_bytes) || !read_rest(reader) || !may_hold(reader, least_bytes))
    return false;
  /* One blank ends the header, or two if they are a Windows line end and a byte is to spare. */
  if (reader->end - reader->at > least_bytes + 1 && memcmp(reader->at, "\r\n", 2) == 0)
    ++reader->at;
  ++reader->at;
  image->samples = malloc((size_t)count * sizeof *image->samples);
  if (image->samples == NULL) return refuse(image, "no memory for %" PRId64 " pixels", count);
  if (!(is_binary ? read_binary : read_ascii)(reader, count, maximum)) return false;
  skip_blanks(reader);
  if (reader->at == reader->end || *reader->at == 'P') return true;
  return refuse(image, "more follows the header's %" PRId64 " x %" PRId64 " pixels", image->columns,
                image->rows);
}

bool read_pgm(Pgm* image, FILE* file) {
  *image = (Pgm){0};
  const int format = read_format(file);
  if (ferror(file)) return refuse(image, "%s", strerror(errno));
  if (format == 0)
    return refuse(image, "neither a .npy file nor a grey PGM, which starts with P2 or P5 in ASCII");
  Reader reader = {.image = image, .file = file};
  const bool is_read = read_image(&reader, format == '5');
  free(reader.whole_file);
  if (!is_read) {
    free(image->samples);
    image->samples = NULL;
  }
  return is_read;
}
