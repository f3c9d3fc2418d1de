// How the generated functions pass lists to the C API, and take several results from it.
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

template <class T>
const T* data_or_null(const std::vector<T>& values) {
  return values.empty() ? nullptr : values.data();
}

// -1 for a list that may be left out, and is.
inline int32_t given_count(const Axes& axes) { return axes.data() == nullptr ? -1 : axes.count(); }
template <class T>
int32_t given_count(const std::vector<T>& values) {
  return static_cast<int32_t>(values.size());
}
template <class T>
int32_t optional_count(const std::vector<T>& values) {
  return values.empty() ? -1 : given_count(values);
}

struct NamedCount {
  const char* name;
  int32_t count;
};

// The one count that the C function takes for several lists.
inline int32_t shared_count(const char* function, std::initializer_list<NamedCount> lists) {
  NamedCount first{nullptr, 0};
  for (const NamedCount& list : lists) {
    if (list.count < 0) continue;
    if (first.name == nullptr) first = list;
    if (list.count == first.count) continue;
    throw Error(RILL_ERROR_ARGUMENT, std::string(function) + ": " + std::to_string(first.count) +
                                         " " + first.name + " but " + std::to_string(list.count) +
                                         " " + list.name);
  }
  return first.count;
}

template <class Struct, class Function, size_t... Places, class... Arguments>
Struct produce_each(std::index_sequence<Places...> /*places*/, Function function,
                    const Options& options, Arguments... arguments) {
  rill_array results[sizeof...(Places)] = {};
  perform(function, options, &results[Places]..., arguments...);
  return {Array(kAdopt, results[Places])...};
}

// Calls function(&first, &second, ..., arguments..., options).
template <class Struct, size_t Count, class Function, class... Arguments>
Struct produce_several(Function function, const Options& options, Arguments... arguments) {
  return produce_each<Struct>(std::make_index_sequence<Count>(), function, options, arguments...);
}

// No list of results is longer than the rank's limit, or than this.
template <class Count>
size_t room_for(Count count) {
  return static_cast<size_t>(static_cast<int64_t>(count) > RILL_MAX_RANK ? count
                                                                         : Count{RILL_MAX_RANK});
}

// Calls function(results, arguments..., options), which writes up to `room` results.
template <class Function, class... Arguments>
std::vector<Array> produce_list(size_t room, Function function, const Options& options,
                                Arguments... arguments) {
  std::vector<rill_array> handles(room);
  std::vector<Array> results;
  results.reserve(room);
  perform(function, options, handles.data(), arguments...);
  for (const rill_array handle : handles) {
    if (handle != 0) results.emplace_back(kAdopt, handle);
  }
  return results;
}

}  // namespace detail
}  // namespace v1
}  // namespace rill
