// The routines for each type, as CBLAS and LAPACKE declare them. They come from OpenBLAS itself,
// since liblapacke.so calls whichever LAPACK the system prefers, which may be the slow reference
// one.
#pragma once

#include <cblas.h>

#include <complex>
#include <type_traits>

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
#define RILL_LAPACK(type, prefix, orthogonal, hermitian, dot_name) \
  template <>                                                      \
  struct Lapack<type> {                                            \
    RILL_ROUTINE(gemm, cblas_##prefix##gemm);                      \
    RILL_ROUTINE(dot, cblas_##prefix##dot_name);                   \
    RILL_ROUTINE(gemv, cblas_##prefix##gemv);                      \
    RILL_ROUTINE(herk, cblas_##prefix##hermitian##rk);             \
    RILL_ROUTINE(potrf, prefix##potrf_);                           \
    RILL_ROUTINE(getrf, prefix##getrf_);                           \
    RILL_ROUTINE(getrf2, prefix##getrf2_);                         \
    RILL_ROUTINE(getrs, prefix##getrs_);                           \
    RILL_ROUTINE(gbsv, prefix##gbsv_);                             \
    RILL_ROUTINE(laswp, prefix##laswp_);                           \
    RILL_ROUTINE(trsm, cblas_##prefix##trsm);                      \
    RILL_ROUTINE(geqrf, prefix##geqrf_);                           \
    RILL_ROUTINE(orgqr, prefix##orthogonal##_);                    \
    RILL_ROUTINE(sytrd, prefix##hermitian##trd_);                  \
    RILL_ROUTINE(steqr, prefix##steqr_);                           \
    RILL_ROUTINE(syevd, prefix##hermitian##evd_);                  \
    RILL_ROUTINE(geev, prefix##geev_);                             \
    RILL_ROUTINE(gesdd, prefix##gesdd_);                           \
  }
RILL_LAPACK(float, s, orgqr, sy, dot);
RILL_LAPACK(double, d, orgqr, sy, dot);
RILL_LAPACK(std::complex<float>, c, ungqr, he, dotu_sub);
RILL_LAPACK(std::complex<double>, z, ungqr, he, dotu_sub);
#undef RILL_LAPACK
#undef RILL_ROUTINE

template <class T>
const Lapack<T>& lapack() {
  static const Lapack<T> routines;
  return routines;
}

// CBLAS takes complex scalars by address.
template <class T>
auto blas_scalar(const T& value) {
  if constexpr (std::is_floating_point_v<T>) {
    return value;
  } else {
    return &value;
  }
}

}  // namespace rill::backend::cpu
