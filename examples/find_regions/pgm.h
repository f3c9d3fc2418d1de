/* Netpbm's grey images: binary (P5) and ASCII (P2), of up to 16 bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
  int64_t rows, columns;
  uint16_t* samples; /* row-major and unscaled; the caller frees them */
  char error[200];
} Pgm;

/* Reads the file's first image. On failure there are no samples, and `error` says why. */
bool read_pgm(Pgm* image, FILE* file);
