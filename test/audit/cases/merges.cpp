// Sets and sorts that are long enough for CUDA to merge them with Thrust.
#include "audit/case.hpp"

namespace rill::test {
namespace {

constexpr int64_t kHalfOfMerged = 8200;

// Too far apart for a map of their range, and each twice.
rill_array sorted_keys(Trial& t, int64_t step) {
  return t.input(generate(kInt64, {kHalfOfMerged}, [&](const Shape& index) {
    const int64_t pair = index[0] / 2;
    return Value(static_cast<Real>(pair * step));
  }));
}

rill_array unsorted_keys(Trial& t) { return sorted_keys(t, -3000); }

constexpr Case kMergeCases[] = {
    CUDA_CASE(rill_union1d, t.result(), sorted_keys(t, 2000), unsorted_keys(t), 0),
    CUDA_CASE(rill_intersect1d, t.result(), sorted_keys(t, 2000), sorted_keys(t, 3000),
              RILL_ASSUME_SORTED),
    CUDA_CASE(rill_setdiff1d, t.result(), sorted_keys(t, 2000), sorted_keys(t, 3000), 0),
    CUDA_CASE(rill_sort, t.result(), t.complexes({2 * kHalfOfMerged}), 0, false),
};

}  // namespace

std::span<const Case> merge_cases() { return kMergeCases; }

}  // namespace rill::test
