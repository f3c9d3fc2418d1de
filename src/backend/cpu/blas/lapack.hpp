// LAPACK's routines for each type, as LAPACKE declares them. They come from OpenBLAS itself, since
// liblapacke.so calls whichever LAPACK the system prefers, which may be the slow reference one.
#pragma once

#include <complex>

// NOLINTBEGIN(readability-identifier-naming): lapack.h asks for these
#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
// NOLINTEND(readability-identifier-naming)
#include <lapack.h>

#include "cpu/blas/openblas.hpp"

namespace rill::backend::cpu {

template <class T>
struct Lapack;

#define RILL_ROUTINE(member, symbol) \
  decltype(&::symbol) member = reinterpret_cast<decltype(&::symbol)>(openblas_function(#symbol))
#define RILL_LAPACK(type, prefix, orthogonal, hermitian) \
  template <>                                            \
  struct Lapack<type> {                                  \
    RILL_ROUTINE(potrf, prefix##potrf_);                 \
    RILL_ROUTINE(getrf, prefix##getrf_);                 \
    RILL_ROUTINE(getrf2, prefix##getrf2_);               \
    RILL_ROUTINE(getrs, prefix##getrs_);                 \
    RILL_ROUTINE(laswp, prefix##laswp_);                 \
    RILL_ROUTINE(trsm, cblas_##prefix##trsm);            \
    RILL_ROUTINE(geqrf, prefix##geqrf_);                 \
    RILL_ROUTINE(orgqr, prefix##orthogonal##_);          \
    RILL_ROUTINE(sytrd, prefix##hermitian##trd_);        \
    RILL_ROUTINE(steqr, prefix##steqr_);                 \
    RILL_ROUTINE(syevd, prefix##hermitian##evd_);        \
    RILL_ROUTINE(geev, prefix##geev_);                   \
    RILL_ROUTINE(gesdd, prefix##gesdd_);                 \
  }
RILL_LAPACK(float, s, orgqr, sy);
RILL_LAPACK(double, d, orgqr, sy);
RILL_LAPACK(std::complex<float>, c, ungqr, he);
RILL_LAPACK(std::complex<double>, z, ungqr, he);
#undef RILL_LAPACK
#undef RILL_ROUTINE

template <class T>
const Lapack<T>& lapack() {
  static const Lapack<T> routines;
  return routines;
}

}  // namespace rill::backend::cpu
