// The libraries' primitives.
#include "audit/case.hpp"

namespace rill::test {
namespace {

constexpr Case kCases[] = {
    KEY_CASE(rill_sort, t.result(), t.reals({kLong}), 0, false),
    CASE(rill_sort, t.result(), t.complexes({6, 20}), 0, true),
    CASE(rill_argsort, t.result(), t.reals({kLong}), 0, true),
    CASE(rill_sort_by_key, t.result(0), t.result(1), t.integers({50}, 9), t.reals({50, 3}), 0,
         false),
    CASE(rill_top_k, t.result(0), t.result(1), t.reals({6, 20}), 3, 1, true),
    CASE(rill_top_k, t.result(0), t.result(1), t.reals({kLong}), 5, 0, false),
    CASE(rill_unique, t.result(0), t.result(1), t.result(2), t.result(3), t.integers({6, 20}, 30),
         0),
    CASE(rill_union1d, t.result(), t.integers({50}, 90), t.integers({20}, 90), 0),
    CASE(rill_intersect1d, t.result(), t.integers({50}, 30), t.integers({20}, 30), 0),
    CASE(rill_setdiff1d, t.result(), t.integers({50}, 30), t.integers({20}, 30), 0),

    KEY_CASE(rill_matmul, t.result(), t.reals({40, 50}), t.reals({50, 30})),
    CASE(rill_matmul, t.result(), t.complexes({3, 16, 20}), t.reals({20, 17})),
    CASE(rill_matmul, t.result(), t.reals({4, kLong / 4}), t.reals({kLong / 4, 4})),
    CASE(rill_matmul, t.result(), t.integers({6, 20}, 9), t.integers({20, 5}, 9)),
    CASE(rill_gemm, t.result(), t.hold(scalar(2)), t.reals({40, 50}), t.reals({50, 30}),
         t.hold(scalar(3)), t.reals({40, 30})),
    CASE(rill_vecdot, t.result(), t.complexes({6, 20}), t.complexes({20}), -1),
    CASE(rill_tensordot, t.result(), t.reals({16, 4, 5}), t.reals({4, 5, 17}), nullptr, nullptr, 2),

    KEY_CASE(rill_fft, t.result(), t.complexes({6, 16}), -1, -1, RILL_FFT_NORM_BACKWARD),
    CASE(rill_fft, t.result(), t.complexes({kLong}), -1, 0, RILL_FFT_NORM_BACKWARD),
    CASE(rill_ifft, t.result(), t.complexes({6, 20}), 8, 0, RILL_FFT_NORM_BACKWARD),
    CASE(rill_rfft, t.result(), t.reals({6, 20}), -1, -1, RILL_FFT_NORM_ORTHO),
    CASE(rill_ihfft, t.result(), t.reals({6, 20}), -1, -1, RILL_FFT_NORM_BACKWARD),
    CASE(rill_irfft, t.result(), t.complexes({6, 11}), -1, -1, RILL_FFT_NORM_FORWARD),
    CASE(rill_hfft, t.result(), t.complexes({6, 11}), 21, -1, RILL_FFT_NORM_BACKWARD),
    CASE(rill_fftn, t.result(), t.complexes({2, 3, 4, 5}), nullptr, nullptr, 0,
         RILL_FFT_NORM_BACKWARD),
    CASE(rill_ifftn, t.result(), t.complexes({6, 20}), nullptr, nullptr, 0, RILL_FFT_NORM_BACKWARD),
    CASE(rill_rfftn, t.result(), t.reals({6, 20}), nullptr, nullptr, 0, RILL_FFT_NORM_BACKWARD),
    CASE(rill_irfftn, t.result(), t.complexes({6, 11}), nullptr, nullptr, 0,
         RILL_FFT_NORM_BACKWARD),
};

}  // namespace

std::span<const Case> computing_cases() { return kCases; }

}  // namespace rill::test
