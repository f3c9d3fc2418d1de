// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/distance.h>

#include "ops/common.hpp"

namespace rill::ops {

// The matrix of the distances from each point of `a` to each point of `b`.
Array cdist(const Array& a, const Array& b, rill_metric metric = RILL_METRIC_EUCLIDEAN,
    double p = 2, const Array& weights = {}, const Request& request = {});

// The distance from each point to each later one, as a vector: what lies above the diagonal of
// `cdist(x, x)`.
Array pdist(const Array& x, rill_metric metric = RILL_METRIC_EUCLIDEAN, double p = 2,
    const Array& weights = {}, const Request& request = {});

// The symmetric matrix for a vector of `pdist`, with zeros on its diagonal; or, for a square
// matrix, the vector of what lies above its diagonal.
Array squareform(const Array& x);

}  // namespace rill::ops
