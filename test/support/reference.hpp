// Plain row-major host arrays in higher precision, for expected values.
#pragma once

#include <vector>

#include "support/dtypes.hpp"
#include "support/function_ref.hpp"

namespace rill::test {

using Values = std::vector<Value>;

// `dtype` is the type of the array that it stands for. The values may be more precise than that.
struct Reference {
  DType dtype = kFloat64;
  Shape shape;
  Values values;

  int64_t size() const { return static_cast<int64_t>(values.size()); }
  // Broadcasts: `index` may have more axes, and any position along an axis of length 1.
  Value at(const Shape& index) const;
};

int64_t size_of(const Shape& shape);
// The index of a row-major position.
Shape unravel(int64_t position, const Shape& shape);
Shape broadcast_shapes(const Shape& a, const Shape& b);

// These four round each value to the type.
Reference generate(DType dtype, const Shape& shape, FunctionRef<Value(const Shape& index)> value);
// 0, 1, 2 and so on, row-major.
Reference iota(DType dtype, const Shape& shape);
// Uniform in [low, high] as far as the type reaches, and the same for a seed everywhere.
Reference random_values(DType dtype, const Shape& shape, uint64_t seed, Real low = -8,
                        Real high = 8);
Reference rounded(Reference x, DType dtype);

// These keep the function's precision. The second broadcasts.
Reference map(const Reference& x, DType dtype, FunctionRef<Value(Value)> function);
Reference map(const Reference& a, const Reference& b, DType dtype,
              FunctionRef<Value(Value, Value)> function);
// One value for each row-major list of the values along `axes`, which are not negative.
Reference reduce(const Reference& x, const std::vector<int32_t>& axes, DType dtype,
                 FunctionRef<Value(const Values&)> function);
// Replaces each line along `axis` by the function's, which has `length` values.
Reference map_lines(const Reference& x, int32_t axis, int64_t length, DType dtype,
                    FunctionRef<Values(const Values&)> function);

// Neither converts on the device: rounding and encoding are done here.
Array upload(const Reference& x, const Options& options = {});
Reference download(const Array& x, const Options& options = {});
// One axis of these values.
Array array_of(DType dtype, const Values& values);

}  // namespace rill::test
