// Calls that take or give a list of arrays.
#pragma once

#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {
namespace detail {

inline std::vector<rill_array> handles_of(const std::vector<Array>& arrays) {
  std::vector<rill_array> handles;
  handles.reserve(arrays.size());
  for (const Array& array : arrays) handles.push_back(array.handle());
  return handles;
}

// Calls function(results, arguments..., options), which writes `count` results.
template <class Function, class... Arguments>
std::vector<Array> produce_list(size_t count, Function function, const Options& options,
                                Arguments... arguments) {
  std::vector<rill_array> handles(count);
  std::vector<Array> results;
  results.reserve(count);
  perform(function, options, handles.data(), arguments...);
  for (const rill_array handle : handles) results.emplace_back(kAdopt, handle);
  return results;
}

}  // namespace detail
}  // namespace v1
}  // namespace rill
