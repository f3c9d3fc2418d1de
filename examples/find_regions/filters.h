/* Steps on a 2-D float32 image. */
#pragma once

#include <rill/rill.h>

/* A temporary with what scipy.ndimage.gaussian_filter gives by default. */
rill_array blur(rill_array image, double sigma);
/* The level that best splits the pixels in two, by Otsu's method. */
double otsu_threshold(rill_array image);
