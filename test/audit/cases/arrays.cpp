// Making, copying, viewing and rearranging arrays.
#include "audit/case.hpp"

namespace rill::test {
namespace {

constexpr int64_t kShape[] = {6, 20};
constexpr int32_t kFirst[] = {0};
constexpr int32_t kLast[] = {-1};

const void* host_values(Trial& t) { return t.keep(std::vector<float>(120, 2.5F))->data(); }

const char* saved_file(Trial& t) {
  save_npy(t.path(), upload(iota(kFloat32, {6, 20})));
  return t.path();
}

rill_array number(Trial& t, double value) { return t.hold(scalar(value)); }
rill_array whole(Trial& t, int64_t value) { return t.hold(scalar(value)); }

constexpr Case kCases[] = {
    CASE(rill_empty, t.unset_result(), RILL_DTYPE_DEFAULT, 2, kShape),
    KEY_CASE(rill_zeros, t.result(), RILL_DTYPE_DEFAULT, 2, kShape),
    CASE(rill_ones, t.result(), RILL_FLOAT32, 2, kShape),
    CASE(rill_full, t.result(), t.reals({20}), RILL_DTYPE_DEFAULT, 2, kShape),
    CASE(rill_arange, t.result(), whole(t, 1), whole(t, 50), whole(t, 2), RILL_DTYPE_DEFAULT),
    CASE(rill_linspace, t.result(), number(t, 0), number(t, 9), 20, true, RILL_DTYPE_DEFAULT),
    CASE(rill_eye, t.result(), 6, 20, 1, RILL_DTYPE_DEFAULT),
    CASE(rill_fftfreq, t.result(), 20, 0.5, RILL_DTYPE_DEFAULT),
    CASE(rill_rfftfreq, t.result(), 20, 0.5, RILL_DTYPE_DEFAULT),

    CASE(rill_random_uniform, t.result(), t.generator(), t.reals({20}), number(t, 9),
         RILL_DTYPE_DEFAULT, 2, kShape),
    CASE(rill_random_normal, t.result(), t.generator(), t.reals({20}), 0, RILL_FLOAT32, 2, kShape),
    CASE(rill_random_integers, t.result(), t.generator(), whole(t, 3), whole(t, 99), false,
         RILL_DTYPE_DEFAULT, 2, kShape),
    CASE(rill_random_permutation, t.result(), t.generator(), 50),

    KEY_CASE(rill_from_host, t.result(), host_values(t), RILL_FLOAT32, 2, kShape),
    KEY_CASE(rill_to_host, t.host(), t.kHostBytes, t.reals({6, 20})),
    CASE(rill_to_device, t.result(), t.reals({6, 20}), current_device().handle()),
    CASE(rill_load_npy, t.result(), saved_file(t)),
    CASE(rill_save_npy, t.path(), t.reals({6, 20})),
    KEY_CASE(rill_copy, t.result(), t.reals({6, 20})),
    CASE(rill_ascontiguousarray, t.result(), t.reals({6, 20})),
    CASE(rill_astype, t.result(), t.reals({6, 20}), RILL_INT32),
    CASE(rill_assign, t.reals({6, 20}), t.integers({20}, 9)),
    KEY_CASE(rill_assign, t.shared({6, 20}).handle(), t.hold(flip(t.shared({6, 20})))),
    CASE(rill_fill, t.reals({6, 20}), number(t, 3)),
    CASE(rill_fill, t.shared({6, 20}).handle(), t.hold(t.shared({6, 20})(2, 3))),

    CASE(rill_unstack, t.result(), 3, t.reals({3, 20}), 0),
    CASE(rill_broadcast_arrays, t.result(), t.list({t.reals({6, 1}), t.reals({20})}), 2),

    CASE(rill_concat, t.result(), t.list({t.reals({6, 20}), t.reals({2, 20})}), 2, 0),
    CASE(rill_stack, t.result(), t.list({t.reals({6, 20}), t.reals({6, 20})}), 2, 1),
    CASE(rill_meshgrid, t.result(), t.list({t.reals({6}), t.reals({20})}), 2, RILL_GRID_XY),
    CASE(rill_tile, t.result(), t.reals({6, 20}), t.list<int64_t>({2, 3}), 2),
    CASE(rill_repeat, t.result(), t.reals({6, 20}), whole(t, 2), 1),
    CASE(rill_repeat, t.result(), t.reals({6, 20}), t.integers({20}, 4), 1),
    CASE(rill_roll, t.result(), t.reals({6, 20}), t.list<int64_t>({3}), kLast, 1),
    CASE(rill_roll, t.result(), t.reals({6, 20}), t.list<int64_t>({3}), nullptr, 1),
    CASE(rill_fftshift, t.result(), t.reals({6, 20}), nullptr, 0),
    CASE(rill_ifftshift, t.result(), t.reals({6, 20}), nullptr, 0),
    CASE(rill_pad, t.result(), t.reals({6, 20}), t.list<int64_t>({2}), 1, RILL_PAD_CONSTANT,
         t.reals({})),
    CASE(rill_pad, t.result(), t.reals({6, 20}), t.list<int64_t>({2}), 1, RILL_PAD_REFLECT, 0),
    CASE(rill_tril, t.result(), t.reals({6, 20}), 1),
    CASE(rill_triu, t.result(), t.reals({6, 20}), 1),
    CASE(rill_diff, t.result(), t.reals({6, 20}), 1, 2, t.reals({6, 1}), 0),
};

}  // namespace

std::span<const Case> array_cases() { return kCases; }

}  // namespace rill::test
