// Expectations on arrays and errors. Each reports at its caller's line and returns whether it held.
#pragma once

#include <initializer_list>
#include <string>

#include "support/reference.hpp"

namespace rill::test {

struct Where {
  explicit Where(const char* caller_file = __builtin_FILE(), int caller_line = __builtin_LINE())
      : file(caller_file), line(caller_line) {}
  const char* file;
  int line;
};

// |got - wanted| <= absolute + relative * |wanted|.
struct Tolerance {
  Real relative = 0;
  Real absolute = 0;
};

// Type, shape and values, those wanted being rounded to the type. NaN equals NaN, and -0 equals 0.
bool expect_equal(const Array& got, const Reference& wanted, Where where = Where());
// The same, but the signs of zeros must agree too.
bool expect_identical(const Array& got, const Reference& wanted, Where where = Where());
// Type, shape, and values within the tolerance. NaN and infinities must match.
bool expect_near(const Array& got, const Reference& wanted, Tolerance tolerance,
                 Where where = Where());
// Row-major values alone, rounded to the array's type.
bool expect_values(const Array& got, const Values& wanted, Where where = Where());
bool expect_shape(const Array& got, const Shape& wanted, Where where = Where());
bool expect_dtype(const Array& got, DType wanted, Where where = Where());

// Counts of kernels and allocations, which are not checked under RILL_FUSION=0.
bool expect_count(int64_t got, int64_t wanted, Where where = Where());
bool expect_count_at_most(int64_t got, int64_t most, Where where = Where());

using Words = std::initializer_list<const char*>;

// A C call's status, and words that its message must hold.
bool expect_status(rill_status got, rill_status wanted, Words words = {}, Where where = Where());
// The same for C++ that must throw.
bool expect_error(FunctionRef<void()> action, rill_status wanted, Words words = {},
                  Where where = Where());
// EXPECT_ERROR(x + y, RILL_ERROR_SHAPE, "rill_add", "(2, 3)");
#define EXPECT_ERROR(statement, status, ...) \
  ::rill::test::expect_error([&] { statement; }, status, {__VA_ARGS__})

// For traces: "(2, 3)", "1.5" or "1+2j".
std::string describe(const Shape& shape);
std::string describe(Value value);

}  // namespace rill::test
