// How a line is transformed in place: by stages of decimation in frequency, and by Bluestein's
// convolution for what is left of its length once the small primes are taken out.
#pragma once

#include <complex>
#include <cstdint>
#include <memory>
#include <vector>

namespace rill::backend::cpu {

inline constexpr int kLargestRadix = 127;

// Divides a transform into `radix` adjacent ones, each of length `span`.
template <class Real>
struct Stage {
  int radix;
  int64_t span;
  std::vector<std::complex<Real>> twiddles;  // radix - 1 for each butterfly
  // For an odd radix 2h + 1, its root to the power j k, for j and k from 1 to h.
  std::vector<std::complex<Real>> roots;
};

// A transform of any length is a product with `factors`, a convolution at a longer and easier
// length, and the same product again.
template <class Real>
struct Chirp {
  std::vector<std::complex<Real>> factors;
  std::vector<std::complex<Real>> spectrum;  // of what is convolved with, over the longer length
};

template <class Real>
Chirp<Real> make_chirp(int64_t length, bool inverse);

// The length of that convolution.
int64_t padded_length(int64_t length);

template <class Real>
struct LinePlan {
  LinePlan(int64_t length, bool inverse);

  int64_t length;
  std::vector<Stage<Real>> stages;
  // Where each term ends up. An inverse transform is a forward one read in the opposite order.
  std::vector<int32_t> places;
  Chirp<Real> chirp;
  std::unique_ptr<LinePlan> padded;  // null if the stages do it all
};

// For a real line of odd length, the later half of the transforms that a stage makes give the
// conjugates of the others' terms. These are the terms up to length / 2 that come from such a half.
std::vector<int32_t> mirrored_terms(int64_t length);
bool is_worth_pruning(int64_t length);

// Roughly the cycles for a vector of such lines, which are `element_bytes` wide together.
double line_cost(int64_t length, int64_t element_bytes);

}  // namespace rill::backend::cpu
