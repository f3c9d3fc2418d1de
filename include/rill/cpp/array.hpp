// Arrays, and the operands of operations.
#pragma once

#include <rill/array.h>
#include <rill/views.h>
#include <rill/cpp/device.hpp>
#include <rill/cpp/dtype.hpp>
#include <rill/cpp/handle.hpp>
#include <rill/cpp/index.hpp>
#include <rill/cpp/shape.hpp>

namespace rill {
inline namespace v1 {

class Array;
class Operand;
class Selection;

namespace detail {
template <class... Indices>
inline constexpr bool kHasArray = (std::is_convertible_v<Indices, const Array&> || ...);
}  // namespace detail

// As in Python, `a = b` makes a name the same array as b, and `a[kAll] = b` writes b into a.
// const applies to the name, not to the elements.
class Array : public Handle {
 public:
  using Handle::Handle;
  Array() = default;
  Array(const Array&) = default;
  Array(Array&&) = default;
  ~Array() = default;
  Array& operator=(const Array&) & = default;
  Array& operator=(Array&&) & = default;
  // Assigning to a temporary, such as a view, writes its elements.
  Array&& operator=(const Operand& source) &&;  // NOLINT(misc-unconventional-assign-operator)

  DType dtype() const { return static_cast<DType>(detail::query(rill_array_dtype, handle())); }
  int32_t rank() const { return detail::query(rill_array_rank, handle()); }
  int64_t size() const { return detail::query(rill_array_size, handle()); }
  Shape shape() const { return per_axis(rill_array_shape); }
  // In elements.
  Shape strides() const { return per_axis(rill_array_strides); }
  Device device() const { return Device(detail::query(rill_array_device, handle())); }
  bool is_writable() const { return detail::query(rill_array_is_writable, handle()); }

  // Views: x[1], x[Slice(1, 3)], x[{1, kAll}] or x(1, kAll).
  Array operator[](Index index) const { return (*this)[{index}]; }
  Array operator[](std::initializer_list<Index> indices) const {
    return {kAdopt, detail::query(rill_get_item, handle(), detail::c_items(indices).data(),
                                  static_cast<int32_t>(indices.size()), nullptr)};
  }
  template <class... Indices, std::enable_if_t<!detail::kHasArray<Indices...>, int> = 0>
  Array operator()(Indices... indices) const {
    return (*this)[std::initializer_list<Index>{indices...}];
  }
  // With masks or arrays of indices, to read or to write: x(x > 0) = 1. indexing.hpp defines them.
  template <class... Indices, std::enable_if_t<detail::kHasArray<Indices...>, int> = 0>
  Selection operator()(Indices&&... indices) const;
  inline Selection operator[](const Array& indices) const;

  // A view with the axes in reverse.
  Array T() const {  // NOLINT(readability-identifier-naming): NumPy's and ArrayFire's name
    return {kAdopt, detail::query(rill_permute_dims, handle(), nullptr, 0, nullptr)};
  }

 private:
  Shape per_axis(rill_status (*function)(int64_t*, int32_t, rill_array)) const {
    int64_t values[RILL_MAX_RANK];
    check(function(values, RILL_MAX_RANK, handle()));
    return {values, values + rank()};
  }
};

// Elements picked from an array into a new one. A write to such a temporary would be lost, so it
// does not compile: x(mask) = 1 and put write to picked elements.
class Picked : public Array {
 public:
  Picked() = default;
  Picked(Array elements) noexcept : Array(std::move(elements)) {}
  Picked(const Picked&) = default;
  Picked(Picked&&) = default;
  ~Picked() = default;
  Picked& operator=(const Picked&) & = default;
  Picked& operator=(Picked&&) & = default;
};

// A weak scalar: it takes the precision of the arrays that it meets.
template <class T>
Array scalar(T value) {
  if constexpr (detail::kIsComplex<T>) {
    return {kAdopt, detail::query(rill_scalar_complex, static_cast<double>(value.real()),
                                  static_cast<double>(value.imag()))};
  } else if constexpr (std::is_same_v<T, bool>) {
    return {kAdopt, detail::query(rill_scalar_bool, value)};
  } else if constexpr (std::is_floating_point_v<T>) {
    return {kAdopt, detail::query(rill_scalar_float, static_cast<double>(value))};
  } else if constexpr (std::is_signed_v<T>) {
    return {kAdopt, detail::query(rill_scalar_int, static_cast<int64_t>(value))};
  } else {
    return {kAdopt, detail::query(rill_scalar_uint, static_cast<uint64_t>(value))};
  }
}

// A parameter that takes an array or a number. It borrows a named array and takes over a
// temporary, so that an intermediate result is released as soon as it is used and need not be
// stored.
class Operand {
 public:
  Operand() = default;
  Operand(const Array& array) noexcept : handle_(array.handle()) {}
  Operand(Array&& array) noexcept : handle_(array.handle()), owned_(std::move(array)) {}
  inline Operand(Selection&& selection);
  template <class T, std::enable_if_t<std::is_arithmetic_v<T> || detail::kIsComplex<T>, int> = 0>
  Operand(T value) : Operand(scalar(value)) {}
  Operand(Operand&&) = default;

  rill_array handle() const noexcept { return handle_; }

 private:
  rill_array handle_ = 0;
  Array owned_;
};

// NOLINTNEXTLINE(misc-unconventional-assign-operator)
inline Array&& Array::operator=(const Operand& source) && {
  check(rill_assign(handle(), source.handle(), nullptr));
  return std::move(*this);
}

inline bool may_share_memory(const Array& a, const Array& b) {
  return detail::query(rill_may_share_memory, a.handle(), b.handle());
}

// The type that these arrays and numbers promote to.
template <class... Operands>
DType result_type(const Operands&... operands) {
  const Operand held[] = {operands...};
  std::vector<rill_array> handles;
  for (const Operand& operand : held) handles.push_back(operand.handle());
  return static_cast<DType>(
      detail::query(rill_result_type, handles.data(), static_cast<int32_t>(handles.size())));
}

// Starts the work that these arrays await. Never needed for a right result.
template <class... Arrays>
void eval(const Array& first, const Arrays&... others) {
  const rill_array handles[] = {first.handle(), others.handle()...};
  check(rill_eval(handles, 1 + sizeof...(others)));
}

}  // namespace v1
}  // namespace rill
