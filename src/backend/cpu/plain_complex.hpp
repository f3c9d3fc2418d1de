#pragma once

#include <complex>

namespace rill::backend::cpu {

// The schoolbook product, as in BLAS. std::complex's own adds a branch and a call for infinities.
template <class Real>
std::complex<Real> times(std::complex<Real> a, std::complex<Real> b) {
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

template <class Real>
Real times(Real a, Real b) {
  return a * b;
}

}  // namespace rill::backend::cpu
