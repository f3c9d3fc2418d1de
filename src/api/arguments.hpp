// Checks of plain C arguments. Each fails with a message that has the argument's name and value.
#pragma once

#include <cstring>

#include "ops/common.hpp"

namespace rill::api {

using namespace ops;  // NOLINT(google-build-using-namespace): the API is written in their terms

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

template <class T>
Numbers<T> list_argument(const T* values, int32_t count, const char* name) {
  return {values, checked_list(values, count, name).size()};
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

// Whether the caller chose the stream. The options have been checked.
bool names_stream(const rill_options* options);
// RILL_DTYPE_DEFAULT passes.
rill_dtype dtype_argument(rill_dtype dtype, const char* name);
int32_t constant_argument(int32_t value, int first, int last, const char* name, const char* type);
// Lengths are not checked.
Dims shape_argument(int32_t rank, const int64_t* shape);
// NULL and 0 is all axes.
AxisList axes_argument(const int32_t* axes, int32_t count, const char* name);

}  // namespace rill::api
