#include "catalogue/catalogue.hpp"

namespace rill::testing {
namespace {

// Full-precision data, so that a contracted multiply-add shows.
void add_scaled_sum(Cases& cases, const Shape& shape, const Layout& x = {}, const Layout& y = {},
                    const Layout& out = {}) {
  Case& c = cases.add(shape);
  const Node a = c.load(RILL_FLOAT32, x, reals(-1, 1));
  const Node b = c.load(RILL_FLOAT32, y, reals(-1, 1));
  const Node left = c.apply(RILL_OP_multiply, c.scalar(RILL_FLOAT32, 2.1), a);
  const Node right = c.apply(RILL_OP_multiply, b, c.scalar(RILL_FLOAT32, 0.3 * shape[0]));
  c.store(c.apply(RILL_OP_add, left, right), out);
}

void add_copy(Cases& cases, const Shape& shape, rill_dtype dtype, const Layout& from,
              const Layout& to = {}) {
  Case& c = cases.add(shape);
  c.store(c.load(dtype, from, any_size(10)), to);
}

void tails(Cases& cases) {
  for (const int64_t n : {1,   2,   3,   4,    5,    7,    8,    31,    32,    33,
                          255, 256, 257, 1023, 1024, 1025, 4097, 65536, 65537, 2100003}) {
    add_scaled_sum(cases, {n});
  }
}

void misaligned(Cases& cases) {
  for (const int64_t n : {1, 2, 5, 1024, 70001}) {
    add_scaled_sum(cases, {n}, kMisaligned, kMisaligned, kMisaligned);
    add_scaled_sum(cases, {n}, {.shift = 3}, {.shift = 2});
    add_scaled_sum(cases, {n}, {}, {}, {.shift = 3});
  }
}

void strided(Cases& cases) {
  for (const int64_t n : {2, 33, 4096, 70001}) {
    add_scaled_sum(cases, {n}, {.flip = 1}, kShared);
    add_scaled_sum(cases, {n}, {.step = 3}, {.step = 2, .flip = 1}, {.step = 2});
    add_scaled_sum(cases, {n}, {}, {}, {.flip = 1});
  }
}

void padded_rows(Cases& cases) {
  for (const Shape& shape :
       {Shape{2, 2}, {1001, 3}, {37, 33}, {9, 64}, {5, 1022}, {3, 4097}, {70001, 4}, {301, 1024}}) {
    add_scaled_sum(cases, shape, {.pad = 4}, {.pad = 8});
    add_scaled_sum(cases, shape, {.shift = 1, .pad = 2}, {.pad = 1, .flip = 1}, {.pad = 3});
  }
}

void broadcast(Cases& cases) {
  for (const Shape& shape : {Shape{2, 3}, {1001, 3}, {65, 128}, {3, 4099}, {257, 1001}}) {
    add_scaled_sum(cases, shape, {.repeat = 1}, {.repeat = 2});
  }
  for (const Shape& shape : {Shape{3, 5, 7}, {17, 9, 64}, {40, 50, 3}}) {
    add_scaled_sum(cases, shape, {.repeat = 2}, {.flip = 2, .repeat = 5});
  }
}

void fill(Cases& cases) {
  const auto add = [&](const Shape& shape, rill_dtype dtype, const Layout& layout) {
    Case& c = cases.add(shape);
    c.store(c.scalar(dtype, 5.5), layout);
  };
  for (const int64_t n : {1, 15, 16, 17, 70001}) {
    for (const int64_t shift : {0, 1, 15}) add({n}, RILL_UINT8, {.shift = shift});
  }
  for (const int64_t n : {2, 6, 30, 1022, 8190}) {
    add({19, n}, RILL_FLOAT32, {.shift = 1, .pad = n + 4});
  }
}

void transposed(Cases& cases) {
  for (const Shape& shape : {Shape{2, 2},
                             {32, 32},
                             {64, 128},
                             {33, 31},
                             {65, 127},
                             {100, 260},
                             {3, 5001},
                             {5001, 3},
                             {2, 70000},
                             {17, 1000},
                             {1024, 516},
                             {701, 901}}) {
    add_scaled_sum(cases, shape, {}, kColumns);
  }
  for (const Shape& shape : {Shape{67, 130}, {128, 64}}) {
    add_scaled_sum(cases, shape, {.shift = 1, .pad = 1, .flip = 1, .transposed = true},
                   {.repeat = 1}, {.pad = 5});
  }
}

// Outputs that a backend may write past the caches, in rows that start and end inside cache lines.
void beyond_the_caches(Cases& cases) {
  add_copy(cases, {1201, 1403}, RILL_COMPLEX128, {.pad = 1});
  add_copy(cases, {1801, 1803}, RILL_FLOAT64, kColumns);
}

void transposed_widths(Cases& cases) {
  for (const rill_dtype dtype : {RILL_UINT8, RILL_FLOAT16, RILL_COMPLEX128}) {
    for (const Shape& shape : {Shape{128, 256}, {131, 67}}) add_copy(cases, shape, dtype, kColumns);
  }
}

void permuted(Cases& cases) {
  for (const Shape& shape : {Shape{3, 4, 5, 6}, {24, 5, 3, 40}, {33, 2, 7, 65}, {96, 3, 4, 96}}) {
    add_copy(cases, shape, RILL_FLOAT32, kColumns);
    add_copy(cases, shape, RILL_FLOAT32, {.order = {2, 0, 3, 1}});
  }
  for (const Shape& shape : {Shape{5, 37, 70}, {40, 36, 44}, {300, 3, 2}}) {
    add_scaled_sum(cases, shape, {.order = {0, 2, 1}}, {.order = {1, 2, 0}});
  }
}

// No length is 1, so each further axis doubles the work.
void high_rank(Cases& cases) {
  add_copy(cases, {2, 3, 2, 3, 2, 3, 2, 5}, RILL_INT32, {.pad = 1, .flip = 0x55});
  add_copy(cases, Shape(19, 2), RILL_INT32, kColumns);
}

void mixed_widths(Cases& cases) {
  for (const int64_t shift : {0, 1, 4}) {
    for (const int64_t n : {3, 16, 1000, 66003}) {
      Case& c = cases.add({n});
      const Layout layout = {.shift = shift};
      const Node byte = c.cast(c.load(RILL_INT8, layout), RILL_FLOAT64);
      const Node half = c.cast(c.load(RILL_FLOAT16, layout, reals(-4, 4)), RILL_FLOAT64);
      const Node wide = c.load(RILL_FLOAT64, layout, reals(-9, 9));
      const Node product = c.apply(RILL_OP_multiply, byte, half);
      const Node chosen = c.apply(RILL_OP_where, c.load(RILL_BOOL, layout), product, wide);
      c.store(chosen, layout);
      c.store(c.apply(RILL_OP_less, product, wide), layout);
      c.store(c.cast(chosen, RILL_INT16), layout);
    }
  }
}

// The old element is needed after the new one is known, and a point run twice would show.
void in_place(Cases& cases) {
  const auto add = [&](const Shape& shape, const Layout& updated, const Layout& other) {
    Case& c = cases.add(shape);
    const Node x = c.load(RILL_INT32, updated);
    c.store_in_place(c.apply(RILL_OP_add, x, c.load(RILL_INT32, other)), x);
    c.store(x);
  };
  for (const int64_t n : {1, 7, 1025, 300001}) add({n}, {}, {});
  add({5003}, {.shift = 1, .flip = 1}, {});
  for (const Shape& shape : {Shape{67, 131}, {256, 192}}) add(shape, {}, kColumns);
}

void halves(Cases& cases) {
  for (const rill_dtype dtype : {RILL_FLOAT16, RILL_BFLOAT16}) {
    for (const int64_t n : {5, 20001}) {
      Case& c = cases.add({n});
      const Node x = c.load(dtype, {}, with_specials(any_size(20), 9));
      const Node wide = c.cast(x, RILL_FLOAT32);
      const Node square = c.cast(c.apply(RILL_OP_multiply, wide, wide), dtype);
      c.store(c.apply(RILL_OP_add, c.cast(square, RILL_FLOAT32), wide));
      c.store(square);
      c.store(c.apply(RILL_OP_where, c.load(RILL_BOOL), x, c.scalar(dtype, -1.5)));
    }
  }
}

void complex_numbers(Cases& cases) {
  for (const int64_t shift : {0, 1}) {
    for (const int64_t n : {1, 3, 9001}) {
      Case& c = cases.add({n});
      const Node z = c.load(RILL_COMPLEX64, {.shift = shift});
      const Node w = c.apply(RILL_OP_add, c.load(RILL_COMPLEX128), c.scalar(RILL_COMPLEX128, 0.5));
      const Node product = c.apply(RILL_OP_multiply, c.cast(z, RILL_COMPLEX128), w);
      const Node moved = c.apply(RILL_OP_add, product, c.scalar(RILL_COMPLEX128, 0.1));
      const Node re = c.result_of(RILL_OP_complex_parts, 0, moved);
      c.store(c.cast(c.apply(RILL_OP_complex, c.result_of(RILL_OP_complex_parts, 1, moved), re),
                     RILL_COMPLEX64),
              {.shift = shift});
      c.store(moved);
      c.store(re);
    }
  }
}

// The programs differ in nothing else, so no cache may take one for the other.
void one_result(Cases& cases) {
  for (const int result : {0, 1}) {
    Case& c = cases.add({1001});
    c.store(c.result_of(RILL_OP_complex_parts, result, c.load(RILL_COMPLEX64)));
  }
}

// Just past half way between two neighbours in a narrower type, where rounding twice goes wrong.
Value near_a_tie(int64_t /*position*/, uint64_t random) {
  const int digits = random % 3 == 0 ? 8 : random % 3 == 1 ? 11 : 24;
  const int64_t integer = (int64_t{1} << 50) + (int64_t{1} << (50 - digits)) + (random & 8 ? 1 : 0);
  return {integer, static_cast<double>(integer) * 0x1p-50};
}

void casts(Cases& cases) {
  const Fill values = with_specials(sprinkled(any_size(70), near_a_tie, 8), 8);
  for (rill_dtype first = RILL_BOOL; first <= RILL_FLOAT64; first += 2) {
    Case& c = cases.add({3001});
    for (rill_dtype from = first; from <= std::min<rill_dtype>(first + 1, RILL_FLOAT64); ++from) {
      const Node x = c.load(from, {}, values);
      for (rill_dtype to = RILL_BOOL; to <= RILL_FLOAT64; ++to) c.store(c.cast(x, to));
    }
  }
}

void bitcasts(Cases& cases) {
  Case& c = cases.add({1003});
  for (const auto& [real, integer] : {std::pair<rill_dtype, rill_dtype>{RILL_FLOAT16, RILL_UINT16},
                                      {RILL_BFLOAT16, RILL_INT16},
                                      {RILL_FLOAT32, RILL_INT32},
                                      {RILL_FLOAT64, RILL_UINT64}}) {
    const Node bits = c.bitcast(c.load(real, {}, any_size(12)), integer);
    c.store(bits);
    c.store(c.bitcast(c.apply(RILL_OP_bitwise_xor, bits, c.scalar(integer, 5)), real));
  }
}

// Every limit at once, with all the loads alive until the end.
void largest(Cases& cases) {
  for (const Shape& shape : {Shape{5003}, {3, 4, 5, 3, 7}}) {
    Case& c = cases.add(shape);
    std::vector<Node> leaves;
    leaves.reserve(RILL_MAX_OPERANDS + RILL_MAX_SCALARS);
    for (int i = 0; i < RILL_MAX_OPERANDS - 1; ++i) {
      leaves.push_back(c.load(RILL_INT64, {.pad = i}, any_size(0)));
    }
    for (int i = 0; i < RILL_MAX_SCALARS; ++i) leaves.push_back(c.scalar(RILL_INT64, 2 * i + 3));
    Node last = leaves.back();
    for (size_t i = 0; last < RILL_MAX_INSTRUCTIONS - 2; ++i) {
      const Node leaf = leaves[i % leaves.size()];
      const bool multiplies = leaf >= RILL_MAX_OPERANDS && i % 4 == 0;
      const int mixes = i % 2 == 0 ? RILL_OP_add : RILL_OP_bitwise_xor;
      last = c.apply(multiplies ? RILL_OP_multiply : mixes, last, leaf);
    }
    c.store(last);
  }
}

// More operands to turn round than shared memory has room for at the usual tile size.
void many_transposed(Cases& cases) {
  Case& c = cases.add({70, 90});
  Node total = c.load(RILL_COMPLEX128);
  for (int i = 0; i < 12; ++i)
    total = c.apply(RILL_OP_add, total, c.load(RILL_COMPLEX128, kColumns));
  c.store(total);
  c.store(total, kColumns);
}

}  // namespace

std::vector<Family> map_families() {
  return {{"map_tails", tails},
          {"map_misaligned", misaligned},
          {"map_strided", strided},
          {"map_padded_rows", padded_rows},
          {"map_broadcast", broadcast},
          {"map_fill", fill},
          {"map_transposed", transposed},
          {"map_beyond_the_caches", beyond_the_caches},
          {"map_transposed_widths", transposed_widths},
          {"map_many_transposed", many_transposed},
          {"map_permuted", permuted},
          {"map_high_rank", high_rank},
          {"map_mixed_widths", mixed_widths},
          {"map_in_place", in_place},
          {"map_halves", halves},
          {"map_complex", complex_numbers},
          {"map_one_of_several_results", one_result},
          {"map_casts", casts},
          {"map_bitcasts", bitcasts},
          {"map_largest", largest}};
}

}  // namespace rill::testing
