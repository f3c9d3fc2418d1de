/* The image that comes in and the picture that goes out. A failure ends the program. */
#pragma once

#include <rill/rill.h>

/* A 2-D float32 temporary, from a .npy or PGM file. */
rill_array read_grey_image(const char* path);
/* A PNG from uint8 with rows, columns, and red, green and blue. */
void write_colours(const char* path, rill_array colours);
/* A PNG with a colour for each region, on black. */
void write_regions(const char* path, rill_array labels, int64_t count);
