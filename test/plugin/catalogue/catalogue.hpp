// Programs of every form, in the layouts where fast kernels go wrong. A family keeps to few
// programs and many shapes, since a new program costs a compilation and a new shape does not.
#pragma once

#include <vector>

#include "catalogue/case.hpp"

namespace rill::testing {

struct Cases {
  int64_t max_fused_row;
  std::vector<Case> list;

  // Valid until the next call.
  Case& add(const Shape& shape, int inner_rank = 0) { return list.emplace_back(shape, inner_rank); }
};

struct Family {
  const char* name;
  void (*build)(Cases& cases);
};

std::vector<Family> map_families();
std::vector<Family> index_families();
std::vector<Family> reduce_families();
std::vector<Family> row_families();
std::vector<Family> scan_families();

inline std::vector<Family> all_families() {
  std::vector<Family> families;
  for (const auto& group :
       {map_families(), index_families(), reduce_families(), row_families(), scan_families()}) {
    families.insert(families.end(), group.begin(), group.end());
  }
  return families;
}

// A row-major matrix whose columns are the program's rows, and arrays that no vector fits.
inline const Layout kColumns = {.transposed = true};
inline const Layout kMisaligned = {.shift = 1};
inline const Layout kShared = {.repeat = kAllAxes};

}  // namespace rill::testing
