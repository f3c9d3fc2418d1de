// Order statistics, moments and einsum.
#include "audit/case.hpp"

namespace rill::test {
namespace {

constexpr int32_t kFirst[] = {0};
constexpr int32_t kLast[] = {-1};

// Whole numbers, in counts that are powers of two, so that sums and means are exact in any order.
rill_array terms(Trial& t, const Shape& shape) { return t.integers(shape, 9); }
rill_array floats(Trial& t, const Values& values) {
  return t.input({kFloat32, {std::ssize(values)}, values});
}
rill_array with_nan(Trial& t) {
  return t.input({kFloat32, {2, 5}, {3, kNan, -1, 4, 2, 5, 1, -6, 2, kNan}});
}
rill_array weights(Trial& t) { return floats(t, {1, 2, 2, 3}); }

constexpr Case kCases[] = {
    KEY_CASE(rill_median, t.result(), t.reals({6, 20}), kFirst, 1, false),
    CASE(rill_nanmedian, t.result(), with_nan(t), kLast, 1, true),
    CASE(rill_quantile, t.result(), t.reals({6, 20}), floats(t, {0.25, 0.875}), kLast, 1, false,
         RILL_QUANTILE_LINEAR),
    CASE(rill_nanquantile, t.result(), with_nan(t), t.hold(scalar(0.3)), nullptr, 0, false,
         RILL_QUANTILE_NEAREST),

    CASE(rill_average, t.result(), terms(t, {4, 20}), weights(t), kFirst, 1, false),
    CASE(rill_cov, t.result(), terms(t, {3, 16}), 0, 0, 1.0),
    CASE(rill_cov, t.result(), terms(t, {3, 4}), weights(t), floats(t, {2, 2, 2, 2}), 1.0),
    CASE(rill_corrcoef, t.result(), terms(t, {3, 16})),

    CASE(rill_einsum, t.result(), "iij,j->i", t.list({terms(t, {4, 4, 20}), terms(t, {20})}), 2),
    CASE(rill_einsum, t.result(), "ijx,jk,kl->li",
         t.list({t.reals({6, 20, 2}), t.reals({20, 5}), t.reals({5, 7})}), 3),
};

}  // namespace

std::span<const Case> statistics_cases() { return kCases; }

}  // namespace rill::test
