/* Any bytes are read as an image that they could hold, or refused with a reason. */
#define _POSIX_C_SOURCE 200809L

#include <stdlib.h>

#include "pgm.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name */
int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  FILE* file = fmemopen((void*)data, size, "rb");
  if (file == NULL) return 0;
  Pgm image;
  if (read_pgm(&image, file)) {
    const int64_t count = image.rows * image.columns;
    if (image.rows < 1 || image.columns < 1 || count > (int64_t)size) abort();
    const volatile uint16_t* last = &image.samples[count - 1];
    (void)*last;
    free(image.samples);
  } else if (image.samples != NULL || image.error[0] == '\0') {
    abort();
  }
  fclose(file);
  return 0;
}
