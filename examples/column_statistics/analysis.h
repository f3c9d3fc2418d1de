/* The figures, each as plain array steps. They take a matrix with one sample to a row, and return
 * a temporary on the same device. */
#pragma once

#include <rill/rill.h>

enum { kPercentileCount = 5 };
extern const double kPercentiles[kPercentileCount];

/* Columns with mean 0 and variance 1, or all zero if they were constant. */
rill_array standardise(rill_array x);
rill_array covariance(rill_array standard);
/* The power at each frequency from 0 to rows / 2, as a mean over the columns. */
rill_array spectrum(rill_array standard);
/* kPercentiles of all the values, interpolated as numpy.percentile does. */
rill_array percentiles(rill_array standard);
