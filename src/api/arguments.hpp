// Checks of plain C arguments. Each fails with a message that has the argument's name and value.
#pragma once

#include <cstring>

#include "core/array.hpp"
#include "core/error.hpp"

namespace rill::api {

template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) core::fail(RILL_ERROR_ARGUMENT, name, " is NULL");
  return *pointer;
}

// One of several results, any of which may be left out.
template <class T>
void set_if_wanted(T* result, std::type_identity_t<T> value) {
  if (result != nullptr) *result = value;
}

template <class T>
std::span<const T> checked_list(const T* values, int32_t count, const char* name) {
  if (count < 0) core::fail(RILL_ERROR_ARGUMENT, name, " has a count of ", count);
  if (count > 0) required(values, name);
  return {values, static_cast<size_t>(count)};
}

// Checks the size with which a struct begins, and returns how many of its bytes both sides know.
size_t known_bytes(const void* sized, size_t own_size, bool is_input, const char* name);

// A struct from a caller that may be older, with zero for the fields that it lacks.
template <class Sized>
Sized read_sized(const Sized* given, const char* name) {
  Sized copy{};
  std::memcpy(&copy, given, known_bytes(given, sizeof copy, true, name));
  return copy;
}

// Sets `size` to the bytes filled, so that a newer caller knows which fields it got.
template <class Sized>
void write_sized(Sized* target, Sized value, const char* name) {
  const size_t bytes = known_bytes(target, sizeof value, false, name);
  value.size = bytes;
  std::memcpy(target, &value, bytes);
}

rill_dtype checked_dtype(rill_dtype dtype, const char* name);
rill_dtype dtype_or(rill_dtype dtype, rill_dtype fallback);
// Lengths are not checked.
core::Dims shape_argument(int32_t rank, const int64_t* shape);
// From 0 up.
int checked_axis(int32_t axis, int rank, const char* name = "axis");
// NULL and 0 is all axes. None may come twice.
core::Axes checked_axes(const int32_t* axes, int32_t count, int rank, const char* name = "axes");
const core::Array& writable(const core::Array& array, const char* name);
core::Scalar scalar_argument(const core::Array& array, const char* name);

bool broadcasts_to(const core::Dims& shape, const core::Dims& target);

}  // namespace rill::api
