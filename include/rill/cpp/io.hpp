// NumPy's .npy files.
#pragma once

#include <rill/io.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

inline Array load_npy(const std::string& path, const Options& options = {}) {
  return detail::produce(rill_load_npy, options, path.c_str());
}
inline void save_npy(const std::string& path, const Array& x, const Options& options = {}) {
  detail::perform(rill_save_npy, options, path.c_str(), x.handle());
}

}  // namespace v1
}  // namespace rill
