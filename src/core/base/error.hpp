#pragma once

#include <rill/types.h>

#include <concepts>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace rill::core {

// What a caller can learn of a failure without reading its message. rill_error_info describes each.
struct ErrorDetails {
  rill_status status = RILL_OK;
  rill_error_kind kind = RILL_KIND_NONE;
  int64_t value = 0;
  int64_t limit = 0;
  int64_t batch_index = -1;
  int system_error = 0;
  const char* operation = nullptr;  // in static memory; NULL for the call that fails
  std::string path{};
  std::string task{};
};

ErrorDetails index_out_of_range(int64_t index, int64_t length);
ErrorDetails allocation_refused(int64_t bytes, int64_t most = 0);
ErrorDetails capacity_too_small(int64_t needed, int64_t capacity);

class Error : public std::runtime_error {
 public:
  Error(ErrorDetails details, const std::string& message);
  rill_status status() const { return details_.status; }
  const ErrorDetails& details() const { return details_; }

 private:
  ErrorDetails details_;
};

void append_text(std::string& text, std::string_view part);
void append_text(std::string& text, double part);
// As Python prints a shape: (2, 3).
void append_text(std::string& text, std::span<const int64_t> part);
template <std::integral T>
void append_text(std::string& text, T part) {
  text += std::to_string(part);
}

template <class... Parts>
std::string text_of(const Parts&... parts) {
  std::string text;
  (append_text(text, parts), ...);
  return text;
}

[[noreturn]] void throw_error(rill_status status, const std::string& message);
[[noreturn]] void throw_error(const ErrorDetails& details, const std::string& message);

// The parts make the message. Where a caller may want more than a status, give details instead:
// fail({RILL_ERROR_AXIS, RILL_KIND_AXIS_OUT_OF_RANGE, axis, rank}, "axis ", axis, ...).
template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(rill_status status, const Parts&... parts) {
  throw_error(status, text_of(parts...));
}
template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const ErrorDetails& details,
                                                 const Parts&... parts) {
  throw_error(details, text_of(parts...));
}

}  // namespace rill::core
