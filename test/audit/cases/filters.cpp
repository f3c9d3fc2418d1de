// Convolution, filters and interpolation.
#include "audit/case.hpp"

namespace rill::test {
namespace {

constexpr int64_t kSizes[] = {3, 3};
constexpr int64_t kWideSizes[] = {5, 5};
constexpr uint8_t kCross[] = {0, 1, 0, 1, 1, 1, 0, 1, 0};
constexpr double kSigmas[] = {0.5, 0.5};

constexpr Case kCases[] = {
    KEY_CASE(rill_convolve, t.result(), t.reals({6, 20}), t.reals({3, 3}), nullptr, 0,
             RILL_OVERLAP_FULL, RILL_CONVOLUTION_AUTO),
    CASE(rill_correlate, t.result(), t.reals({50}), t.reals({9}), nullptr, 0, RILL_OVERLAP_SAME,
         RILL_CONVOLUTION_FFT),
    CASE(rill_correlate, t.result(), t.integers({50}, 99), t.integers({9}, 99), nullptr, 0,
         RILL_OVERLAP_VALID, RILL_CONVOLUTION_FFT),
    CASE(rill_convolve_filter, t.result(), t.reals({6, 20}), t.reals({3, 3}), nullptr, 0, nullptr,
         RILL_BORDER_CONSTANT, t.hold(scalar(1)), RILL_CONVOLUTION_AUTO),
    CASE(rill_correlate_filter, t.result(), t.reals({6, 20}), t.reals({3, 3}), nullptr, 0, nullptr,
         RILL_BORDER_WRAP, 0, RILL_CONVOLUTION_FFT),
    CASE(rill_separable_filter, t.result(), t.complexes({6, 20}),
         t.list({t.reals({3}), t.reals({5})}), nullptr, 0, nullptr, RILL_BORDER_MIRROR, 0,
         RILL_CONVOLUTION_AUTO),
    CASE(rill_gaussian_filter, t.result(), t.reals({6, 20}), nullptr, 0, kSigmas, nullptr, nullptr,
         RILL_BORDER_REFLECT, 0),
    CASE(rill_uniform_filter, t.result(), t.reals({6, 20}), nullptr, 0, kSizes, nullptr,
         RILL_BORDER_REFLECT, 0),
    CASE(rill_minimum_filter, t.result(), t.reals({6, 20}), nullptr, 0, kWideSizes, nullptr,
         nullptr, RILL_BORDER_NEAREST, 0),
    CASE(rill_maximum_filter, t.result(), t.reals({6, 20}), nullptr, 0, kSizes, kCross, nullptr,
         RILL_BORDER_REFLECT, 0),
    CASE(rill_median_filter, t.result(), t.reals({6, 20}), nullptr, 0, kSizes, nullptr, nullptr,
         RILL_BORDER_REFLECT, 0),
    CASE(rill_rank_filter, t.result(), t.reals({6, 20}), nullptr, 0, 4, kSizes, nullptr, nullptr,
         RILL_BORDER_REFLECT, 0),
    CASE(rill_interp, t.result(), t.reals({6, 20}), t.ascending(9), t.reals({9}), 0, 0),
    CASE(rill_map_coordinates, t.result(), t.reals({6, 20}), t.reals({2, 9}), 1, RILL_BORDER_MIRROR,
         0),
};

}  // namespace

std::span<const Case> filter_cases() { return kCases; }

}  // namespace rill::test
