#include <cmath>

#include "catalogue/catalogue.hpp"

namespace rill::testing {
namespace {

// Places this far apart need 64-bit indices, though the arrays are small.
void far_positions(Cases& cases) {
  const Layout far = {.step = (int64_t{1} << 33) + 1};
  Case& map = cases.add({7, 11, 301});
  map.store(map.apply(RILL_OP_add, map.index(far), map.load(RILL_INT64, {.pad = 1})));
  Case& extreme = cases.add({3, 40001}, 1);
  extreme.store(extreme.find_extreme(RILL_COMBINE_ARGMAX, extreme.load(RILL_FLOAT32), far),
                extreme.per_row());
  Case& scan = cases.add({40001}, 1);
  scan.store(scan.scan(RILL_COMBINE_SUM, scan.index(far)));
}

void positions(Cases& cases) {
  for (const Shape& shape : {Shape{1}, {4099}, {37, 3}, {65, 132}}) {
    Case& c = cases.add(shape);
    const Node wide = c.index({.shift = -7, .step = 3000000000, .flip = 1});
    c.store(c.apply(RILL_OP_add, wide, c.index(kColumns)));
  }
}

// Places beyond 32 bits in each form, with little memory.
void wide_positions(Cases& cases) {
  const Layout wide = {.step = 3000000001};
  for (const auto& [shape, layout] :
       {std::pair{Shape{70001}, Layout{}}, {Shape{37, 33}, Layout{}}, {Shape{68, 301}, kColumns}}) {
    Case& found = cases.add(shape, 1);
    const Node x = found.load(RILL_FLOAT32, layout, reals(0, 1));
    found.store(found.find_extreme(RILL_COMBINE_ARGMAX, x, wide), found.per_row());
    Case& summed = cases.add(shape, 1);
    const Node term =
        summed.apply(RILL_OP_add, summed.index(wide), summed.load(RILL_INT64, layout));
    summed.store(summed.scan(RILL_COMBINE_SUM, term), layout);
  }
}

void gather_modes(Cases& cases) {
  for (const int64_t length : {1, 7, 1000}) {
    for (const int64_t n : {3, 20001}) {
      Case& c = cases.add({n});
      const Fill far = with_specials(integers(-3 * length, 3 * length), 20);
      const Node at = c.load(RILL_INT64, {}, far);
      c.store(c.gather(RILL_FLOAT16, kShared, length, c.bound(at, length, RILL_BOUND_WRAP)));
      c.store(c.gather(RILL_COMPLEX128, kShared, length, c.bound(at, length, RILL_BOUND_CLIP)));
    }
  }
}

// Writers may race, so at most one index is out of range.
void bound_faults(Cases& cases) {
  for (const int64_t n : {1, 5, 70001}) {
    for (const double planted_index : {-50.0, 49.0, 50.0, -51.0, 0x1p32, -0x1p63}) {
      Case& c = cases.add({n});
      const Node at =
          c.load(RILL_INT64, {}, planted(integers(-50, 49), n - 1, constant(planted_index)));
      c.store(c.gather(RILL_FLOAT32, kShared, 50, c.bound(at, 50, RILL_BOUND_RAISE)));
    }
  }
}

// A masked index is far outside any buffer.
void masked_gather(Cases& cases) {
  for (const Shape& shape : {Shape{3, 5}, {33, 1001}}) {
    Case& c = cases.add(shape);
    const Node at = c.load(RILL_INT64, {}, sprinkled(integers(0, 19), constant(0x1p44), 3));
    const Node mask = c.apply(RILL_OP_less, at, c.scalar(RILL_INT64, 20));
    c.store(c.gather(RILL_INT16, {.step = 20, .repeat = 2}, 20, at, mask));
  }
}

// The place moves with the point and the index picks among far-apart choices.
void choose(Cases& cases) {
  for (const int64_t n : {4, 30001}) {
    Case& c = cases.add({n});
    const Node choice = c.cast(c.load(RILL_INT32, {}, integers(-1, 4)), RILL_INT64);
    const Node at = c.apply(RILL_OP_multiply, c.bound(choice, 4, RILL_BOUND_CLIP),
                            c.scalar(RILL_INT64, static_cast<double>(n)));
    c.store(c.gather(RILL_FLOAT32, {}, 3 * n + 1, at));
  }
}

// Nothing past the end of a row may be bounded, gathered or summed.
void subset_sum(Cases& cases) {
  for (const Shape& shape : {Shape{1}, {1001}, {300003}, {70, 33}}) {
    Case& c = cases.add(shape, 1);
    const Node at = c.cast(c.load(RILL_INT32, {}, integers(-999, 999)), RILL_INT64);
    const Node x = c.gather(RILL_FLOAT32, kShared, 1000, c.bound(at, 1000, RILL_BOUND_RAISE));
    c.store(c.reduce(RILL_COMBINE_SUM, x), c.per_row());
  }
}

void search(Cases& cases) {
  for (const int64_t length : {1, 2, 7, 64, 301}) {
    const Fill sorted = [length](int64_t position, uint64_t) {
      const int64_t step = position % length / 3 - 4;
      const bool is_last = length > 4 && position % length >= length - 2;
      return Value{step + 4, is_last ? NAN : static_cast<double>(step)};
    };
    Case& c = cases.add({3, 401});
    const Layout tables = {.step = length, .repeat = 2};
    for (const rill_dtype dtype : {RILL_FLOAT32, RILL_UINT64}) {
      const Node key = c.load(dtype, {}, with_specials(integers(-6, length / 3), 10));
      for (const int side : {0, 1}) c.store(c.search(key, side, tables, length, sorted));
    }
  }
}

void scatter(Cases& cases) {
  for (const int64_t n : {1, 6, 50001}) {
    Case& c = cases.add({n});
    const Fill shuffle = [n](int64_t position, uint64_t) { return Value{position * 7919 % n}; };
    const Node at = c.load(RILL_INT64, {}, shuffle);
    c.scatter(RILL_COMBINE_NONE, c.load(RILL_UINT8), kShared, n, at, c.load(RILL_BOOL));
    c.scatter(RILL_COMBINE_NONE, c.load(RILL_COMPLEX128), kShared, n, at);
    const Node crowded = c.bound(at, 3, RILL_BOUND_WRAP);
    c.scatter(RILL_COMBINE_NONE, c.cast(crowded, RILL_FLOAT16), kShared, 3, crowded);
  }
}

void atomics(Cases& cases) {
  for (const auto& [n, bins] : {std::pair{1, 1}, {1003, 5000}, {100001, 1}, {100001, 37}}) {
    Case& c = cases.add({n});
    const Node at = c.load(RILL_INT64, {}, integers(0, bins - 1));
    const Node mask = c.load(RILL_BOOL);
    for (const rill_dtype dtype : {RILL_INT32, RILL_UINT32, RILL_INT64, RILL_UINT64}) {
      const Node x = c.load(dtype, {}, any_size(0));
      c.scatter(RILL_COMBINE_SUM, x, kShared, bins, at);
      c.scatter(RILL_COMBINE_MIN, x, kShared, bins, at, mask);
      c.scatter(RILL_COMBINE_MAX, x, kShared, bins, at);
    }
  }
}

// One bit at a time, so that a lost write shows.
void bit_sets(Cases& cases) {
  for (const auto& [n, words] : {std::pair{1, 1}, {1003, 5000}, {100001, 1}, {100001, 9001}}) {
    Case& c = cases.add({n});
    const Node at = c.load(RILL_INT64, {}, integers(0, words - 1));
    for (const rill_dtype dtype : {RILL_INT32, RILL_UINT32, RILL_INT64, RILL_UINT64}) {
      const Fill one_bit = [bits = 8 * dtype_bytes(dtype)](int64_t, uint64_t random) {
        return Value{static_cast<int64_t>(uint64_t{1} << random % bits)};
      };
      c.scatter(RILL_COMBINE_OR, c.load(dtype, {}, one_bit), kShared, words, at,
                dtype_kind(dtype) == 'i' ? c.load(RILL_BOOL) : kNoNode);
    }
  }
}

}  // namespace

std::vector<Family> index_families() {
  return {{"index_positions", positions},
          {"index_far_positions", far_positions},
          {"index_gather_modes", gather_modes},
          {"index_bound_faults", bound_faults},
          {"index_masked_gather", masked_gather},
          {"index_choose", choose},
          {"index_subset_sum", subset_sum},
          {"index_search", search},
          {"index_bit_sets", bit_sets},
          {"index_scatter", scatter},
          {"index_atomics", atomics},
          {"index_wide_positions", wide_positions}};
}

}  // namespace rill::testing
