#include "support/expect.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "support/fixture.hpp"

namespace rill::test {
namespace {

bool fail(Where where, const std::string& message) {
  ADD_FAILURE_AT(where.file, where.line) << message;
  return false;
}

bool same_part(Real a, Real b) { return a == b || (std::isnan(a) && std::isnan(b)); }

bool same_value(Value a, Value b) {
  return same_part(a.real(), b.real()) && same_part(a.imag(), b.imag());
}

bool same_sign(Real a, Real b) { return a != 0 || std::signbit(a) == std::signbit(b); }

bool compare(const Array& array, const Reference& wanted, Where where,
             FunctionRef<bool(Value, Value)> agree) {
  constexpr int kMostShown = 4;
  if (!expect_dtype(array, wanted.dtype, where) || !expect_shape(array, wanted.shape, where)) {
    return false;
  }
  const Reference got = download(array);
  if (got.size() != wanted.size()) {
    return fail(where,
                std::to_string(got.size()) + " values, wanted " + std::to_string(wanted.size()));
  }
  int64_t wrong = 0;
  std::string shown;
  for (int64_t i = 0; i < got.size(); ++i) {
    if (agree(got.values[i], wanted.values[i]) || ++wrong > kMostShown) continue;
    shown += "\n  at " + describe(unravel(i, got.shape)) + ": got " + describe(got.values[i]) +
             ", wanted " + describe(wanted.values[i]);
  }
  return wrong == 0 || fail(where, std::to_string(wrong) + " wrong in " + dtype_name(got.dtype) +
                                       describe(got.shape) + shown);
}

bool check_failure(rill_status got, const std::string& message, rill_status wanted, Words words,
                   Where where) {
  if (got != wanted) {
    return fail(where, std::string("got ") + rill_status_name(got) + ", wanted " +
                           rill_status_name(wanted) + (got == RILL_OK ? "" : "\n  " + message));
  }
  for (const std::string word : words) {
    if (message.find(word) == std::string::npos) {
      return fail(where, ("no \"" + word + "\" in: ").append(message));
    }
  }
  return true;
}

}  // namespace

bool expect_equal(const Array& got, const Reference& wanted, Where where) {
  return compare(got, rounded(wanted, wanted.dtype), where,
                 [](Value a, Value b) { return same_value(a, b); });
}

bool expect_identical(const Array& got, const Reference& wanted, Where where) {
  return compare(got, rounded(wanted, wanted.dtype), where, [](Value a, Value b) {
    return same_value(a, b) && same_sign(a.real(), b.real()) && same_sign(a.imag(), b.imag());
  });
}

bool expect_near(const Array& got, const Reference& wanted, Tolerance tolerance, Where where) {
  return compare(got, wanted, where, [&](Value a, Value b) {
    if (same_value(a, round_to(wanted.dtype, b))) return true;
    return std::isfinite(std::abs(b)) &&
           std::abs(a - b) <= tolerance.absolute + tolerance.relative * std::abs(b);
  });
}

bool expect_values(const Array& got, const Values& wanted, Where where) {
  const Reference reference{got.dtype(), got.shape(), wanted};
  if (is_inexact(reference.dtype)) return expect_equal(got, reference, where);
  // Unrounded, or a result of the wrong type could pass by truncating or wrapping what is wanted.
  return compare(got, reference, where, [](Value a, Value b) { return a == b; });
}

bool expect_shape(const Array& got, const Shape& wanted, Where where) {
  return got.shape() == wanted ||
         fail(where, "shape " + describe(got.shape()) + ", wanted " + describe(wanted));
}

bool expect_dtype(const Array& got, DType wanted, Where where) {
  return got.dtype() == wanted || fail(where, std::string("type ") + dtype_name(got.dtype()) +
                                                  ", wanted " + dtype_name(wanted));
}

bool expect_count(int64_t got, int64_t wanted, Where where) {
  return !fusion_enabled() || got == wanted ||
         fail(where, "counted " + std::to_string(got) + ", wanted " + std::to_string(wanted));
}

bool expect_count_at_most(int64_t got, int64_t most, Where where) {
  return !fusion_enabled() || got <= most ||
         fail(where, "counted " + std::to_string(got) + ", wanted at most " + std::to_string(most));
}

bool expect_status(rill_status got, rill_status wanted, Words words, Where where) {
  return check_failure(got, got == RILL_OK ? "" : rill_last_error(), wanted, words, where);
}

bool expect_error(FunctionRef<void()> action, rill_status wanted, Words words, Where where) {
  try {
    action();
  } catch (const Error& error) {
    return check_failure(error.status(), error.what(), wanted, words, where);
  }
  return check_failure(RILL_OK, "", wanted, words, where);
}

std::string describe(const Shape& shape) {
  std::string text;
  for (const int64_t length : shape) text += (text.empty() ? "" : ", ") + std::to_string(length);
  return "(" + text + ")";
}

std::string describe(Value value) {
  std::ostringstream text;
  text.precision(value.real() == std::trunc(value.real()) ? 20 : 17);
  text << value.real();
  if (value.imag() != 0 || std::signbit(value.imag())) text << std::showpos << value.imag() << 'j';
  return text.str();
}

}  // namespace rill::test
