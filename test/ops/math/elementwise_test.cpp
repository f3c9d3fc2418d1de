// Each public row of operations.def, and each cast, for every type.
#include <algorithm>
#include <sstream>
#include <string_view>

#include "reference/compare.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

using reference::Numbers;

struct Operation {
  std::string_view name;
  rill_status (*call)(rill_array* result, rill_array a, rill_array b);
};

#define ARGUMENTS_1 a
#define ARGUMENTS_2 a, b
#define ARGUMENTS_3 a, b, b  // only `where`, which has a test of its own
const Operation kOperations[] = {
#define RILL_OPERATION(name, arity, ...)                                        \
  {#name, [](rill_array* result, rill_array a, [[maybe_unused]] rill_array b) { \
     return rill_##name(result, ARGUMENTS_##arity, nullptr);                    \
   }},
#define RILL_INTERNAL_OPERATION(...)
#include <rill/operations.def>
};

// NumPy's letters for the types in the order of their constants, with E for bfloat16.
constexpr std::string_view kLetters = "?bhilBHILeEfdFD";

// The result for each type of input, or - for a refusal. These are NumPy 2's.
constexpr std::pair<std::string_view, const char*> kResultTypes[] = {
    {"?bhilBHILeEfdFD", "add multiply maximum minimum"},
    {"ebhilBHILeEfdFD", "round"},
    {"-bhilBHILeEfdFD", "subtract negative positive sign"},
    {"dddddddddeEfdFD", "divide"},
    {"bbhilBHILeEfd--", "floor_divide remainder"},
    {"bbhilBHILeEfdFD", "pow square conj reciprocal"},
    {"?bhilBHILeEfdfd", "abs"},
    {"?bhilBHILeEfd--", "ceil floor trunc"},
    {"eefddefddeEfd--", "copysign nextafter cbrt hypot logaddexp atan2 sigmoid erf erfc lgamma"},
    {"eefddefddeEfdFD", "sqrt rsqrt exp expm1 log log1p log2 log10"},
    {"eefddefddeEfdFD", "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh"},
    {"???????????????",
     "equal not_equal less less_equal greater greater_equal isnan isinf isfinite"},
    {"???????????????", "logical_and logical_or logical_xor logical_not"},
    {R"(?????????????--)", "signbit"},
    {"?bhilBHIL------", "bitwise_and bitwise_or bitwise_xor bitwise_invert"},
    {"bbhilBHIL------", "bitwise_left_shift bitwise_right_shift"},
    {"FFFDDFFDDFFFD--", "complex"},
};

// kDefaultType for a refusal.
DType result_type_of(std::string_view operation, DType input) {
  for (const auto& [results, names] : kResultTypes) {
    std::istringstream words(names);
    for (std::string name; words >> name;) {
      if (name != operation) continue;
      const char letter = results[c_type(input) - RILL_BOOL];
      return letter == '-' ? kDefaultType : kAllTypes[kLetters.find(letter)];
    }
  }
  ADD_FAILURE() << operation << " has no row in kResultTypes";
  return kDefaultType;
}

rill_dtype type_computed_in(std::string_view operation, DType input, DType result) {
  if (operation.starts_with("logical_")) return RILL_BOOL;
  if (operation == "complex") return reference::part_of(c_type(result));
  return c_type(result == kBool || operation == "abs" ? input : result);
}

Array upload_numbers(DType dtype, const Numbers& numbers) {
  return from_host(reference::encode(c_type(dtype), numbers).data(), dtype,
                   {static_cast<int64_t>(numbers.size())});
}

Numbers download_numbers(const Array& x) {
  reference::Bytes bytes(x.size() * reference::bits_of(c_type(x.dtype())) / 8);
  check(rill_to_host(bytes.data(), static_cast<int64_t>(bytes.size()), x.handle(), nullptr));
  return reference::decode(c_type(x.dtype()), bytes);
}

// One call lets results share kernels, which is many times quicker where kernels are compiled.
void eval_together(const std::vector<Array>& arrays) {
  std::vector<rill_array> handles(arrays.size());
  std::ranges::transform(arrays, handles.begin(), &Array::handle);
  check(rill_eval(handles.data(), static_cast<int32_t>(handles.size())));
}

reference::Samples converted(reference::Samples samples, rill_dtype from, rill_dtype to) {
  if (from == to) return samples;
  for (Value& value : samples.first) value = reference::cast(from, to, value);
  for (Value& value : samples.second) value = reference::cast(from, to, value);
  return samples;
}

// An integer input to a float function only adds a cast, so a few such functions stand for all.
bool is_worth_a_kernel(std::string_view operation, DType input, DType result) {
  return on_cpu() || is_inexact(input) || !is_inexact(result) || operation == "divide" ||
         operation == "sqrt" || operation == "copysign" || operation == "complex";
}

// These are several steps for complex numbers, which the Python tests compare with NumPy.
bool is_composed(std::string_view operation, DType input) {
  return kind_of(input) == 'c' && (operation.starts_with("less") ||
                                   operation.starts_with("greater") || operation.ends_with("imum"));
}

void check_values(DType dtype) {
  const reference::Samples samples = reference::operation_samples(c_type(dtype));
  const Array a = upload_numbers(dtype, samples.first);
  const Array b = upload_numbers(dtype, samples.second);
  // Integers have no negative powers.
  reference::Samples powers = samples;
  for (auto& exponent : powers.second) {
    if (!is_inexact(dtype) && exponent.real() < 0) exponent = -exponent.real() - 1;
  }
  const Array exponents = upload_numbers(dtype, powers.second);
  std::vector<std::string_view> names;
  std::vector<Array> results;
  for (const Operation& operation : kOperations) {
    if (operation.name == "where" || is_composed(operation.name, dtype)) continue;
    const DType result = result_type_of(operation.name, dtype);
    if (result == kDefaultType || !is_worth_a_kernel(operation.name, dtype, result)) continue;
    names.push_back(operation.name);
    const Array& second = operation.name == "pow" ? exponents : b;
    results.emplace_back(kAdopt, detail::query(operation.call, a.handle(), second.handle()));
  }
  eval_together(results);
  for (size_t i = 0; i < results.size(); ++i) {
    const DType result = results[i].dtype();
    const rill_dtype computed_in = type_computed_in(names[i], dtype, result);
    EXPECT_EQ(reference::operation_faults(
                  names[i], computed_in, c_type(result),
                  converted(names[i] == "pow" ? powers : samples, c_type(dtype), computed_in),
                  download_numbers(results[i])),
              "")
        << names[i] << " of " << dtype_name(dtype);
  }
}

}  // namespace

RILL_TEST(Elementwise, ResultTypesAndRefusals) {
  for (const DType dtype : kAllTypes) {
    const Array x = array_of(dtype, {1});
    for (const Operation& operation : kOperations) {
      if (operation.name == "where") continue;
      const std::string name(operation.name);
      SCOPED_TRACE(name + " of " + dtype_name(dtype));
      rill_array handle = 0;
      const rill_status status = operation.call(&handle, x.handle(), x.handle());
      const Array result(kAdopt, handle);
      const DType wanted = result_type_of(operation.name, dtype);
      if (wanted == kDefaultType) {
        expect_status(status, RILL_ERROR_TYPE, {name.c_str(), dtype_name(dtype)});
      } else if (expect_status(status, RILL_OK)) {
        expect_dtype(result, wanted);
      }
    }
  }
}

RILL_TEST(Elementwise, BoolAndIntegerValues) {
  for (const DType dtype : kAllTypes) {
    if (!is_inexact(dtype)) check_values(dtype);
  }
}

RILL_TEST(Elementwise, Float16Values) { check_values(kFloat16); }
RILL_TEST(Elementwise, Bfloat16Values) { check_values(kBfloat16); }
RILL_TEST(Elementwise, Float32Values) { check_values(kFloat32); }
RILL_TEST(Elementwise, Float64Values) { check_values(kFloat64); }
RILL_TEST(Elementwise, Complex64Values) { check_values(kComplex64); }
RILL_TEST(Elementwise, Complex128Values) { check_values(kComplex128); }

RILL_TEST(Elementwise, WherePassesEveryTypeThrough) {
  constexpr size_t kCount = 500;
  const Numbers conditions = reference::operation_samples(c_type(kBool)).first;
  const Array condition = upload_numbers(kBool, {conditions.end() - kCount, conditions.end()});
  std::vector<Array> results;
  std::vector<Numbers> wanted;
  for (const DType dtype : kAllTypes) {
    reference::Samples samples = reference::operation_samples(c_type(dtype));
    samples.first.resize(kCount);
    samples.second.resize(kCount);
    results.push_back(where(condition, upload_numbers(dtype, samples.first),
                            upload_numbers(dtype, samples.second)));
    for (size_t i = 0; i < kCount; ++i) {
      if (conditions[conditions.size() - kCount + i] == Value())
        samples.first[i] = samples.second[i];
    }
    wanted.push_back(samples.first);
  }
  eval_together(results);
  for (size_t i = 0; i < results.size(); ++i) {
    const DType dtype = kAllTypes[i];
    expect_dtype(results[i], dtype);
    EXPECT_EQ(reference::cast_faults(c_type(dtype), c_type(dtype), wanted[i],
                                     download_numbers(results[i])),
              "")
        << dtype_name(dtype);
  }
}

RILL_TEST(Elementwise, CastsBetweenAllTypes) {
  for (const DType from : kAllTypes) {
    const Numbers inputs = reference::cast_samples(c_type(from));
    const Array x = upload_numbers(from, inputs);
    std::vector<Array> results;
    for (const DType to : kAllTypes) {
      if (kind_of(from) == 'c' && kind_of(to) != 'c' && to != kBool) {
        EXPECT_ERROR(astype(x, to), RILL_ERROR_TYPE, dtype_name(from), dtype_name(to));
      } else {
        results.push_back(astype(x, to));
        expect_dtype(results.back(), to);
      }
    }
    eval_together(results);
    for (const Array& result : results) {
      const DType to = result.dtype();
      DType source = from;
      Numbers values = inputs;
      if (is_inexact(from) && !is_inexact(to) && to != kBool) {
        // It saturates to the integer type on its way, and wraps from there.
        source = dtype_size(to) < 4 || to == kInt32 ? kInt32 : kInt64;
        for (Value& value : values) {
          const DType wide = to == kUint64 && value.real() > 0 ? to : source;
          value = reference::cast(c_type(from), c_type(wide), value);
        }
      }
      EXPECT_EQ(
          reference::cast_faults(c_type(source), c_type(to), values, download_numbers(result)), "")
          << dtype_name(from) << " to " << dtype_name(to);
    }
  }
}

}  // namespace rill::test
