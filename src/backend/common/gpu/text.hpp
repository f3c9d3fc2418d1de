#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace rill::backend::gpu {

// A word or a number for fill().
struct Text {
  // NOLINTBEGIN(google-explicit-constructor)
  Text(std::string text) : value(std::move(text)) {}
  Text(const char* text) : value(text) {}
  Text(int number) : value(std::to_string(number)) {}
  // NOLINTEND(google-explicit-constructor)
  std::string value;
};

// The pattern with each of $0 to $9 replaced by that argument.
std::string fill(std::string_view pattern, std::initializer_list<Text> arguments);

}  // namespace rill::backend::gpu
