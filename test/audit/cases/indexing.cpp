// Reading, writing, finding and counting by position.
#include "audit/case.hpp"

namespace rill::test {
namespace {

const rill_index_item* by(Trial& t, rill_array array) {
  return t.keep(rill_index_item{.kind = RILL_ITEM_ARRAY, .array = array});
}

constexpr rill_index_item kRow = {.kind = RILL_ITEM_INTEGER, .start = 2};
constexpr double kRange[] = {-4, 4};

constexpr Case kCases[] = {
    KEY_CASE(rill_take, t.result(), t.reals({6, 20}), t.integers({9}, 20), 1, RILL_INDEX_RAISE),
    CASE(rill_take_along_axis, t.result(), t.reals({6, 20}), t.integers({6, 3}, 20), 1),
    CASE(rill_put, t.reals({6, 20}), t.integers({50}, 120), t.reals({7}), RILL_INDEX_RAISE),
    CASE(rill_put_along_axis, t.reals({6, 20}), t.integers({6, 9}, 20), t.reals({6, 9}), 1),
    CASE(rill_scatter_add, t.reals({6, 20}), t.integers({9}, 6), t.reals({9, 20}), 0,
         RILL_INDEX_RAISE),
    CASE(rill_scatter_add, t.integers({20}, 9), t.integers({50}, 99), t.integers({50}, 9), 0,
         RILL_INDEX_WRAP),
    CASE(rill_get_item, t.result(), t.reals({6, 20}), &kRow, 1),
    CASE(rill_get_item, t.result(), t.reals({6, 20}), by(t, t.integers({9}, 6)), 1),
    CASE(rill_get_item, t.result(), t.reals({6, 20}), by(t, t.mask({6, 20})), 1),
    CASE(rill_set_item, t.reals({6, 20}), &kRow, 1, t.reals({20})),
    CASE(rill_set_item, t.reals({6, 20}), by(t, t.integers({9}, 6)), 1, t.reals({9, 20})),
    CASE(rill_set_item, t.reals({6, 20}), by(t, t.mask({6, 20})), 1, t.reals({})),
    CASE(rill_subset_sum, t.result(), t.integers({50}, 120), t.reals({6, 20})),
    CASE(rill_subset_min, t.result(), t.integers({50}, 120), t.reals({6, 20})),
    CASE(rill_subset_max, t.result(), t.integers({50}, 120), t.reals({6, 20})),
    CASE(rill_subset_dot, t.result(), t.integers({50}, 120), t.reals({6, 20}), t.reals({6, 20})),

    CASE(rill_nonzero, t.result(), 2, t.mask({6, 20})),
    CASE(rill_searchsorted, t.result(), t.ascending(9), t.reals({6, 20}), RILL_SIDE_LEFT, 0),
    CASE(rill_searchsorted, t.result(), t.ascending(9), t.reals({6, 20}), RILL_SIDE_RIGHT,
         t.input(iota(kInt64, {9}))),
    CASE(rill_isin, t.result(), t.integers({6, 20}, 90), t.integers({50}, 90), false),
    CASE(rill_bincount, t.result(), t.integers({50}, 9), 0, 0),
    CASE(rill_bincount, t.result(), t.integers({50}, 9), t.reals({50}), 12),
    CASE(rill_histogram, t.result(0), t.result(1), t.reals({6, 20}), 5, nullptr, 0, false),
    CASE(rill_histogram, t.result(0), t.result(1), t.reals({50}), 5, kRange, t.reals({50}), true),
    CASE(rill_histogram_with_edges, t.result(), t.reals({6, 20}), t.ascending(5), 0, false),

    KEY_CASE(rill_choose, t.result(), t.integers({6, 20}, 3),
             t.list({t.reals({6, 20}), t.reals({20}), t.hold(scalar(1))}), 3, RILL_INDEX_RAISE),
    CASE(rill_choose_stacked, t.result(), t.integers({6, 20}, 99), t.reals({40, 6, 20}),
         RILL_INDEX_WRAP),
    KEY_CASE(rill_label, t.result(0), t.result(1), t.mask({70, 90}), 1),
    CASE(rill_measure_regions, t.result(0), t.result(1), t.result(2), t.integers({6, 20}, 5), 4),
};

}  // namespace

std::span<const Case> indexing_cases() { return kCases; }

}  // namespace rill::test
