// Element types: promotion, weak scalars and conversion.
#include <algorithm>
#include <sstream>

#include "support/support.hpp"

namespace rill::test {
namespace {

// numpy.promote_types for every pair, as kind and bytes. The first row names the columns.
constexpr const char* kNumPyPromotions[] = {
    "b1  i1  i2  i4  i8  u1  u2  u4  u8  f2  f4  f8  c8  c16",
    "i1  i1  i2  i4  i8  i2  i4  i8  f8  f2  f4  f8  c8  c16",
    "i2  i2  i2  i4  i8  i2  i4  i8  f8  f4  f4  f8  c8  c16",
    "i4  i4  i4  i4  i8  i4  i4  i8  f8  f8  f8  f8  c16 c16",
    "i8  i8  i8  i8  i8  i8  i8  i8  f8  f8  f8  f8  c16 c16",
    "u1  i2  i2  i4  i8  u1  u2  u4  u8  f2  f4  f8  c8  c16",
    "u2  i4  i4  i4  i8  u2  u2  u4  u8  f4  f4  f8  c8  c16",
    "u4  i8  i8  i8  i8  u4  u4  u4  u8  f8  f8  f8  c16 c16",
    "u8  f8  f8  f8  f8  u8  u8  u8  u8  f8  f8  f8  c16 c16",
    "f2  f2  f4  f8  f8  f2  f4  f8  f8  f2  f4  f8  c8  c16",
    "f4  f4  f4  f8  f8  f4  f4  f8  f8  f4  f4  f8  c8  c16",
    "f8  f8  f8  f8  f8  f8  f8  f8  f8  f8  f8  f8  c16 c16",
    "c8  c8  c8  c16 c16 c8  c8  c16 c16 c8  c8  c16 c8  c16",
    "c16 c16 c16 c16 c16 c16 c16 c16 c16 c16 c16 c16 c16 c16",
};

// "f2" is float16, which comes before bfloat16.
std::vector<DType> parse_types(const char* codes) {
  std::vector<DType> types;
  std::istringstream words(codes);
  for (std::string code; words >> code;) {
    for (const DType dtype : kAllTypes) {
      if (kind_of(dtype) + std::to_string(dtype_size(dtype)) != code) continue;
      types.push_back(dtype);
      break;
    }
  }
  return types;
}

// The ends of the type, ties and other values at which a conversion can go wrong.
Reference edge_values(DType dtype) {
  Values values = {0, 1, -1, 127, 128, 255, 256, 257, -129, 2049, 2051, 65519, 65520};
  values.insert(values.end(), {lowest_of(dtype), highest_of(dtype), 0x1p31L, 0x1p24L + 1,
                               0x1p60L + 0x1p36L + 1, 0x1p60L + 0x1p52L + 1, 0x1p63L});
  if (is_inexact(dtype)) {
    values.insert(values.end(),
                  {-0.0, 0.5, -0.9, 2.5, -128.7, kNan, kInf, -kInf, 0x1p-24L, 0x3p-25L, 0x1p-133L,
                   1 + 0x1p-11L + 0x1p-40L, 1 + 0x1p-8L + 0x1p-40L, Value(0, 1), Value(0.1, -0.3)});
  }
  return rounded({dtype, {std::ssize(values)}, values}, dtype);
}

// Within the range that a float has on its way to that integer type, in which it then wraps.
Value saturated(DType dtype, Value value) {
  if (std::isnan(value.real())) return 0;
  const DType wide = dtype_size(dtype) < 4 || dtype == kInt32 ? kInt32 : kInt64;
  return std::clamp(value.real(), lowest_of(wide), std::max(highest_of(wide), highest_of(dtype)));
}

void expect_conversion(DType from, DType to) {
  SCOPED_TRACE(std::string(dtype_name(from)) + " to " + dtype_name(to));
  const Reference values = edge_values(from);
  if (kind_of(from) == 'c' && kind_of(to) != 'c' && to != kBool) {
    EXPECT_ERROR(astype(upload(values), to), RILL_ERROR_TYPE, dtype_name(from), dtype_name(to));
    return;
  }
  const bool saturates = is_inexact(from) && !is_inexact(to) && to != kBool;
  expect_identical(astype(upload(values), to),
                   map(values, to, [&](Value v) { return saturates ? saturated(to, v) : v; }));
}

}  // namespace

RILL_TEST(Types, HaveNumPysNamesAndSizes) {
  std::string list;
  for (const DType dtype : kAllTypes) {
    list += dtype_name(dtype) + (":" + std::to_string(dtype_size(dtype)) + " ");
  }
  EXPECT_EQ(list,
            "bool:1 int8:1 int16:2 int32:4 int64:8 uint8:1 uint16:2 uint32:4 uint64:8 float16:2 "
            "bfloat16:2 float32:4 float64:8 complex64:8 complex128:16 ");
}

RILL_TEST(Types, TheHostModelKnowsTheHalfFormats) {
  const uint16_t bits[] = {0x3c00, 0xc100, 0x0001, 0x7bff, 0x7f80};
  const Values as_float16 = {1, -2.5, 0x1p-24L, 65504, kNan};
  const Values as_bfloat16 = {0x1p-7L, -8, 0x1p-133L, 0xffp113L, kInf};
  expect_values(from_host(bits, kFloat16, {5}), as_float16);
  expect_values(from_host(bits, kBfloat16, {5}), as_bfloat16);
}

RILL_TEST(Types, EveryOneSurvivesTheRoundTrip) {
  for (const DType dtype : kAllTypes) {
    SCOPED_TRACE(dtype_name(dtype));
    expect_identical(upload(edge_values(dtype)), edge_values(dtype));
  }
}

RILL_TEST(Types, AnyNonzeroHostByteIsTrue) {
  const uint8_t bytes[] = {0, 1, 2, 255};
  expect_values(astype(from_host(bytes, kBool, {4}), kInt32), {0, 1, 1, 1});
}

RILL_TEST(Types, PromoteAsInNumPy) {
  const std::vector<DType> types = parse_types(kNumPyPromotions[0]);
  ASSERT_EQ(types.size(), 14U);
  for (size_t row = 0; row < types.size(); ++row) {
    const std::vector<DType> wanted = parse_types(kNumPyPromotions[row]);
    for (size_t column = 0; column < types.size(); ++column) {
      const DType a = types[row];
      const DType b = types[column];
      SCOPED_TRACE(std::string(dtype_name(a)) + " with " + dtype_name(b));
      EXPECT_EQ(promote_types(a, b), wanted[column]);
      // A 0-d array is not weak.
      EXPECT_EQ(result_type(empty({2}, a), empty({}, b)), wanted[column]);
      if (!on_cpu()) continue;
      expect_equal(array_of(a, {1}) * array_of(b, {1}), {wanted[column], {1}, {1}});
    }
  }
}

RILL_TEST(Types, Bfloat16PromotesToWhatHoldsBoth) {
  const std::vector<DType> wanted = {kBfloat16, kBfloat16, kFloat32, kFloat64,   kFloat64,
                                     kBfloat16, kFloat32,  kFloat64, kFloat64,   kFloat32,
                                     kBfloat16, kFloat32,  kFloat64, kComplex64, kComplex128};
  for (size_t i = 0; i < wanted.size(); ++i) {
    EXPECT_EQ(promote_types(kBfloat16, kAllTypes[i]), wanted[i]) << dtype_name(kAllTypes[i]);
    EXPECT_EQ(promote_types(kAllTypes[i], kBfloat16), wanted[i]) << dtype_name(kAllTypes[i]);
  }
}

RILL_TEST(Types, AWeakScalarRaisesOnlyTheKind) {
  for (const DType dtype : kAllTypes) {
    SCOPED_TRACE(dtype_name(dtype));
    const Array x = empty({0}, dtype);
    const bool single = is_inexact(dtype) && dtype != kFloat64 && dtype != kComplex128;
    expect_dtype(x + true, dtype);
    expect_dtype(1 + x, dtype == kBool ? kInt64 : dtype);
    expect_dtype(x * 1U, dtype == kBool ? kInt64 : dtype);
    expect_dtype(x * 1.5, is_inexact(dtype) ? dtype : kFloat64);
    expect_dtype(Value(0, 1) * x, single ? kComplex64 : kComplex128);
    EXPECT_EQ(result_type(1, x, 1.5), is_inexact(dtype) ? dtype : kFloat64);
  }
}

RILL_TEST(Types, AWeakIntegerMustFit) {
  EXPECT_ERROR(empty({1}, kUint8) + -1, RILL_ERROR_OVERFLOW, "-1", "uint8");
  EXPECT_ERROR(empty({1}, kInt8) * -129, RILL_ERROR_OVERFLOW, "-129");
  EXPECT_ERROR(empty({1}, kInt64) + UINT64_MAX, RILL_ERROR_OVERFLOW, "18446744073709551615");
  expect_values(array_of(kUint64, {0}) + UINT64_MAX, {highest_of(kUint64)});
  expect_values(array_of(kInt8, {0}) + -128, {-128});
  // NumPy 2 compares and divides by value.
  expect_values(array_of(kUint8, {0, 255}) > -1, {1, 1});
  expect_values(array_of(kUint8, {0, 44}) == 300, {0, 0});
  expect_values(array_of(kUint8, {250}) / 1000, {0.25});
}

RILL_TEST(Types, SignedAndUnsignedCompareByValue) {
  const Array signed_values = array_of(kInt64, {-1, 0x1p62L + 1});
  const Array unsigned_values = array_of(kUint64, {highest_of(kUint64), 0x1p62L});
  expect_values(signed_values < unsigned_values, {1, 0});
  expect_values(signed_values == unsigned_values, {0, 0});
}

RILL_TEST(Types, AWeakFloatIsRoundedToTheArraysType) {
  expect_values(array_of(kFloat32, {0.1}) == 0.1, {1});
  expect_values(array_of(kFloat16, {1}) * 1e6, {kInf});
}

RILL_TEST(Types, WeakScalarsCostNoDeviceMemory) {
  const Array x = array_of(kFloat32, {1});
  const Meter meter;
  const Array two = scalar(2);
  EXPECT_TRUE(two.device() == Device() && !two.is_writable() && two.rank() == 0);
  x *= two;
  synchronize();
  expect_count(meter.allocations(), 0);
  expect_values(x, {2});
  expect_equal(add(two, 0.5), {kFloat64, {}, {2.5}});
}

RILL_TEST(Types, ConvertWithOneRounding) {
  const std::vector<DType> sources = types_to_try({kInt64, kFloat64});
  const std::vector<DType> targets =
      types_to_try({kBool, kInt8, kUint64, kFloat16, kBfloat16, kFloat32});
  for (const DType from : sources) {
    for (const DType to : targets) expect_conversion(from, to);
  }
  expect_conversion(kComplex128, kComplex64);
  expect_conversion(kComplex64, kBool);
  expect_conversion(kFloat32, kInt32);
}

RILL_TEST(Clip, BoundsPromoteUnlessATypeIsAskedFor) {
  const Real odd = 9007199254740993.0L;
  expect_equal(clip(array_of(kUint64, {odd}), -1, {}), {kUint64, {1}, {odd}});
  expect_equal(clip(array_of(kInt64, {odd}), {}, array_of(kUint64, {0x1p63L}), {.dtype = kInt64}),
               {kInt64, {1}, {odd}});
  expect_equal(clip(array_of(kInt8, {5}), array_of(kInt64, {300}), {}), {kInt64, {1}, {300}});
  EXPECT_ERROR(clip(array_of(kInt8, {5}), 300, 400), RILL_ERROR_OVERFLOW, "300", "int8");
  expect_equal(clip(array_of(kBool, {1}), 2, 3), {kInt64, {1}, {2}});
}

}  // namespace rill::test
