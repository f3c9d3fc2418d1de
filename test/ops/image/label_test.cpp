// label against a flood fill, and region measures against plain loops.
#include <array>
#include <random>

#include "support/support.hpp"

namespace rill::test {
namespace {

using Point = std::array<int64_t, 3>;

struct Mask {
  Mask(const Shape& lengths, FunctionRef<bool(int64_t z, int64_t y, int64_t x)> is_set)
      : shape(lengths) {
    std::copy(lengths.rbegin(), lengths.rend(), padded.rbegin());
    for (int64_t i = 0; i < size_of(lengths); ++i) {
      const Point at = point(i);
      bytes.push_back(is_set(at[0], at[1], at[2]) ? 1 : 0);
    }
  }

  Point point(int64_t i) const {
    return {i / padded[2] / padded[1], i / padded[2] % padded[1], i % padded[2]};
  }
  Array upload() const { return from_host(bytes.data(), kBool, shape); }

  Shape shape;
  Point padded = {1, 1, 1};
  std::vector<uint8_t> bytes;
};

Mask random_mask(const Shape& shape, unsigned percent) {
  std::minstd_rand bits(percent + 1);
  return {shape, [&](int64_t, int64_t, int64_t) { return bits() % 100 < percent; }};
}

std::vector<Point> neighbour_steps(const Mask& mask, int32_t connectivity) {
  std::vector<Point> steps;
  for (int code = 0; code < 27; ++code) {
    const Point step = {code / 9 - 1, code / 3 % 3 - 1, code % 3 - 1};
    const bool fits = step[0] == 0 || mask.padded[0] > 1;
    if (fits && 3 - std::count(step.begin(), step.end(), 0) <= connectivity) steps.push_back(step);
  }
  return steps;
}

// Returns the count.
int64_t flood_fill(const Mask& mask, int32_t connectivity, std::vector<int64_t>& labels) {
  const std::vector<Point> steps = neighbour_steps(mask, connectivity);
  const auto [planes, rows, width] = mask.padded;
  labels.assign(mask.bytes.size(), 0);
  int64_t count = 0;
  for (int64_t seed = 0; seed < std::ssize(labels); ++seed) {
    if (mask.bytes[seed] == 0 || labels[seed] != 0) continue;
    labels[seed] = ++count;
    for (std::vector<int64_t> open = {seed}; !open.empty();) {
      const auto [z0, y0, x0] = mask.point(open.back());
      open.pop_back();
      for (const auto& [dz, dy, dx] : steps) {
        const int64_t z = z0 + dz;
        const int64_t y = y0 + dy;
        const int64_t x = x0 + dx;
        if (z < 0 || y < 0 || x < 0 || z >= planes || y >= rows || x >= width) continue;
        const int64_t next = (z * rows + y) * width + x;
        if (mask.bytes[next] == 0 || labels[next] != 0) continue;
        labels[next] = count;
        open.push_back(next);
      }
    }
  }
  return count;
}

void expect_labels(const Labels& got, const Mask& mask, int32_t connectivity) {
  SCOPED_TRACE(describe(mask.shape) + " with connectivity " + std::to_string(connectivity));
  std::vector<int64_t> wanted;
  const auto count = static_cast<Real>(flood_fill(mask, connectivity, wanted));
  expect_equal(got.count, {kInt64, {}, {count}});
  ASSERT_EQ(got.labels.shape(), mask.shape);
  const std::vector<int64_t> labels = to_vector<int64_t>(astype(got.labels, kInt64));
  const auto [found, right] = std::mismatch(labels.begin(), labels.end(), wanted.begin());
  EXPECT_TRUE(found == labels.end())
      << "element " << found - labels.begin() << " is " << *found << ", not " << *right;
}

void expect_every_connectivity(const Mask& mask, DType dtype = kInt32) {
  const Array x = mask.upload();
  for (int32_t connectivity = 1; connectivity <= std::max(x.rank(), 1); ++connectivity) {
    const Labels got = label(x, connectivity, {.dtype = dtype});
    expect_dtype(got.labels, dtype);
    expect_labels(got, mask, connectivity);
  }
}

// One path, which winds inwards with a gap between its turns.
bool is_on_spiral(int64_t y, int64_t x, int64_t side) {
  const int64_t ring = std::min({y, x, side - 1 - y, side - 1 - x});
  return (ring % 2 == 0) != (x == ring && y == ring + 1);
}

}  // namespace

RILL_TEST(Label, NoBackgroundPixel) {
  const Labels got = label(ones({2, 2}));
  expect_equal(got.labels, {kInt32, {2, 2}, {1, 1, 1, 1}});
  expect_values(got.count, {1});
}

RILL_TEST(Label, NumbersRegionsByTheirFirstElements) {
  const Array mask = upload({kBool, {3, 5}, {1, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1}});
  expect_values(label(mask).labels, {1, 0, 2, 0, 3, 1, 0, 0, 0, 3, 0, 3, 3, 3, 3});
  expect_values(label(mask, 2).labels, {1, 0, 2, 0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1});
}

RILL_TEST(Label, RandomMasksWithRaggedTiles) {
  for (const Shape& shape : {Shape{},
                             {0},
                             {3, 0},
                             {1},
                             {33},
                             {65537},
                             {1, 70},
                             {700, 1},
                             {1500, 2},
                             {600, 5},
                             {64, 128},
                             {65, 129},
                             {1100, 67},
                             {3, 9000},
                             {4, 1, 40},
                             {9, 9, 1},
                             {2, 2, 2},
                             {18, 35, 67},
                             {300, 4, 3}}) {
    for (const unsigned percent : {15, 55}) expect_every_connectivity(random_mask(shape, percent));
  }
}

RILL_TEST(Label, Int64Labels) {
  expect_every_connectivity(random_mask({700, 70}, 55), kInt64);
  if (thorough()) expect_every_connectivity(random_mask({40, 30, 35}, 20), kInt64);
}

RILL_TEST(Label, AllSetNoneSetAndCheckerboards) {
  for (const Shape& shape : {Shape{70000}, {140, 270}, {18, 19, 66}}) {
    expect_every_connectivity(random_mask(shape, 0));
    expect_every_connectivity(random_mask(shape, 100));
    expect_every_connectivity(
        {shape, [](int64_t z, int64_t y, int64_t x) { return (z + y + x) % 2 == 0; }});
  }
}

RILL_TEST(Label, SpiralsCombsAndLongDiagonals) {
  const Mask spiral({301, 301},
                    [](int64_t, int64_t y, int64_t x) { return is_on_spiral(y, x, 301); });
  expect_every_connectivity(spiral);
  expect_values(label(spiral.upload()).count, {1});
  // The teeth meet only in the last row.
  expect_every_connectivity(
      {{200, 300}, [](int64_t, int64_t y, int64_t x) { return x % 2 == 0 || y == 199; }});
  for (const int64_t slope : {-1, 1}) {
    expect_every_connectivity(
        {{260, 260}, [&](int64_t, int64_t y, int64_t x) { return (x + slope * y) % 5 == 0; }});
    for (const int64_t tilt : {-1, 1}) {
      expect_every_connectivity({{35, 35, 35}, [&](int64_t z, int64_t y, int64_t x) {
                                   return (x + slope * z) % 5 == 0 && (y + tilt * z) % 7 == 0;
                                 }});
    }
  }
}

RILL_TEST(Label, AnyViewOfAnyType) {
  for (const DType dtype : types_to_try({kInt8, kFloat32})) {
    for (const Layout layout : kAllLayouts) {
      if (!thorough() && layout != Layout::kOffset && layout != Layout::kTransposed) continue;
      SCOPED_TRACE(dtype_name(dtype) + std::string(" ") + layout_name(layout));
      const Input x = make_input(rounded(random_values(kInt64, {9, 70}, 1, -1, 1), dtype), layout);
      const Mask mask({9, 70}, [&](int64_t, int64_t row, int64_t column) {
        return x.values.at({row, column}) != Value(0);
      });
      expect_labels(label(x.array), mask, 1);
      expect_identical(x.array, x.values);
    }
  }
  expect_values(label(array_of(kFloat32, {kNan, -0.0, 0.5, 0, -kInf})).labels, {1, 0, 2, 0, 3});
}

RILL_TEST(Label, HonoursOutAndStream) {
  const Mask mask = random_mask({200, 90}, 55);
  const Array own = astype(mask.upload(), kInt32);
  expect_labels({own, label(own, 1, {.out = own}).count}, mask, 1);
  const Array offset = zeros({201, 90}, kInt32)[Slice(1, 201)];
  expect_labels({offset, label(mask.upload(), 2, {.out = offset}).count}, mask, 2);
  expect_labels(label(mask.upload(), 1, {.stream = Stream::create()}), mask, 1);
}

RILL_TEST(Label, ReplaysOnNewMasks) {
  const Array x = random_mask({70, 140}, 10).upload();
  Labels got;
  const Graph graph = capture([&] { got = label(x); });
  for (const unsigned percent : {55, 70}) {
    const Mask mask = random_mask({70, 140}, percent);
    assign(x, mask.upload());
    graph.replay();
    expect_labels(got, mask, 1);
  }
}

RILL_TEST(Label, RefusedMemoryIsAnErrorThatKeepsOut) {
  const Mask mask = random_mask({70, 140}, 55);
  const Array x = mask.upload();
  const Array out = upload(iota(kInt32, mask.shape));
  CountingAllocator counting;
  for (int64_t granted = 0;; ++granted) {
    counting.fail_after(granted);
    try {
      expect_labels(label(x, 1, {.out = out, .allocator = counting.allocator()}), mask, 1);
    } catch (const Error& error) {
      ASSERT_EQ(error.status(), RILL_ERROR_OUT_OF_MEMORY);
      expect_equal(out, iota(kInt32, mask.shape));
      synchronize();
      EXPECT_EQ(counting.counts().live_buffers, 0);
      ASSERT_LT(granted, 20);
      continue;
    }
    EXPECT_GT(granted, 1);
    break;
  }
}

RILL_TEST(Label, BadInput) {
  const Array x = ones({2, 3});
  EXPECT_ERROR(label(x, 4), RILL_ERROR_ARGUMENT, "rill_label", "connectivity is 4", "1 to 2");
  EXPECT_ERROR(label(x, 0), RILL_ERROR_ARGUMENT, "connectivity is 0");
  EXPECT_ERROR(label(ones({1, 2, 1, 2})), RILL_ERROR_SHAPE, "(1, 2, 1, 2)");
  EXPECT_ERROR(label(x, 1, {.dtype = kInt8}), RILL_ERROR_TYPE, "int8");
  EXPECT_ERROR(label(x, 1, {.out = x}), RILL_ERROR_TYPE, "options->out");
  EXPECT_ERROR(label(x, 1, {.out = zeros({3, 2}, kInt32)}), RILL_ERROR_SHAPE, "(3, 2)", "(2, 3)");
  EXPECT_ERROR(measure_regions(x, 1), RILL_ERROR_TYPE, "labels");
  EXPECT_ERROR(measure_regions(zeros({2}, kInt32), -1), RILL_ERROR_ARGUMENT, "count is -1");
  EXPECT_ERROR(measure_regions(zeros({}, kInt32), 1), RILL_ERROR_SHAPE, "labels");
  EXPECT_ERROR(measure_regions(zeros({2}, kInt32), 1, {.dtype = kInt32}), RILL_ERROR_TYPE, "int32");
}

namespace {

void expect_measures(const Input& labels, int64_t count) {
  const auto rank = static_cast<int64_t>(labels.values.shape.size());
  Reference areas = {kInt64, {count}, Values(count)};
  Reference centroids = {kFloat64, {count, rank}, Values(count * rank)};
  Reference boxes = {kInt64, {count, 2, rank}, Values(count * 2 * rank)};
  for (int64_t i = 0; i < labels.values.size(); ++i) {
    const int64_t row = static_cast<int64_t>(labels.values.values[i].real()) - 1;
    if (row < 0 || row >= count) continue;
    const Shape index = unravel(i, labels.values.shape);
    const bool is_first = (areas.values[row] += 1) == Value(1);
    for (int64_t axis = 0; axis < rank; ++axis) {
      const auto at = static_cast<Real>(index[axis]);
      Value& start = boxes.values[2 * row * rank + axis];
      Value& stop = boxes.values[(2 * row + 1) * rank + axis];
      centroids.values[row * rank + axis] += at;
      start = is_first ? at : std::min(start.real(), at);
      stop = std::max(stop.real(), at + 1);
    }
  }
  for (int64_t i = 0; i < count * rank; ++i) {
    centroids.values[i] = static_cast<double>(centroids.values[i].real()) /
                          static_cast<double>(areas.values[i / rank].real());
  }
  const Regions got = measure_regions(labels.array, count);
  expect_equal(got.areas, areas);
  expect_equal(got.centroids, centroids);
  expect_equal(got.boxes, boxes);
  expect_equal(labels.array, labels.values);
}

}  // namespace

// The labels run from -1 to 4, so some are ignored, or else some regions are not there.
RILL_TEST(Regions, MatchPlainLoops) {
  expect_measures(make_input(random_values(kInt32, {33, 47}, 1, -1, 4), Layout::kDense), 6);
  if (!thorough()) return;
  for (const Shape& shape : {Shape{1}, {65537}, {0, 3}, {40, 1}, {5, 6, 7}}) {
    for (const int64_t count : {0, 3}) {
      expect_measures(make_input(random_values(kInt32, shape, 2, -1, 4), Layout::kDense), count);
    }
  }
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    expect_measures(make_input(random_values(kInt64, {5, 6, 7}, 3, -1, 4), layout), 3);
    expect_measures(make_input(random_values(kUint8, {3, 300}, 4, 253, 255), layout), 300);
  }
}

}  // namespace rill::test
