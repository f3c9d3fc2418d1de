// An array's text, as NumPy prints it.
#pragma once

#include <rill/cpp/options.hpp>

#include <iosfwd>

namespace rill {
inline namespace v1 {

inline std::string format(const Array& x, const Options& options = {}) {
  const char* text = nullptr;
  detail::perform(rill_format, options, &text, x.handle());
  return text;
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Array& x) {
  return stream << format(x).c_str();
}

}  // namespace v1
}  // namespace rill
