#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rill::io::npy {

// A Python literal, of the kinds that a header can hold. Nothing is ever evaluated.
struct Literal {
  enum class Kind : uint8_t { kNone, kBool, kInteger, kString, kTuple, kList, kDict };

  Kind kind = Kind::kNone;
  int64_t number = 0;
  bool overflowed = false;
  std::string text;
  // A dict's keys and values take turns. So that a header cannot demand much memory, only the first
  // items of the outer two levels are kept, while `count` counts them all.
  std::vector<Literal> items;
  int64_t count = 0;
};

// Takes Python 2's spellings too. Throws RILL_ERROR_FORMAT with the position of a fault.
Literal parse_literal(std::string_view source);

// The start of a file's text, in quotes and safe to print.
std::string excerpt(std::string_view text);

}  // namespace rill::io::npy
