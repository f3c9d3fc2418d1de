/* Generated from spec/ by tools/generate. Do not edit. */
/* How far each element of an image is from the nearest zero, as in scipy.ndimage. */
#ifndef RILL_DISTANCE_TRANSFORM_H
#define RILL_DISTANCE_TRANSFORM_H

#include <rill/types.h>

/* How the distance between two elements follows from the differences of their coordinates. */
typedef int32_t rill_grid_metric;
enum {
  /* The root of the sum of their squares. */
  RILL_GRID_METRIC_EUCLIDEAN = 0,
  /* The sum of their sizes. */
  RILL_GRID_METRIC_TAXICAB = 1,
  /* The greatest of their sizes. */
  RILL_GRID_METRIC_CHESSBOARD = 2
};

/* The exact Euclidean distance to the nearest zero. Of equally near zeros it takes the first in
 * column-major order. An image with no zero has one just before its first element along the
 * first axis, as in SciPy.
 *
 * distances: The distances, as float64.
 * indices: The coordinates of the nearest zeros, as int32, along an axis before those of `x`.
 * x: The image, of any type.
 * sampling: The distance between elements along each axis, or one for them all. By default it is
 *     1. `count` gives the number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_distance_transform_edt(rill_array* distances, rill_array* indices,
    rill_array x, const double* sampling, int32_t count, const rill_options* options);

/* What trying every zero gives, but in time that grows only with the image. Of equally near
 * zeros it takes the last in row-major order. With no zero, each distance is the root of the
 * greatest float64 or else the greatest uint32, and each coordinate is 0.
 *
 * distances: The distances, as float64 if they are Euclidean, and otherwise as uint32.
 * indices: The coordinates of the nearest zeros, as int32, along an axis before those of `x`.
 * x: The image, of any type and with one or more axes.
 * metric: The kind of distance. Only the Euclidean one heeds the sampling.
 * sampling: The distance between elements along each axis, or one for them all. By default it is
 *     1. `count` gives the number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_distance_transform_bf(rill_array* distances, rill_array* indices,
    rill_array x, rill_grid_metric metric, const double* sampling, int32_t count,
    const rill_options* options);

/* The chamfer distance to the nearest zero: the fewest steps between neighbours, as one pass
 * forward through the image and one back find them.
 *
 * distances: The distances, as int32, or -1 where no zero is reached.
 * indices: The coordinates of those zeros, as int32, along an axis before those of `x`.
 * x: The image, of any type and with 1 to 12 axes.
 * footprint: Host memory with a byte for each place of a box of length 3 along each axis, which
 *     is nonzero for a neighbour of its centre. Only its first half is read. By default all are
 *     neighbours. `count` gives the number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_distance_transform_cdt(rill_array* distances, rill_array* indices,
    rill_array x, const uint8_t* footprint, int32_t count, const rill_options* options);

#endif
