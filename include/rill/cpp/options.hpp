// The optional last argument of every operation: add(x, y, {.out = z}) in C++20.
#pragma once

#include <rill/cpp/array.hpp>
#include <rill/cpp/memory.hpp>
#include <rill/cpp/stream.hpp>

namespace rill {
inline namespace v1 {

struct Options {
  Array out{};
  Stream stream{};
  Allocator allocator{};
  DType dtype = kDefaultType;
};

namespace detail {

inline rill_options to_c(const Options& options) noexcept {
  return {sizeof(rill_options),       options.out.handle(),   options.stream.handle(),
          options.allocator.handle(), c_value(options.dtype), 0};
}

// Calls function(arguments..., options).
template <class Function, class... Arguments>
void perform(Function function, const Options& options, Arguments... arguments) {
  const rill_options c_options = to_c(options);
  check(function(c_value(arguments)..., &c_options));
}

// Calls function(&result, arguments..., options).
template <class Function, class... Arguments>
Array produce(Function function, const Options& options, Arguments... arguments) {
  rill_array result = 0;
  perform(function, options, &result, arguments...);
  return {kAdopt, result};
}

// NumPy's axis=None.
inline Array flattened(const Array& x) {
  if (x.rank() == 1) return x;
  const int64_t size = x.size();
  return produce(rill_reshape, {}, x.handle(), 1, &size, RILL_COPY_IF_NEEDED);
}

}  // namespace detail
}  // namespace v1
}  // namespace rill
