// The arguments of operations, and their checks. Each failure names the argument and its value.
#pragma once

#include "ops/common/context.hpp"

namespace rill::ops {

// Numbers that a caller lends. One that is optional is false when it is left out.
template <class T>
class Numbers : public std::span<const T> {
 public:
  using std::span<const T>::span;
  Numbers(std::initializer_list<T> values) : std::span<const T>(values.begin(), values.size()) {}
  explicit operator bool() const { return this->data() != nullptr; }
};

// Axes as a caller gave them: one, several, or by default all. Negative ones count from the last.
class AxisList {
 public:
  AxisList() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  AxisList(int axis) : AxisList({axis}) {}
  AxisList(std::initializer_list<int> axes) : AxisList(Axes(axes)) {}
  AxisList(Axes axes) : axes_(std::move(axes)), is_given_(true) {}
  // NOLINTEND(google-explicit-constructor)

  explicit operator bool() const { return is_given_; }
  const Axes& given() const { return axes_; }
  // In the order given and counted from 0, for an array of that rank. None may come twice.
  Axes of(int rank, const char* name = "axes") const;

 private:
  Axes axes_;
  bool is_given_ = false;
};

rill_dtype checked_dtype(rill_dtype dtype, const char* name);
rill_dtype dtype_or(rill_dtype dtype, rill_dtype fallback);
// From 0 up.
int checked_axis(int32_t axis, int rank, const char* name = "axis");
const Array& writable(const Array& array, const char* name);
Scalar scalar_argument(const Array& array, const char* name);
int64_t non_negative(int64_t value, const char* name);
const Array& checked_vector(const Array& x, const char* name);
const Array& checked_matrices(const Array& x, const char* name,
                              rill_error_kind kind = RILL_KIND_NONE);
// Both fail if the type is complex.
const Array& checked_real(const Array& x, const char* name);
void check_ordered(const Array& x, const char* name);

bool broadcasts_to(const Dims& shape, const Dims& target);

}  // namespace rill::ops
