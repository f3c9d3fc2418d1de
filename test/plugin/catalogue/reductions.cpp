#include <cmath>

#include "catalogue/catalogue.hpp"

namespace rill::testing {
namespace {

void add_sum(Cases& cases, const Shape& shape, int inner_rank, const Layout& layout = {}) {
  Case& c = cases.add(shape, inner_rank);
  c.store(c.reduce(RILL_COMBINE_SUM, c.load(RILL_FLOAT32, layout)), c.per_row());
}

void whole(Cases& cases) {
  for (const int64_t n : {1, 2, 3, 4, 31, 33, 257, 1024, 4097, 65536, 65537, 3000001}) {
    add_sum(cases, {n}, 1);
  }
  for (const int64_t n : {3, 5000, 300001}) add_sum(cases, {n}, 1, kMisaligned);
  add_sum(cases, {70001}, 1, {.step = 2, .flip = 1});
}

void rows(Cases& cases) {
  for (const Shape& shape : {Shape{1000, 1},
                             {5, 2},
                             {70001, 3},
                             {999, 4},
                             {301, 8},
                             {130, 17},
                             {67, 32},
                             {259, 33},
                             {19, 100},
                             {70, 1024},
                             {9, 4097},
                             {2, 65536},
                             {3, 300001}}) {
    add_sum(cases, shape, 1);
  }
  for (const Shape& shape : {Shape{41, 3}, {41, 1024}}) {
    add_sum(cases, shape, 1, {.shift = 1, .pad = 2, .flip = 1});
  }
}

void columns(Cases& cases) {
  for (const Shape& shape : {Shape{2, 2},
                             {2, 100001},
                             {3, 70000},
                             {4, 5000},
                             {31, 1025},
                             {33, 33},
                             {128, 3001},
                             {1000, 700},
                             {1025, 257},
                             {70001, 3},
                             {4096, 2}}) {
    add_sum(cases, shape, 1, kColumns);
  }
  add_sum(cases, {64, 500}, 1, {.shift = 1, .pad = 3, .flip = 2, .transposed = true});
}

void several_axes(Cases& cases) {
  for (const Shape& shape : {Shape{3, 5}, {300, 1000}, {20001, 3}})
    add_sum(cases, shape, 2, {.pad = 4});
  for (const Shape& shape : {Shape{5, 7, 3}, {3, 90, 257}, {70, 9, 64}}) {
    add_sum(cases, shape, 1, {.order = {0, 2, 1}});  // the middle axis of an array
    add_sum(cases, shape, 2, {.order = {1, 0, 2}});  // its first and last
  }
  add_sum(cases, {3, 4, 5, 6, 7, 3}, 3, {.flip = 0x12, .order = {3, 0, 4, 1, 5, 2}});
}

void repeated_input(Cases& cases) {
  for (const Shape& shape : {Shape{5, 3}, {5, 70001}}) {
    Case& c = cases.add(shape, 1);
    c.store(c.reduce(RILL_COMBINE_SUM, c.load(RILL_INT64, c.per_row())), c.per_row());
    c.store(c.reduce(RILL_COMBINE_SUM, c.scalar(RILL_INT32, 3)), c.per_row());
    c.store(c.reduce(RILL_COMBINE_SUM, c.load(RILL_INT32, {.repeat = 1})), c.per_row());
  }
}

struct Arrangement {
  Shape shape;
  Layout layout;
};

// One of each kind that a backend is likely to have a kernel for.
std::vector<Arrangement> arrangements() {
  return {{{70001}}, {{300, 3}}, {{21, 1000}}, {{132, 601}, kColumns}};
}

// A wrong identity shows, since no input is 0 and the extremes are on one side of it.
void real_combiners(Cases& cases) {
  for (const auto& [shape, layout] : arrangements()) {
    Case& c = cases.add(shape, 1);
    const Fill factors =
        sprinkled(sprinkled(constant(1), constant(-1), 2), constant(2), shape.back() / 3 + 1);
    for (const rill_dtype dtype : {RILL_FLOAT32, RILL_FLOAT64}) {
      const Node x = c.load(dtype, layout,
                            planted(reals(1, 9), 700, constant(dtype == RILL_FLOAT32 ? NAN : 10)));
      c.store(c.reduce(RILL_COMBINE_MIN, x), c.per_row());
      c.store(c.reduce(RILL_COMBINE_MAX, c.apply(RILL_OP_negative, x)), c.per_row());
      c.store(c.reduce(RILL_COMBINE_PRODUCT, c.load(dtype, layout, factors)), c.per_row());
    }
  }
}

void integer_combiners(Cases& cases) {
  const Fill odd = [](int64_t, uint64_t random) { return Value{static_cast<int64_t>(random | 1)}; };
  for (const auto& [shape, layout] : arrangements()) {
    Case& c = cases.add(shape, 1);
    for (const rill_dtype dtype : {RILL_INT32, RILL_UINT64}) {
      const Node x = c.load(dtype, layout, odd);
      for (int combiner = RILL_COMBINE_SUM; combiner <= RILL_COMBINE_MAX; ++combiner) {
        c.store(c.reduce(combiner, x), c.per_row());
      }
    }
    c.store(c.reduce(RILL_COMBINE_MAX, c.load(RILL_INT8, layout, integers(-128, -3))), c.per_row());
    c.store(c.reduce(RILL_COMBINE_MIN, c.load(RILL_UINT16, layout, integers(40000, 65535))),
            c.per_row());
    for (const int usual : {0, 1}) {
      const Node flags =
          c.load(RILL_BOOL, layout, sprinkled(constant(usual), constant(1 - usual), shape.back()));
      c.store(c.reduce(usual == 0 ? RILL_COMBINE_MAX : RILL_COMBINE_MIN, flags), c.per_row());
    }
  }
}

void complex_combiners(Cases& cases) {
  const Fill turns = [](int64_t, uint64_t random) {
    const double sign = random % 4 < 2 ? 1 : -1;
    return random % 2 == 0 ? Value{0, sign, 0} : Value{0, 0, sign};
  };
  for (const auto& [shape, layout] : arrangements()) {
    Case& c = cases.add(shape, 1);
    c.store(c.reduce(RILL_COMBINE_SUM, c.load(RILL_COMPLEX64, layout)), c.per_row());
    c.store(c.reduce(RILL_COMBINE_PRODUCT, c.load(RILL_COMPLEX128, layout, turns)), c.per_row());
  }
}

void add_extremes(Cases& cases, const Arrangement& arrangement, int inner_rank,
                  const Layout& order) {
  const Fill ties = integers(-9, -2);
  for (const Fill& fill :
       {ties, reals(1, 2), sprinkled(ties, constant(NAN), arrangement.shape.back()),
        constant(-HUGE_VAL), constant(HUGE_VAL), sprinkled(constant(0.0), constant(-0.0), 2)}) {
    Case& c = cases.add(arrangement.shape, inner_rank);
    const Node x = c.load(RILL_FLOAT32, arrangement.layout, fill);
    c.store(c.find_extreme(RILL_COMBINE_ARGMAX, x, order), c.per_row());
    c.store(c.find_extreme(RILL_COMBINE_ARGMIN, x, order), c.per_row());
  }
}

void extreme_positions(Cases& cases) {
  for (const Arrangement& arrangement : arrangements()) add_extremes(cases, arrangement, 1, {});
}

// The least position is not the first point visited.
void extreme_positions_reordered(Cases& cases) {
  add_extremes(cases, {{40001}}, 1, {.flip = 1});
  add_extremes(cases, {{130, 257}}, 2, kColumns);
}

void extreme_integers(Cases& cases) {
  for (const Fill& fill : {any_size(0), constant(0), constant(-1), constant(-128)}) {
    for (const int64_t n : {1, 40001}) {
      Case& c = cases.add({n}, 1);
      for (const rill_dtype dtype : {RILL_BOOL, RILL_INT8, RILL_UINT64}) {
        const Node x = c.load(dtype, {}, fill);
        c.store(c.find_extreme(RILL_COMBINE_ARGMAX, x), c.per_row());
        c.store(c.find_extreme(RILL_COMBINE_ARGMIN, x), c.per_row());
      }
    }
  }
}

// Two reductions, an update in place, another stored element, and an epilogue that updates a row.
void siblings(Cases& cases) {
  std::vector<Arrangement> all = arrangements();
  all.push_back({{1}});
  all.push_back({{3, 50000}, kColumns});
  for (const auto& [shape, layout] : all) {
    Case& c = cases.add(shape, 1);
    const Node x = c.load(RILL_FLOAT32, layout);
    const Node difference = c.apply(RILL_OP_subtract, x, c.load(RILL_FLOAT32, c.per_row()));
    const Node total = c.reduce(RILL_COMBINE_SUM, difference);
    const Node mean = c.apply(RILL_OP_divide, total, c.scalar(RILL_FLOAT32, 7));
    const Node running = c.load(RILL_FLOAT32, c.per_row({.step = 2}));
    c.store_in_place(difference, x);
    c.store(c.cast(x, RILL_INT8), layout);
    c.store_in_place(c.apply(RILL_OP_add, running, mean), running);
    c.store(c.cast(c.reduce(RILL_COMBINE_MAX, x), RILL_FLOAT16), c.per_row());
  }
}

// The bound is a pairwise sum's: half a unit in the last place for each level.
void accuracy(Cases& cases) {
  for (const Fill& fill : {reals(0, 1), constant(0.1)}) {
    for (const auto& [shape, layout] : std::vector<Arrangement>{
             {{4000001}}, {{5, 100000}}, {{4, 300000}, kColumns}, {{256, 5000}, kColumns}}) {
      Case& c = cases.add(shape, 1);
      c.store(c.reduce(RILL_COMBINE_SUM, c.load(RILL_FLOAT32, layout, fill)), c.per_row());
      c.allow({std::ceil(std::log2(shape.back())) * 0x1p-24});
    }
  }
}

// Each point needs the old element, and a row that was finished twice would show.
void rows_in_place(Cases& cases) {
  std::vector<Arrangement> all = arrangements();
  all.push_back({{5, 9}});
  for (const auto& [shape, layout] : all) {
    Case& c = cases.add(shape, 1);
    const Node old = c.load(RILL_INT64, c.per_row());
    const Node terms = c.apply(RILL_OP_multiply, c.load(RILL_INT64, layout), old);
    c.store_in_place(c.apply(RILL_OP_subtract, old, c.reduce(RILL_COMBINE_SUM, terms)), old);
  }
}

}  // namespace

std::vector<Family> reduce_families() {
  return {{"reduce_whole", whole},
          {"reduce_rows", rows},
          {"reduce_columns", columns},
          {"reduce_several_axes", several_axes},
          {"reduce_repeated_input", repeated_input},
          {"reduce_real_combiners", real_combiners},
          {"reduce_integer_combiners", integer_combiners},
          {"reduce_complex_combiners", complex_combiners},
          {"reduce_extreme_positions", extreme_positions},
          {"reduce_extreme_positions_reordered", extreme_positions_reordered},
          {"reduce_extreme_integers", extreme_integers},
          {"reduce_siblings", siblings},
          {"reduce_in_place", rows_in_place},
          {"reduce_accuracy", accuracy}};
}

}  // namespace rill::testing
