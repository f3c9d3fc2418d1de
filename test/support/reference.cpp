#include "support/reference.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace rill::test {
namespace {

void advance(Shape& index, const Shape& shape) {
  for (size_t axis = shape.size(); axis-- > 0;) {
    if (++index[axis] < shape[axis]) return;
    index[axis] = 0;
  }
}

Reference tabulate(DType dtype, const Shape& shape, FunctionRef<Value(const Shape&)> value) {
  Reference result{dtype, shape, Values(size_of(shape))};
  Shape index(shape.size());
  for (Value& element : result.values) {
    element = value(index);
    advance(index, shape);
  }
  return result;
}

// The values along `axes`, grouped by the row-major position along the others.
std::vector<Values> group(const Reference& x, const std::vector<int32_t>& axes, Shape& kept_shape) {
  std::vector<size_t> kept;
  for (size_t axis = 0; axis < x.shape.size(); ++axis) {
    if (std::ranges::count(axes, static_cast<int32_t>(axis)) != 0) continue;
    kept.push_back(axis);
    kept_shape.push_back(x.shape[axis]);
  }
  std::vector<Values> groups(size_of(kept_shape));
  Shape index(x.shape.size());
  for (const Value& value : x.values) {
    int64_t position = 0;
    for (const size_t axis : kept) position = position * x.shape[axis] + index[axis];
    groups[position].push_back(value);
    advance(index, x.shape);
  }
  return groups;
}

}  // namespace

Value Reference::at(const Shape& index) const {
  const size_t extra = index.size() - shape.size();
  int64_t position = 0;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    position = position * shape[axis] + (shape[axis] == 1 ? 0 : index[extra + axis]);
  }
  return values.at(position);
}

int64_t size_of(const Shape& shape) {
  int64_t size = 1;
  for (const int64_t length : shape) size *= length;
  return size;
}

Shape unravel(int64_t position, const Shape& shape) {
  Shape index(shape.size());
  for (size_t axis = shape.size(); axis-- > 0; position /= shape[axis]) {
    index[axis] = position % shape[axis];
  }
  return index;
}

Shape broadcast_shapes(const Shape& a, const Shape& b) {
  Shape result = a.size() < b.size() ? b : a;
  const Shape& shorter = a.size() < b.size() ? a : b;
  for (size_t axis = 0; axis < shorter.size(); ++axis) {
    if (shorter[axis] != 1) result[result.size() - shorter.size() + axis] = shorter[axis];
  }
  return result;
}

Reference generate(DType dtype, const Shape& shape, FunctionRef<Value(const Shape&)> value) {
  return rounded(tabulate(dtype, shape, value), dtype);
}

Reference iota(DType dtype, const Shape& shape) {
  Real next = 0;
  return generate(dtype, shape, [&](const Shape&) { return next++; });
}

Reference random_values(DType dtype, const Shape& shape, uint64_t seed, Real low, Real high) {
  low = std::max(low, lowest_of(dtype));
  high = std::min(high, highest_of(dtype));
  // The engine's output is fixed by the C++ standard; that of its distributions is not.
  std::mt19937_64 engine(seed);
  const auto draw = [&] {
    const Real unit = Real(engine()) * 0x1p-64L;
    if (is_inexact(dtype)) return low + unit * (high - low);
    return low + std::floor(unit * (high - low + 1));
  };
  return generate(dtype, shape, [&](const Shape&) {
    return kind_of(dtype) == 'c' ? Value{draw(), draw()} : Value{draw()};
  });
}

Reference rounded(Reference x, DType dtype) {
  x.dtype = dtype;
  for (Value& value : x.values) value = round_to(dtype, value);
  return x;
}

Reference map(const Reference& x, DType dtype, FunctionRef<Value(Value)> function) {
  Reference result{dtype, x.shape, x.values};
  for (Value& value : result.values) value = function(value);
  return result;
}

Reference map(const Reference& a, const Reference& b, DType dtype,
              FunctionRef<Value(Value, Value)> function) {
  return tabulate(dtype, broadcast_shapes(a.shape, b.shape),
                  [&](const Shape& index) { return function(a.at(index), b.at(index)); });
}

Reference reduce(const Reference& x, const std::vector<int32_t>& axes, DType dtype,
                 FunctionRef<Value(const Values&)> function) {
  Reference result{dtype};
  for (const Values& values : group(x, axes, result.shape)) {
    result.values.push_back(function(values));
  }
  return result;
}

Reference map_lines(const Reference& x, int32_t axis, int64_t length, DType dtype,
                    FunctionRef<Values(const Values&)> function) {
  Shape shape;
  std::vector<Values> lines = group(x, {axis}, shape);
  for (Values& line : lines) line = function(line);
  const int64_t inner = size_of(Shape(shape.begin() + axis, shape.end()));
  shape.insert(shape.begin() + axis, length);
  Reference result{dtype, shape, Values(size_of(shape))};
  for (int64_t i = 0; i < result.size(); ++i) {
    result.values[i] = lines[i / inner / length * inner + i % inner].at(i / inner % length);
  }
  return result;
}

Array upload(const Reference& x, const Options& options) {
  detail::check_count(x.values.size(), x.shape);
  const int64_t width = dtype_size(x.dtype);
  std::vector<char> bytes(x.size() * width);
  for (int64_t i = 0; i < x.size(); ++i) {
    encode(x.dtype, round_to(x.dtype, x.values[i]), &bytes[i * width]);
  }
  return from_host(bytes.data(), x.dtype, x.shape, options);
}

Reference download(const Array& x, const Options& options) {
  Reference result{x.dtype(), x.shape(), Values(x.size())};
  const int64_t width = dtype_size(result.dtype);
  std::vector<char> bytes(result.size() * width);
  to_host(bytes.data(), result.size() * width, x, options);
  for (int64_t i = 0; i < result.size(); ++i) {
    result.values[i] = decode(result.dtype, &bytes[i * width]);
  }
  return result;
}

Array array_of(DType dtype, const Values& values) {
  return upload({dtype, {static_cast<int64_t>(values.size())}, values});
}

}  // namespace rill::test
