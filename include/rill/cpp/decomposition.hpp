// Factorisations: auto [u, s, vh] = svd(x).
#pragma once

#include <rill/decomposition.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {
namespace detail {

// Calls function(&first, &second, arguments..., options).
template <class Pair, class Function, class... Arguments>
Pair produce_two(Function function, const Options& options, Arguments... arguments) {
  rill_array first = 0;
  rill_array second = 0;
  perform(function, options, &first, &second, arguments...);
  return {{kAdopt, first}, {kAdopt, second}};
}

}  // namespace detail

inline Array cholesky(const Array& x, bool upper = false, const Options& options = {}) {
  return detail::produce(rill_cholesky, options, x.handle(), upper);
}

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

struct LuFactors {
  Array lu;
  Array pivots;
};
inline LuFactors lu_factor(const Array& x, const Options& options = {}) {
  return detail::produce_two<LuFactors>(rill_lu_factor, options, x.handle());
}

inline Array det(const Array& x, const Options& options = {}) {
  return detail::produce(rill_det, options, x.handle());
}

struct Slogdet {
  Array sign;
  Array logabsdet;
};
inline Slogdet slogdet(const Array& x, const Options& options = {}) {
  return detail::produce_two<Slogdet>(rill_slogdet, options, x.handle());
}

struct Qr {
  Array q;
  Array r;
};
inline Qr qr(const Array& x, bool complete = false, const Options& options = {}) {
  return detail::produce_two<Qr>(rill_qr, options, x.handle(), complete);
}

struct Eigenpairs {
  Array values;
  Array vectors;
};
inline Eigenpairs eigh(const Array& x, bool upper = false, const Options& options = {}) {
  return detail::produce_two<Eigenpairs>(rill_eigh, options, x.handle(), upper);
}
inline Array eigvalsh(const Array& x, bool upper = false, const Options& options = {}) {
  return detail::produce(rill_eigvalsh, options, x.handle(), upper);
}
inline Eigenpairs eig(const Array& x, const Options& options = {}) {
  return detail::produce_two<Eigenpairs>(rill_eig, options, x.handle());
}
inline Array eigvals(const Array& x, const Options& options = {}) {
  return detail::produce(rill_eigvals, options, x.handle());
}

struct Svd {
  Array u;
  Array s;
  Array vh;
};
inline Svd svd(const Array& x, bool full_matrices = true, const Options& options = {}) {
  rill_array u = 0;
  rill_array s = 0;
  rill_array vh = 0;
  detail::perform(rill_svd, options, &u, &s, &vh, x.handle(), full_matrices);
  return {{kAdopt, u}, {kAdopt, s}, {kAdopt, vh}};
}
inline Array svdvals(const Array& x, const Options& options = {}) {
  return detail::produce(rill_svdvals, options, x.handle());
}

}  // namespace v1
}  // namespace rill
