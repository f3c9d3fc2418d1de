// Moving values between the host, arrays and devices.
#pragma once

#include <rill/cpp/operations.hpp>

namespace rill {
inline namespace v1 {

inline Array from_host(const void* host, DType dtype, const Shape& shape,
                       const Options& options = {}) {
  return detail::produce(rill_from_host, options, host, dtype, detail::rank_of(shape),
                         shape.data());
}
inline void to_host(void* host, int64_t capacity, const Array& x, const Options& options = {}) {
  detail::perform(rill_to_host, options, host, capacity, x.handle());
}

namespace detail {

// rill_from_host trusts the shape, so it must be held to the vector. The library itself refuses
// negative and overflowing shapes.
inline void check_count(size_t count, const Shape& shape) {
  uint64_t wanted = 1;
  for (const int64_t length : shape) {
    if (length < 0) return;
    wanted *= static_cast<uint64_t>(length);
  }
  if (wanted == count) return;
  throw Error(RILL_ERROR_SHAPE, "from_vector: " + std::to_string(count) +
                                    " values for a shape that holds " + std::to_string(wanted));
}

}  // namespace detail

// Row-major values in the given shape.
template <class T>
Array from_vector(const std::vector<T>& values, const Shape& shape, const Options& options = {}) {
  detail::check_count(values.size(), shape);
  if constexpr (std::is_same_v<T, bool>) {
    const std::vector<uint8_t> unpacked(values.begin(), values.end());
    return from_host(unpacked.data(), kBool, shape, options);
  } else {
    return from_host(values.data(), dtype_of<T>(), shape, options);
  }
}
// The same, as one axis.
template <class T>
Array from_vector(const std::vector<T>& values) {
  return from_vector(values, {static_cast<int64_t>(values.size())});
}

// Waits for x and gives its values row-major, converted to T as astype converts.
template <class T>
std::vector<T> to_vector(const Array& x, Options options = {}) {
  if (options.dtype != kDefaultType && options.dtype != dtype_of<T>()) {
    throw Error(RILL_ERROR_ARGUMENT, std::string("to_vector: options.dtype is ") +
                                         dtype_name(options.dtype) + " but the vector holds " +
                                         dtype_name(dtype_of<T>()));
  }
  options.dtype = dtype_of<T>();
  std::vector<std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>> values(x.size());
  to_host(values.data(), static_cast<int64_t>(values.size() * sizeof(T)), x, options);
  if constexpr (std::is_same_v<T, bool>) {
    return {values.begin(), values.end()};
  } else {
    return values;
  }
}

// The value of an array of one element.
template <class T>
T item(const Array& x, const Options& options = {}) {
  if (x.size() != 1) {
    throw Error(RILL_ERROR_SHAPE, "item: x has " + std::to_string(x.size()) + " elements, not 1");
  }
  return to_vector<T>(x, options)[0];
}

inline Array to_device(const Array& x, Device device, const Options& options = {}) {
  return detail::produce(rill_to_device, options, x.handle(), device.handle());
}

void assign(Picked&& destination, const Operand& source, const Options& options = {}) = delete;
void fill(Picked&& destination, const Operand& value, const Options& options = {}) = delete;

}  // namespace v1
}  // namespace rill
