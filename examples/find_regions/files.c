#include "files.h"

#include <errno.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pgm.h"
#include "steps.h"

static void stop(const char* path, const char* reason) {
  fprintf(stderr, "error: %s: %s\n", path, reason);
  exit(1);
}

static rill_array load(const char* path) {
  enum { kNpyFirstByte = 0x93 };
  rill_array* result = temporary();
  FILE* file = fopen(path, "rb");
  if (file == NULL) stop(path, strerror(errno));
  if (ungetc(getc(file), file) == kNpyFirstByte) {
    if (fseek(file, 0, SEEK_SET) != 0) stop(path, "a .npy file cannot come from a pipe");
    check(rill_load_npy(result, path, NULL));
  } else {
    Pgm pgm;
    if (!read_pgm(&pgm, file)) stop(path, pgm.error);
    const int64_t shape[] = {pgm.rows, pgm.columns};
    check(rill_from_host(result, pgm.samples, RILL_UINT16, 2, shape, NULL));
    free(pgm.samples);
  }
  fclose(file);
  return *result;
}

rill_array read_grey_image(const char* path) {
  const rill_array stored = load(path);
  int32_t rank = 0;
  rill_dtype dtype = RILL_DTYPE_DEFAULT;
  check(rill_array_rank(&rank, stored));
  check(rill_array_dtype(&dtype, stored));
  if (rank != 2) {
    fprintf(stderr, "error: %s: a %d-D array, and a grey image is 2-D\n", path, (int)rank);
    exit(1);
  }
  if (length(stored, 0) == 0 || length(stored, 1) == 0) stop(path, "the image has no pixels");
  if (dtype == RILL_COMPLEX64 || dtype == RILL_COMPLEX128) stop(path, "the pixels are complex");
  rill_array* image = temporary();
  check(rill_astype(image, stored, RILL_FLOAT32, NULL));
  if (value_of(reduce(rill_all, unary(rill_isfinite, *image), kAllAxes)) == 0) {
    stop(path, "a pixel is NaN or infinite as float32, which would spread to all the others");
  }
  return *image;
}

/* Hues a golden angle apart, so that regions with close numbers look unlike. */
static rill_array palette(int64_t count) {
  const int64_t shape[] = {count + 1, 3};
  uint8_t* colours = allocate(shape[0] * 3, 1);
  for (int64_t i = 3; i < shape[0] * 3; ++i) {
    const int64_t region = i / 3;
    colours[i] = (uint8_t)(155 + 100 * cos(2.399963 * (double)region + 2.094395 * (double)(i % 3)));
  }
  rill_array* result = temporary();
  check(rill_from_host(result, colours, RILL_UINT8, 2, shape, NULL));
  free(colours);
  return *result;
}

typedef struct {
  png_image png;
  const uint8_t* pixels;
  const char* failure;
} Picture;

static bool is_closed(FILE* file) {
  const bool has_failed = ferror(file) != 0;
  return fclose(file) == 0 && !has_failed;
}

static rill_status write_png(void* context, int32_t descriptor) {
  Picture* picture = context;
  FILE* file = fdopen(dup(descriptor), "wb");
  const bool is_written =
      file && png_image_write_to_stdio(&picture->png, file, 0, picture->pixels, 0, NULL);
  if (!file || !is_closed(file)) {
    picture->failure = strerror(errno);
  } else if (!is_written) {
    picture->failure = picture->png.message;
  }
  return picture->failure ? RILL_ERROR_IO : RILL_OK;
}

void write_colours(const char* path, rill_array colours) {
  const int64_t bytes = length(colours, 0) * length(colours, 1) * 3;
  uint8_t* pixels = allocate(bytes, 1);
  check(rill_to_host(pixels, bytes, colours, NULL));
  if (length(colours, 0) > PNG_USER_HEIGHT_MAX || length(colours, 1) > PNG_USER_WIDTH_MAX) {
    stop(path, "the image has a longer side than libpng writes");
  }
  Picture picture = {.png = {.version = PNG_IMAGE_VERSION,
                             .width = (png_uint_32)length(colours, 1),
                             .height = (png_uint_32)length(colours, 0),
                             .format = PNG_FORMAT_RGB},
                     .pixels = pixels};
  /* An old picture stays until the new one is whole. */
  const rill_status status = rill_replace_file(path, write_png, &picture);
  if (picture.failure) stop(path, picture.failure);
  check(status);
  free(pixels);
}

void write_regions(const char* path, rill_array labels, int64_t count) {
  rill_array* colours = temporary();
  check(rill_take(colours, palette(count), labels, 0, RILL_INDEX_RAISE, NULL));
  write_colours(path, *colours);
}
