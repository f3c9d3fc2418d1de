// A failed call throws rill::Error.
#pragma once

#include <rill/types.h>

#include <stdexcept>
#include <string>
#include <type_traits>

namespace rill {
inline namespace v1 {

class Error : public std::runtime_error {
 public:
  Error(rill_status status, const std::string& message)
      : std::runtime_error(message), status_(status) {}
  rill_status status() const noexcept { return status_; }

 private:
  rill_status status_;
};

// Throws if a call to the C API failed.
inline void check(rill_status status) {
  if (status != RILL_OK) throw Error(status, rill_last_error());
}

namespace detail {

// An argument as the C API takes it.
template <class T>
constexpr auto c_value(T value) noexcept {
  if constexpr (std::is_enum_v<T>) {
    return static_cast<std::underlying_type_t<T>>(value);
  } else {
    return value;
  }
}

// Calls a C function that answers through its first argument.
template <class Result, class... Parameters, class... Arguments>
Result query(rill_status (*function)(Result*, Parameters...), Arguments... arguments) {
  Result result{};
  check(function(&result, c_value(arguments)...));
  return result;
}

}  // namespace detail
}  // namespace v1
}  // namespace rill
