/* Generated from spec/ by tools/generate. Do not edit. */
/* The whole C API of Rill. docs/c-api.md explains the conventions that every call follows. */
#ifndef RILL_RILL_H
#define RILL_RILL_H

#include <rill/array.h>
#include <rill/blocking.h>
#include <rill/calculus.h>
#include <rill/choose.h>
#include <rill/creation.h>
#include <rill/decomposition.h>
#include <rill/device.h>
#include <rill/distance.h>
#include <rill/distance_transform.h>
#include <rill/dlpack.h>
#include <rill/einsum.h>
#include <rill/elementwise.h>
#include <rill/fft.h>
#include <rill/filter.h>
#include <rill/geometry.h>
#include <rill/graph.h>
#include <rill/host_memory.h>
#include <rill/indexing.h>
#include <rill/interpolate.h>
#include <rill/io.h>
#include <rill/kernel.h>
#include <rill/label.h>
#include <rill/linalg.h>
#include <rill/manipulation.h>
#include <rill/matrix.h>
#include <rill/measurements.h>
#include <rill/memory.h>
#include <rill/morphology.h>
#include <rill/mul_add.h>
#include <rill/ndimage.h>
#include <rill/norm.h>
#include <rill/peaks.h>
#include <rill/random.h>
#include <rill/reduction.h>
#include <rill/scan.h>
#include <rill/scope.h>
#include <rill/searching.h>
#include <rill/sets.h>
#include <rill/solve.h>
#include <rill/sorting.h>
#include <rill/sparse.h>
#include <rill/sparse_linalg.h>
#include <rill/special.h>
#include <rill/spectral.h>
#include <rill/statistics.h>
#include <rill/stream.h>
#include <rill/task.h>
#include <rill/time_series.h>
#include <rill/transform_reduce.h>
#include <rill/types.h>
#include <rill/views.h>

#endif
