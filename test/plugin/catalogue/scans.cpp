#include <cmath>

#include "catalogue/catalogue.hpp"

namespace rill::testing {
namespace {

void add_sum(Cases& cases, const Shape& shape, const Layout& in = {}, const Layout& out = {}) {
  Case& c = cases.add(shape, 1);
  c.store(c.scan(RILL_COMBINE_SUM, c.load(RILL_FLOAT32, in)), out);
}

void scan_whole(Cases& cases) {
  for (const int64_t n : {1, 2, 3, 33, 256, 1023, 1024, 1025, 4096, 4097, 8193, 65537, 3000001}) {
    add_sum(cases, {n});
  }
  for (const int64_t n : {5, 100001}) {
    add_sum(cases, {n}, kMisaligned, {.shift = 2});
    add_sum(cases, {n}, {.flip = 1}, {.step = 2, .flip = 1});
  }
}

void scan_rows(Cases& cases) {
  for (const Shape& shape :
       {Shape{100, 1}, {70001, 3}, {259, 33}, {67, 64}, {70, 1024}, {9, 4097}, {3, 200000}}) {
    add_sum(cases, shape);
  }
  add_sum(cases, {3, 5, 301}, {.pad = 1, .flip = 2});
}

void scan_columns(Cases& cases) {
  for (const Shape& shape : {Shape{2, 2},
                             {3, 70001},
                             {33, 1025},
                             {128, 3001},
                             {1000, 700},
                             {1025, 257},
                             {132, 301},
                             {70001, 3}}) {
    add_sum(cases, shape, kColumns, kColumns);
  }
  add_sum(cases, {5, 36, 130}, {.order = {0, 2, 1}}, {.order = {0, 2, 1}});
  add_sum(cases, {70, 300}, kColumns);
}

void combiners(Cases& cases) {
  const Fill odd = [](int64_t, uint64_t random) { return Value{static_cast<int64_t>(random | 1)}; };
  const Fill rising = [](int64_t position, uint64_t random) {
    return Value{0, static_cast<double>(position + static_cast<int64_t>(random % 999) - 99999)};
  };
  const auto add = [&](int combiner, rill_dtype dtype, const Fill& fill) {
    Case& c = cases.add({50001}, 1);
    c.store(c.scan(combiner, c.load(dtype, {}, fill)));
  };
  add(RILL_COMBINE_PRODUCT, RILL_UINT64, odd);
  add(RILL_COMBINE_SUM, RILL_COMPLEX128, integers(-8, 8));
  add(RILL_COMBINE_MAX, RILL_FLOAT64, planted(rising, 40000, constant(NAN)));
  add(RILL_COMBINE_MIN, RILL_INT8, planted(integers(5, 127), 30000, constant(-7)));
  add(RILL_COMBINE_MAX, RILL_BOOL, planted(constant(0), 20000, constant(1)));
}

// An exclusive scan in place: the input is needed again after the scan.
void scan_in_place(Cases& cases) {
  const auto add = [&](const Shape& shape, const Layout& layout) {
    Case& c = cases.add(shape, 1);
    const Node x = c.load(RILL_INT32, layout, any_size(0));
    c.store_in_place(c.apply(RILL_OP_subtract, c.scan(RILL_COMBINE_SUM, x), x), x);
  };
  add({7}, {});
  add({300001}, {});
  add({40, 5000}, kColumns);
}

void segmented(Cases& cases) {
  for (const uint64_t period : {1, 3, 500, 40000}) {
    for (const Shape& shape : {Shape{200001}, {50, 70}, {36, 3000}}) {
      Case& c = cases.add(shape, 1);
      const Layout layout = shape[0] == 36 ? kColumns : Layout{};
      const Node starts = c.load(RILL_BOOL, layout, sprinkled(constant(0), constant(1), period));
      c.store(c.scan(RILL_COMBINE_SUM, c.load(RILL_INT64, layout), starts), layout);
    }
  }
}

void compaction(Cases& cases) {
  for (const double threshold : {-9, 0, 9}) {
    for (const int64_t n : {1, 1000, 200003}) {
      Case& c = cases.add({n}, 1);
      const Node x = c.load(RILL_FLOAT32);
      const Node keep = c.apply(RILL_OP_less, x, c.scalar(RILL_FLOAT32, threshold));
      const Node count = c.scan(RILL_COMBINE_SUM, c.cast(keep, RILL_INT64));
      const Node at = c.apply(RILL_OP_subtract, count, c.scalar(RILL_INT64, 1));
      const Node position = c.index();
      const Node is_last =
          c.apply(RILL_OP_less, c.scalar(RILL_INT64, static_cast<double>(n - 2)), position);
      c.scatter(RILL_COMBINE_NONE, x, kShared, n, at, keep);
      c.scatter(RILL_COMBINE_NONE, position, kShared, n, at, keep);
      c.scatter(RILL_COMBINE_NONE, count, kShared, 1, c.scalar(RILL_INT64, 0), is_last);
    }
  }
}

// The bound is a pairwise scan's: half a unit in the last place for each level, up and down.
void scan_accuracy(Cases& cases) {
  for (const Fill& fill : {reals(0, 1), constant(0.1)}) {
    for (const Shape& shape : {Shape{2000001}, {4, 100000}, {256, 4000}}) {
      Case& c = cases.add(shape, 1);
      c.store(c.scan(RILL_COMBINE_SUM, c.load(RILL_FLOAT32, kColumns, fill)), kColumns);
      c.allow({2 * std::ceil(std::log2(shape.back())) * 0x1p-24});
    }
  }
}

}  // namespace

std::vector<Family> scan_families() {
  return {{"scan_whole", scan_whole},       {"scan_rows", scan_rows},
          {"scan_columns", scan_columns},   {"scan_combiners", combiners},
          {"scan_in_place", scan_in_place}, {"scan_segmented", segmented},
          {"scan_compaction", compaction},  {"scan_accuracy", scan_accuracy}};
}

}  // namespace rill::testing
