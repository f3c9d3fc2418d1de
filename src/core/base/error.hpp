#pragma once

#include <rill/types.h>

#include <concepts>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace rill::core {

class Error : public std::runtime_error {
 public:
  Error(rill_status status, const std::string& message)
      : std::runtime_error(message), status_(status) {}
  rill_status status() const { return status_; }

 private:
  rill_status status_;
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

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(rill_status status, const Parts&... parts) {
  throw Error(status, text_of(parts...));
}

}  // namespace rill::core
