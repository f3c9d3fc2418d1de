#include "cpu/fft/line_plan.hpp"

#include <bit>

#include "cpu/fft/planner.hpp"
#include "cpu/fft/unit_roots.hpp"

namespace rill::backend::cpu {
namespace {

// 0 if the length has no prime factor up to kLargestRadix.
int next_radix(int64_t length) {
  if (length % 8 == 0 && length % 32 != 16) return 8;
  if (length % 4 == 0) return 4;
  if (length % 2 == 0) return 2;
  for (int radix = 3; radix <= kLargestRadix && radix <= length; radix += 2) {
    if (length % radix == 0) return radix;
  }
  return 0;
}

// Cycles for each element.
double stage_cost(int radix) {
  if (radix <= 4) return radix == 2 ? 2.5 : 3;
  if (radix <= 8) return radix == 7 ? 5 : 4;
  return 3 + 0.6 * radix;
}

// Further cycles for each element of a band that outgrows the first cache, or the second too.
double cache_cost(int64_t bytes) {
  const auto doublings =
      static_cast<double>(std::bit_width(static_cast<uint64_t>(bytes - 1) >> 15));
  return bytes <= 512 << 10 ? doublings : 2.5 * doublings;
}

// `roots` are those of the whole line, which is `blocks` times as long as this stage's transforms.
template <class Real>
Stage<Real> make_stage(int radix, int64_t span, const UnitRoots& roots, int64_t blocks) {
  Stage<Real> stage{radix, span};
  for (int64_t index = 0; index < span; ++index) {
    for (int term = 1; term < radix; ++term) {
      stage.twiddles.emplace_back(roots.power(index * term * blocks));
    }
  }
  for (int j = 1; radix % 2 == 1 && j <= radix / 2; ++j) {
    for (int k = 1; k <= radix / 2; ++k) {
      stage.roots.emplace_back(roots.power(j * k % radix * span * blocks));
    }
  }
  return stage;
}

}  // namespace

int64_t padded_length(int64_t length) {
  int64_t best = INT64_MAX;
  for (int64_t padded : {1, 3, 5, 7, 9}) {
    while (padded < 2 * length - 1) padded *= 2;
    best = std::min(best, padded);
  }
  return best;
}

template <class Real>
Chirp<Real> make_chirp(int64_t length, bool inverse) {
  const int64_t padded = padded_length(length);
  const UnitRoots roots(2 * length, inverse);
  Chirp<Real> chirp;
  chirp.factors.resize(length);
  chirp.spectrum.resize(padded);
  std::vector<std::complex<Real>> response(padded);
  for (int64_t i = 0, square = 0; i < length; square = (square + 2 * i++ + 1) % (2 * length)) {
    const std::complex<double> factor = roots.power(square);
    chirp.factors[i] = factor;
    response[i] = response[i == 0 ? 0 : padded - i] = std::conj(factor);
  }
  const auto pass = plan_row<Real>(RILL_FFT_FORWARD, padded, 1);
  std::vector<CacheLine> workspace(ceil_divide(pass->workspace_bytes(), kAlignment));
  pass->run(response.data(), chirp.spectrum.data(), workspace.data());
  for (std::complex<Real>& term : chirp.spectrum) term /= static_cast<Real>(padded);
  return chirp;
}

template <class Real>
LinePlan<Real>::LinePlan(int64_t length, bool inverse) : length(length), places(length) {
  const UnitRoots roots(length, false);
  int64_t left = length;
  for (int radix = next_radix(left); radix != 0; radix = next_radix(left /= radix)) {
    stages.push_back(make_stage<Real>(radix, left / radix, roots, length / left));
  }
  if (left > 1) {
    chirp = make_chirp<Real>(left, false);
    padded = std::make_unique<LinePlan>(padded_length(left), false);
  }
  for (int64_t term = 0; term < length; ++term) {
    int64_t digits = inverse && term > 0 ? length - term : term;
    int64_t place = 0;
    for (const Stage<Real>& stage : stages) {
      place += digits % stage.radix * stage.span;
      digits /= stage.radix;
    }
    places[term] = static_cast<int32_t>(place + digits);
  }
}

bool is_worth_pruning(int64_t length) {
  constexpr int64_t kShortest = 128;
  return length % 2 == 1 && length >= kShortest && next_radix(length) != 0;
}

std::vector<int32_t> mirrored_terms(int64_t length) {
  std::vector<int32_t> terms;
  int64_t step = 1;
  for (int radix = next_radix(length); radix != 0; radix = next_radix(length / (step *= radix))) {
    for (int64_t multiple = 1; multiple * step <= length / 2; ++multiple) {
      if (multiple % radix > radix / 2) terms.push_back(static_cast<int32_t>(multiple * step));
    }
  }
  return terms;
}

double line_cost(int64_t length, int64_t element_bytes) {
  double each = cache_cost(length * element_bytes);
  int64_t left = length;
  for (int radix = next_radix(left); radix != 0; radix = next_radix(left /= radix)) {
    each += stage_cost(radix);
  }
  if (left > 1) {
    const int64_t padded = padded_length(left);
    const double products = padded * (6 + cache_cost(2 * padded * element_bytes));
    each += (2 * line_cost(padded, element_bytes) + products) / left;
  }
  return each * length;
}

template Chirp<float> make_chirp(int64_t, bool);
template Chirp<double> make_chirp(int64_t, bool);
template struct LinePlan<float>;
template struct LinePlan<double>;

}  // namespace rill::backend::cpu
