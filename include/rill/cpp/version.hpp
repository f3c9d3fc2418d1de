// The version of the loaded library. RILL_VERSION_MAJOR and its like are that of the headers.
#pragma once

#include <rill/cpp/error.hpp>

namespace rill {
inline namespace v1 {

struct Version {
  int32_t major = 0;
  int32_t minor = 0;
  int32_t patch = 0;
};

inline Version version() {
  Version loaded;
  check(rill_version(&loaded.major, &loaded.minor, &loaded.patch));
  return loaded;
}

}  // namespace v1
}  // namespace rill
