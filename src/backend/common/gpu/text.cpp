#include "common/gpu/text.hpp"

#include "common/error.hpp"

namespace rill::backend::gpu {

std::string fill(std::string_view pattern, std::initializer_list<Text> arguments) {
  std::string result;
  for (size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '$') {
      result += pattern[at];
      continue;
    }
    const size_t index = ++at < pattern.size() ? pattern[at] - '0' : arguments.size();
    if (index >= arguments.size()) {
      throw Error(RILL_ERROR_INTERNAL,
                  "a kernel pattern lacks an argument: " + std::string(pattern));
    }
    result += arguments.begin()[index].value;
  }
  return result;
}

}  // namespace rill::backend::gpu
