// Connected components, and their measures.
#pragma once

#include <rill/label.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

struct Labels {
  Array labels;
  Array count;  // 0-d int64
};

inline Labels label(const Array& mask, int32_t connectivity = 1, const Options& options = {}) {
  rill_array labels = 0;
  rill_array count = 0;
  detail::perform(rill_label, options, &labels, &count, mask.handle(), connectivity);
  return {{kAdopt, labels}, {kAdopt, count}};
}

struct Regions {
  Array areas;
  Array centroids;
  Array boxes;
};

inline Regions measure_regions(const Array& labels, int64_t count, const Options& options = {}) {
  rill_array areas = 0;
  rill_array centroids = 0;
  rill_array boxes = 0;
  detail::perform(rill_measure_regions, options, &areas, &centroids, &boxes, labels.handle(),
                  count);
  return {{kAdopt, areas}, {kAdopt, centroids}, {kAdopt, boxes}};
}

}  // namespace v1
}  // namespace rill
