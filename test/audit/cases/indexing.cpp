// Reading and writing through NumPy's subscripts.
#include "audit/case.hpp"

namespace rill::test {
namespace {

const rill_index_item* by(Trial& t, rill_array array) {
  return t.keep(rill_index_item{.kind = RILL_ITEM_ARRAY, .array = array});
}

constexpr rill_index_item kRow = {.kind = RILL_ITEM_INTEGER, .start = 2};

constexpr Case kIndexingCases[] = {
    CASE(rill_get_item, t.result(), t.reals({6, 20}), &kRow, 1),
    CASE(rill_get_item, t.result(), t.reals({6, 20}), by(t, t.integers({9}, 6)), 1),
    CASE(rill_get_item, t.result(), t.reals({6, 20}), by(t, t.mask({6, 20})), 1),
    CASE(rill_get_element, t.result(), t.reals({6, 20}), t.list<int64_t>({2, -3}), 2),
    CASE(rill_set_item, t.reals({6, 20}), &kRow, 1, t.reals({20})),
    CASE(rill_set_item, t.reals({6, 20}), by(t, t.integers({9}, 6)), 1, t.reals({9, 20})),
    CASE(rill_set_item, t.reals({6, 20}), by(t, t.mask({6, 20})), 1, t.reals({})),
};

}  // namespace

std::span<const Case> indexing_cases() { return kIndexingCases; }

}  // namespace rill::test
