// The optional last argument of every operation: add(x, y, {.out = z}) in C++20.
#pragma once

#include <rill/cpp/array.hpp>
#include <rill/cpp/memory.hpp>
#include <rill/cpp/stream.hpp>

namespace rill {

struct Options {
  Array out{};
  Stream stream{};
  Allocator allocator{};
  DType dtype = kDefaultType;
};

namespace detail {

inline rill_options to_c(const Options& options) noexcept {
  return {sizeof(rill_options),       options.out.handle(), options.stream.handle(),
          options.allocator.handle(), options.dtype,        0};
}

// Calls function(arguments..., options).
template <class Function, class... Arguments>
void perform(Function function, const Options& options, Arguments... arguments) {
  const rill_options c_options = to_c(options);
  check(function(arguments..., &c_options));
}

// Calls function(&result, arguments..., options).
template <class Function, class... Arguments>
Array produce(Function function, const Options& options, Arguments... arguments) {
  rill_array result = 0;
  perform(function, options, &result, arguments...);
  return {kAdopt, result};
}

}  // namespace detail
}  // namespace rill
