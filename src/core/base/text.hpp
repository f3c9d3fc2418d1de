// Users' text on its way into JSON and DOT files.
#pragma once

#include <string>
#include <string_view>

namespace rill::core {

// Valid UTF-8 of at most about `limit` bytes, with '?' for each control character or stray byte.
std::string printable(std::string_view text, size_t limit);
// For printable text.
std::string in_quotes(std::string_view text);

}  // namespace rill::core
