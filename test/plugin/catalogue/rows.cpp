#include <cmath>

#include "catalogue/catalogue.hpp"

namespace rill::testing {
namespace {

bool fits(const Cases& cases, const Shape& shape) {
  return shape.back() >= 1 && shape.back() <= cases.max_fused_row;
}

void add_softmax(Cases& cases, const Shape& shape, const Layout& layout = {}) {
  if (!fits(cases, shape)) return;
  Case& c = cases.add(shape, 1);
  const Node x =
      c.load(RILL_FLOAT32, layout, sprinkled(reals(-110, -100), constant(-HUGE_VAL), 50));
  const Node shifted = c.apply(RILL_OP_subtract, x, c.reduce(RILL_COMBINE_MAX, x));
  const Node weight = c.apply(RILL_OP_exp, shifted);
  c.store(c.apply(RILL_OP_divide, weight, c.reduce(RILL_COMBINE_SUM, weight)), layout);
  c.allow(
      {32 * 0x1p-24});  // 4 units for each of two exp, and half a unit for each level of the sum
}

void softmax(Cases& cases) {
  const int64_t longest = cases.max_fused_row;
  for (const Shape& shape : {Shape{70, 1},
                             {1001, 3},
                             {67, 32},
                             {131, 33},
                             {9, 1000},
                             {70, 1024},
                             {1024},
                             {5, 4097},
                             {3, longest - 1},
                             {2, longest}}) {
    add_softmax(cases, shape);
  }
}

void softmax_strided(Cases& cases) {
  add_softmax(cases, {37, 256}, {.shift = 1, .pad = 2});
  add_softmax(cases, {130, 50}, kColumns);
  add_softmax(cases, {3, 7, 100}, {.pad = 4, .flip = 5});
}

// In float64 and in place, with weights along the row and the statistics stored too.
void layer_norm(Cases& cases) {
  for (const Shape& shape : {Shape{300, 5}, {33, 768}, {3, cases.max_fused_row}}) {
    if (!fits(cases, shape)) continue;
    Case& c = cases.add(shape, 1);
    const Node count = c.scalar(RILL_FLOAT64, static_cast<double>(shape.back()));
    const Node x = c.load(RILL_FLOAT64, {}, reals(-1, 3));
    const Node mean = c.apply(RILL_OP_divide, c.reduce(RILL_COMBINE_SUM, x), count);
    const Node centred = c.apply(RILL_OP_subtract, x, mean);
    const Node squares = c.reduce(RILL_COMBINE_SUM, c.apply(RILL_OP_multiply, centred, centred));
    const Node deviation = c.apply(RILL_OP_sqrt, c.apply(RILL_OP_divide, squares, count));
    const Node scaled = c.apply(RILL_OP_divide, centred, deviation);
    const Node gain = c.load(RILL_FLOAT64, {.repeat = 1}, reals(-1, 1));
    c.store_in_place(c.apply(RILL_OP_multiply, scaled, gain), x);
    c.store(mean, c.per_row());
    c.store(deviation, c.per_row({.step = 3}));
    c.allow({64 * 0x1p-53, 1});
  }
}

// A reduction that uses another, though no element is stored.
void chained(Cases& cases) {
  for (const Shape& shape : {Shape{100, 7}, {11, 2001}}) {
    if (!fits(cases, shape)) continue;
    Case& c = cases.add(shape, 1);
    const Node x = c.load(RILL_INT16, {}, integers(-300, 300));
    const Node before =
        c.apply(RILL_OP_less, c.index({.repeat = 1}), c.find_extreme(RILL_COMBINE_ARGMAX, x));
    const Node kept = c.apply(RILL_OP_where, before, x, c.scalar(RILL_INT16, 1));
    c.store(c.reduce(RILL_COMBINE_SUM, c.cast(kept, RILL_INT64)), c.per_row());
  }
}

}  // namespace

std::vector<Family> row_families() {
  return {{"row_softmax", softmax},
          {"row_softmax_strided", softmax_strided},
          {"row_layer_norm", layer_norm},
          {"row_chained", chained}};
}

}  // namespace rill::testing
