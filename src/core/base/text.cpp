#include "core/base/text.hpp"

#include <bit>
#include <cstdint>

namespace rill::core {
namespace {

// The bytes of the printable character with which `text` starts, or 0.
size_t character_bytes(std::string_view text) {
  const auto first = static_cast<uint8_t>(text[0]);
  const size_t bytes = std::countl_one(first);
  if (bytes == 0) return first >= 0x20 && first != 0x7f ? 1 : 0;
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return 0;
  uint32_t code = first & (0x7fU >> bytes);
  for (size_t i = 1; i < bytes; ++i) {
    const auto next = static_cast<uint8_t>(text[i]);
    if (std::countl_one(next) != 1) return 0;
    code = code << 6 | (next & 0x3fU);
  }
  const uint32_t least = bytes == 2 ? 0x80 : 1U << (5 * bytes - 4);
  const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
  return code >= least && code <= 0x10ffff && !is_surrogate ? bytes : 0;
}

}  // namespace

std::string printable(std::string_view text, size_t limit) {
  std::string result;
  while (!text.empty() && result.size() < limit) {
    const size_t bytes = character_bytes(text);
    result += bytes == 0 ? "?" : text.substr(0, bytes);
    text.remove_prefix(bytes == 0 ? 1 : bytes);
  }
  return text.empty() ? result : result + "...";
}

std::string in_quotes(std::string_view text) {
  std::string result = "\"";
  for (const char character : text) {
    if (character == '"' || character == '\\') result += '\\';
    result += character;
  }
  return result + '"';
}

}  // namespace rill::core
