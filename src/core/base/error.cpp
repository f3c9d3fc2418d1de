#include "core/base/error.hpp"

#include <array>
#include <charconv>
#include <utility>

namespace rill::core {

ErrorDetails index_out_of_range(int64_t index, int64_t length) {
  return {RILL_ERROR_INDEX, RILL_KIND_INDEX_OUT_OF_RANGE, index, length};
}

ErrorDetails allocation_refused(int64_t bytes, int64_t most) {
  return {RILL_ERROR_OUT_OF_MEMORY, RILL_KIND_ALLOCATION_REFUSED, bytes, most};
}

ErrorDetails capacity_too_small(int64_t needed, int64_t capacity) {
  return {RILL_ERROR_ARGUMENT, RILL_KIND_CAPACITY_TOO_SMALL, needed, capacity};
}

Error::Error(ErrorDetails details, const std::string& message)
    : std::runtime_error(message), details_(std::move(details)) {}

[[gnu::noinline]] void throw_error(rill_status status, const std::string& message) {
  throw Error({.status = status}, message);
}

[[gnu::noinline]] void throw_error(const ErrorDetails& details, const std::string& message) {
  throw Error(details, message);
}

void append_text(std::string& text, std::string_view part) { text += part; }

void append_text(std::string& text, double part) {
  std::array<char, 32> digits{};
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), part).ptr);
}

void append_text(std::string& text, std::span<const int64_t> part) {
  text += '(';
  for (size_t i = 0; i < part.size(); ++i) text += (i == 0 ? "" : ", ") + std::to_string(part[i]);
  text += part.size() == 1 ? ",)" : ")";
}

}  // namespace rill::core
