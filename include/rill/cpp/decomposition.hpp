// The two forms of rill_lu: auto [p, l, u] = lu(x).
#pragma once

#include <rill/cpp/operations.hpp>

namespace rill {
inline namespace v1 {

struct Lu {
  Array p;
  Array l;
  Array u;
};
inline Lu lu(const Array& x, const Options& options = {}) {
  rill_array p = 0;
  rill_array l = 0;
  rill_array u = 0;
  detail::perform(rill_lu, options, &p, &l, &u, nullptr, x.handle());
  return {{kAdopt, p}, {kAdopt, l}, {kAdopt, u}};
}

// The permutation as int32 indices: row i of x is row rows[i] of l u.
struct LuRows {
  Array l;
  Array u;
  Array rows;
};
inline LuRows lu_rows(const Array& x, const Options& options = {}) {
  rill_array l = 0;
  rill_array u = 0;
  rill_array rows = 0;
  detail::perform(rill_lu, options, nullptr, &l, &u, &rows, x.handle());
  return {{kAdopt, l}, {kAdopt, u}, {kAdopt, rows}};
}

}  // namespace v1
}  // namespace rill
