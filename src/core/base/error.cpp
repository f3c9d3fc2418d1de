#include "core/base/error.hpp"

#include <array>
#include <charconv>

namespace rill::core {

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
